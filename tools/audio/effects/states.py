"""What anyone may be seen to do, and a few things that have no sound of their own."""

from tools.audio.foley import cloth, flutter, grit, thud, whoosh
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import low_pass, saturated
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import glide, saw, sine, square, swell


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


@effect(-24, takes=3)
def missile_land(random: Random, tune: float) -> Signal:
    return layered(thud(random, 0.11, 210 * tune), delayed(0.4 * grit(random, 0.16, 6, 1800), 0.02))


@effect(-17)
def time_out(random: Random, tune: float) -> Signal:
    """Two blasts of a klaxon, and the power runs down."""
    horn = (saw(glide(0.17, 311 * tune)) + square(glide(0.17, 440 * tune))) * swell(
        0.17, 0.2
    ) ** 0.2
    dying = saw(glide(0.6, 440, 300, 55) * tune) * swell(0.6, 0.1) ** 0.6
    blasts = layered(horn, delayed(horn, 0.22), delayed(1.6 * dying, 0.44))
    return layered(saturated(low_pass(blasts, 3000), 2), 0.6 * thud(random, 0.2, 130))
