"""Feet and bodies on the street."""

from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import blip, burst, decay, glide, noise, ring, sine, swell, thump


@effect(-32, takes=5)
def step(random: Random, tune: float) -> Signal:
    """A rubber heel, then the toe scuffing grit."""
    heel = layered(0.7 * thump(0.05, 210 * tune, 105), 0.7 * burst(random, 0.045, 250, 1400 * tune))
    toe = 0.3 * burst(random, 0.06, 1200 * tune, 5500)
    return layered(heel, delayed(toe, random.uniform(0.022, 0.04)))


@effect(-29, takes=4)
def step_boot(random: Random, tune: float) -> Signal:
    heel = layered(
        thump(0.09, 160 * tune, 72),
        0.5 * ring(0.04, 410 * tune, (1, 1.9, 3.3)),
        0.5 * burst(random, 0.02, 900, 4000),
    )
    sole = 0.45 * burst(random, 0.08, 300, 2200 * tune)
    return in_room(layered(heel, delayed(sole, random.uniform(0.035, 0.05))), 0.2, 0.1)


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
