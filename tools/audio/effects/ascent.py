"""The way up the Tower: the lift, the laboratory's glass and clock, and the roof coming off."""

from tools.audio.foley import METAL, debris, flutter, grit, knock, scattered, thud, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered, spaced
from tools.audio.studio.synth import blip, burst, glide, hertz, noise, ring, saw, sine, swell, thump

_D_MAJOR = (50, 57, 62, 66, 69, 74)


def _groan(seconds: float, *pitches: float) -> Signal:
    """Steel that is bent too far."""
    strain = flutter(saturated(saw(glide(seconds, *pitches)), 3), 34, 18)
    return low_pass(strain, 2400) * swell(seconds, 0.35)


@effect(-20)
def lift_ping(random: Random, tune: float) -> Signal:
    return layered(ring(0.4, 1319), delayed(ring(0.6, 1047), 0.22))


@effect(-17)
def lift_stalls(random: Random, tune: float) -> Signal:
    """A tooth jumps, and the motor winds down."""
    return layered(knock(random, 0.3, 190, METAL), _groan(1.1, 260, 180, 90))


@effect(-17)
def lift_falls(random: Random, tune: float) -> Signal:
    whistle = sine(glide(1.6, 1900, 1200, 600)) * swell(1.6, 0.3)
    rack = flutter(noise(random, 1.6, 500, 3000), 10, 40) * swell(1.6, 0.6)
    return layered(knock(random, 0.2, 420, METAL), 0.4 * whistle, rack)


@effect(-15)
def lift_brakes(random: Random, tune: float) -> Signal:
    squeal = flutter(saw(glide(0.6, 1700, 1500, 1100)), 50) * swell(0.6, 0.3)
    crash = saturated(layered(thud(random, 0.3, 150), knock(random, 0.4, 210, METAL)), 3)
    return layered(crash, 0.3 * squeal, 0.5 * debris(random, 0.7, 8, 700, METAL))


@effect(-16, takes=2)
def break_glass(random: Random, tune: float) -> Signal:
    tinkle = scattered(random, 0.6, 22, lambda by: ring(0.09, 2900 * by * tune))
    return layered(burst(random, 0.2, 1800, 8000), thud(random, 0.1, 260), 0.7 * tinkle)


@effect(-19)
def upload_alarm(random: Random, tune: float) -> Signal:
    whoop = low_pass(saw(glide(0.26, 440, 880)), 3000) * swell(0.26, 0.7) ** 0.4
    return spaced([whoop] * 3, 0.3)


@effect(-23)
def upload_beep(random: Random, tune: float) -> Signal:
    return blip(0.12, 1480)


@effect(-14)
def roof_knock(random: Random, tune: float) -> Signal:
    boom = layered(thump(0.4, 200, 70), knock(random, 0.5, 150, METAL))
    return in_room(saturated(layered(boom, 0.4 * grit(random, 0.6, 14, 1200)), 3), 0.4, 0.25)


@effect(-14)
def roof_pierced(random: Random, tune: float) -> Signal:
    blow = layered(thump(0.3, 240, 80), burst(random, 0.3, 400, 5000))
    return saturated(layered(blow, debris(random, 0.6, 10, 520, METAL), _groan(1, 110, 190) / 2), 3)


@effect(-13.5)
def roof_torn(random: Random, tune: float) -> Signal:
    """The rivets go like a zip, and the halves sail away."""
    rivets = spaced((knock(random, 0.06, 500 + 45 * n, METAL) for n in range(14)), 0.035)
    away = whoosh(random, glide(1.5, 300, 1400, 500), 0.4)
    whole = layered(
        thump(0.5, 210, 60), rivets, _groan(1.1, 140, 330, 520), away,
        0.6 * debris(random, 1.6, 20, 420, METAL),
    )  # fmt: skip
    return saturated(whole, 2.5)


@effect(-18)
def daybreak(random: Random, tune: float) -> Signal:
    """The chord that the Tower's horns have been climbing to."""
    horns = layered(*(saw(glide(1.8, hertz(key))) for key in _D_MAJOR))
    chimes = spaced((ring(0.5, hertz(key + 24)) for key in _D_MAJOR[2:]), 0.09)
    return layered(0.4 * low_pass(horns, 1800) * swell(1.8, 0.35), chimes)
