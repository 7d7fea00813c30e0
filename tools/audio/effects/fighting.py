"""Swings, blows and the shield. A blow is a click, a falling thump and a burst of noise."""

from tools.audio.studio.effect import effect
from tools.audio.studio.filters import in_room, low_pass, saturated, swept
from tools.audio.studio.samples import Random, Signal, delayed, faded, layered, normalized
from tools.audio.studio.synth import (
    burst,
    decay,
    glide,
    ring,
    saw,
    sine,
    square,
    swell,
    thump,
    wind,
)


def _heavy_blow(random: Random, tune: float) -> Signal:
    blow = layered(
        0.7 * burst(random, 0.012, 2000, 9000),
        thump(0.3, 230 * tune, 58 * tune),
        0.9 * burst(random, 0.2, 180, 1100 * tune),
        # A second crack just behind the first makes a crunch of it.
        0.9 * delayed(burst(random, 0.13, 900 * tune, 4200), random.uniform(0.012, 0.022)),
    )
    return low_pass(saturated(blow, 4), 9000)


@effect(-23, takes=4)
def swing_punch(random: Random, tune: float) -> Signal:
    air = wind(random, glide(0.15, 700, 2600, 1100) * tune, 2.2) * swell(0.15, 0.4)
    return layered(low_pass(air, 6000), 0.15 * burst(random, 0.03, 2500, 7000))


@effect(-22, takes=4)
def swing_kick(random: Random, tune: float) -> Signal:
    air = wind(random, glide(0.27, 300, 1400, 420) * tune, 2.4)
    weight = wind(random, glide(0.27, 130, 330, 140) * tune, 2)
    return low_pass((air + 0.6 * weight) * swell(0.27, 0.45), 4500)


@effect(-20, takes=3)
def windup(random: Random, tune: float) -> Signal:
    """A rising zip with a glint: pitched, so that it is never mistaken for a swing."""
    pitch = glide(0.18, 330, 480, 1050) * tune
    zipper = normalized(swept(saw(pitch), pitch * 3, 3)) * (0.7 + 0.3 * sine(glide(0.18, 45)))
    return layered(zipper * swell(0.18, 0.75), 0.4 * ring(0.2, 2640 * tune))


@effect(-18, takes=3)
def boss_windup(random: Random, tune: float) -> Signal:
    hum = glide(0.2, 95, 170, 420) * tune
    coil = normalized(swept(saw(hum) + square(hum * 1.414), hum * 9, 5))
    whine = 0.3 * sine(glide(0.2, 1200, 4200) * tune)
    sparks = 0.6 * wind(random, glide(0.2, 3000, 7000), 1) * (square(glide(0.2, 50, 110)) > 0)
    return saturated(coil + whine + sparks, 2) * swell(0.2, 0.88) ** 0.6


@effect(-17, takes=4, blow=True)
def hit_light(random: Random, tune: float) -> Signal:
    blow = layered(
        0.8 * burst(random, 0.008, 3000, 10_000),
        0.9 * thump(0.14, 380 * tune, 125 * tune),
        1.2 * burst(random, 0.11, 800 * tune, 3600 * tune),
    )
    return in_room(low_pass(saturated(blow, 3.5), 10_000), 0.25, 0.12)


@effect(-15, takes=4, blow=True)
def hit_heavy(random: Random, tune: float) -> Signal:
    return in_room(_heavy_blow(random, tune), 0.4, 0.16)


@effect(-15.5, takes=3, blow=True)
def hurt(random: Random, tune: float) -> Signal:
    """A dull thud under a sour, sinking buzz."""
    thud = layered(thump(0.2, 170 * tune, 62), 0.7 * burst(random, 0.09, 200, 1500))
    pitch = glide(0.3, 520, 330, 190) * tune
    buzz = swept(square(pitch) + square(pitch * 1.06), glide(0.3, 3200, 700), 3)
    click = 0.4 * burst(random, 0.008, 1500, 5000)
    return layered(click, 0.8 * saturated(thud, 3), saturated(buzz, 1.5) * decay(0.3) ** 0.45)


@effect(-17.5, takes=3, blow=True)
def block(random: Random, tune: float) -> Signal:
    plate = ring(0.5, 620 * tune, (1, 1.52, 2.31, 3.17, 4.43, 6.2, 8.1))
    shimmer = 0.75 + 0.25 * sine(glide(0.5, 34, 18))
    zap = 0.4 * sine(glide(0.1, 4200, 900) * tune) * decay(0.1)
    strike = layered(0.7 * burst(random, 0.03, 2500, 11_000), 0.5 * thump(0.08, 320, 150))
    return in_room(saturated(layered(plate * shimmer, zap, strike), 2), 0.5, 0.2)


@effect(-24, takes=3)
def guard(random: Random, tune: float) -> Signal:
    pitch = glide(0.22, 165, 310, 330, 330) * tune
    field = normalized(swept(saw(pitch) + saw(pitch * 1.505), glide(0.22, 500, 3000, 1400), 3))
    fizz = 0.25 * wind(random, glide(0.22, 2500, 7000), 4)
    return in_room((field + fizz) * swell(0.22, 0.25), 0.3, 0.2)


@effect(-14.5, takes=3, blow=True)
def knockout(random: Random, tune: float) -> Signal:
    """The heaviest blow, with a boom beneath it and a boxing bell above."""
    boom = 0.6 * saturated(thump(0.6, 130 * tune, 44), 2.5)
    bell = 0.3 * ring(0.9, 1319 * tune, (1, 2.02, 2.74, 4.1))
    blow = layered(_heavy_blow(random, tune * 0.85), boom, delayed(faded(bell, 0.002, 0), 0.05))
    return in_room(saturated(blow, 1.5), 0.8, 0.22)
