"""The house in the Neighborhood: its walls, doors, toys and hamster; and Dr. X's getaway."""

from tools.audio.foley import METAL, POTTERY, WOOD, debris, flutter, grit, knock, thud, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import burst, glide, hertz, noise, ring, saw, sine, swell, thump

_MUSIC_BOX = (79, 84, 81, 86, 83, 88, 90)
"""It climbs, and never gets home."""


def _squeak(seconds: float, *pitches: float) -> Signal:
    return saturated(sine(glide(seconds, *pitches)), 3) * swell(seconds, 0.3)


@effect(-15)
def house_front_lifts(random: Random, tune: float) -> Signal:
    """Nails are wrenched out, and up it goes like a blind."""
    wrench = layered(thud(random, 0.3, 110), debris(random, 0.35, 10, 330, WOOD))
    away = layered(whoosh(random, glide(0.7, 300, 2600), 0.6), 0.3 * _squeak(0.7, 400, 600, 1500))
    return layered(saturated(wrench, 3), delayed(0.6 * away, 0.15))


@effect(-13)
def wall_bursts(random: Random, tune: float) -> Signal:
    """The boom, bricks coming down, and last of all the sink."""
    boom = layered(thump(0.6, 150, 42), thud(random, 0.4, 130), burst(random, 0.5, 200, 5000))
    bricks = layered(debris(random, 0.8, 22, 300, POTTERY), 0.6 * grit(random, 0.8, 40, 900))
    sink = knock(random, 0.35, 420, METAL)
    return layered(saturated(boom, 4), delayed(0.55 * bricks, 0.12), delayed(0.4 * sink, 1.0))


@effect(-21, takes=2)
def open_cupboard(random: Random, tune: float) -> Signal:
    creak = flutter(low_pass(saw(glide(0.22, 260, 420) * tune), 2500), 40, 70) * swell(0.22, 0.6)
    return layered(0.5 * creak, delayed(knock(random, 0.14, 240 * tune, WOOD), 0.22))


@effect(-21, takes=2)
def open_fridge(random: Random, tune: float) -> Signal:
    """The seal lets go, and bottles clink."""
    seal = layered(thump(0.08, 160, 420 * tune), 0.5 * burst(random, 0.14, 800, 4000))
    return layered(seal, delayed(0.5 * debris(random, 0.25, 5, 1700 * tune, POTTERY), 0.14))


@effect(-21, takes=2)
def open_fireplace(random: Random, tune: float) -> Signal:
    """Somebody comes down the chimney, and knocks the guard over."""
    fall = whoosh(random, glide(0.26, 1800, 400) * tune, 0.7)
    guard = layered(thud(random, 0.14, 140), 0.6 * knock(random, 0.25, 520 * tune, METAL))
    return layered(0.7 * fall, delayed(guard, 0.22))


@effect(-21)
def jack_in_the_box_warning(random: Random, tune: float) -> Signal:
    notes = (delayed(ring(0.25, hertz(key)), 0.13 * n) for n, key in enumerate(_MUSIC_BOX))
    return layered(*notes, 0.15 * grit(random, 0.9, 14, 2500))


@effect(-19, takes=2)
def jack_in_the_box(random: Random, tune: float) -> Signal:
    spring = glide(0.45, 180, 420, 380) * tune * (1 + 0.18 * sine(glide(0.45, 26, 14)))
    return layered(knock(random, 0.06, 600, WOOD), saturated(sine(spring), 3) * swell(0.45, 0.1))


@effect(-17, takes=3, blow=True)
def hit_duck(random: Random, tune: float) -> Signal:
    squeak = _squeak(0.18, 900 * tune, 1500 * tune, 1100 * tune)
    return layered(saturated(thud(random, 0.1, 190 * tune), 2), 0.55 * squeak)


@effect(-21)
def hamster_wakes(random: Random, tune: float) -> Signal:
    """Eek, and a wheel that gathers speed."""
    wheel = flutter(noise(random, 0.8, 900, 3500), 6, 28) * swell(0.8, 0.7)
    return layered(_squeak(0.14, 1800, 2900, 2500), delayed(0.5 * wheel, 0.16))


@effect(-17)
def van_gets_away(random: Random, tune: float) -> Signal:
    engine = low_pass(flutter(saw(glide(1.3, 60, 150, 105, 190)), 18, 40), 1400) * swell(1.3, 0.3)
    tyres = whoosh(random, glide(0.55, 2100, 2500, 1900), 0.3, 14)
    return layered(saturated(engine, 3), 0.5 * tyres)
