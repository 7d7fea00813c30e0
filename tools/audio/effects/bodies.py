"""What any fighter's body does: falling, getting up, stooping, reeling and arriving."""

from tools.audio.foley import cloth, flutter, thud, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import blip, burst, decay, glide, noise, sine, swell, thump


@effect(-19, takes=3)
def fall(random: Random, tune: float) -> Signal:
    """The trunk, a bounce of the limbs, and settling dust."""
    trunk = layered(thump(0.26, 140 * tune, 52), burst(random, 0.17, 130, 900))
    limbs = layered(thump(0.12, 190 * tune, 85), burst(random, 0.09, 250, 1800))
    dust = 0.08 * noise(random, 0.38, 1200, 5000) * swell(0.38, 0.1)
    body = layered(saturated(trunk, 3), delayed(0.3 * limbs, random.uniform(0.1, 0.14)), dust)
    return in_room(body, 0.35, 0.12)


@effect(-22, takes=3)
def rise(random: Random, tune: float) -> Signal:
    """A reboot: a relay clicks, a drive spins up with a wobble, and two beeps say all is well."""
    relay = 0.6 * burst(random, 0.015, 1200, 5000)
    pitch = glide(0.36, 130, 330, 620) * tune * (1 + 0.09 * sine(glide(0.36, 14, 26)))
    drive = saturated(sine(pitch), 2.5) * swell(0.36, 0.7)
    beeps = layered(blip(0.07, 784 * tune), delayed(blip(0.14, 1175 * tune), 0.08))
    whirr = 0.15 * noise(random, 0.3, 1500, 4000) * decay(0.3)
    return layered(relay, 0.55 * drive, whirr, delayed(0.8 * beeps, 0.35))


@effect(-29, takes=3)
def rustle(random: Random, tune: float) -> Signal:
    """Someone ducks or stoops."""
    air = whoosh(random, glide(0.12, 1100, 420) * tune, 0.3)
    return layered(cloth(random, 0.13, tune), 0.6 * air)


@effect(-25, takes=2)
def dizzy(random: Random, tune: float) -> Signal:
    """Birds circle his head."""
    tweet = sine(glide(0.09, 2300, 3300, 2600) * tune) * swell(0.09, 0.3)
    starts = (0, 0.11, 0.3, 0.41 + random.uniform(0, 0.03))
    return layered(*(delayed((1 - start) * tweet, start) for start in starts))


@effect(-26, takes=2)
def arrive(random: Random, tune: float) -> Signal:
    air = flutter(whoosh(random, glide(0.3, 350, 1500, 900) * tune, 0.7, 3), 18)
    return layered(air, 0.3 * cloth(random, 0.25, tune))


@effect(-19)
def pit_fall(random: Random, tune: float) -> Signal:
    """A slide whistle down, and a bump from far below."""
    pitch = glide(0.62, 1700, 1100, 380)
    whistle = (sine(pitch) + 0.3 * whoosh(random, pitch, 0.2, 10)) * swell(0.62, 0.1) ** 0.5
    bump = in_room(low_pass(thud(random, 0.16, 150), 700), 0.3, 0.4)
    return layered(0.6 * whistle, delayed(bump, 0.64))
