"""Puddles, onlookers and animals."""

from tools.audio.foley import AH, EH, OH, cloth, flutter, scattered, voice
from tools.audio.studio.effect import effect
from tools.audio.studio.samples import Random, Signal, delayed, layered
from tools.audio.studio.synth import burst, decay, glide, sine


@effect(-21, takes=2)
def splash(random: Random, tune: float) -> Signal:
    """A slap, a hiss of spray, and drops falling back."""
    drops = scattered(
        random, 0.3, 9, lambda by: sine(glide(0.04, 900 * by, 1700 * by)) * decay(0.04)
    )
    slap = burst(random, 0.07, 400 * tune, 2500)
    return layered(slap, 0.7 * burst(random, 0.35, 1800 * tune, 7500), delayed(0.3 * drops, 0.08))


@effect(-22, takes=2)
def cheer(random: Random, tune: float) -> Signal:
    """A whoop in two parts."""
    woo = voice(random, glide(0.16, 300, 480) * tune, OH)
    hoo = voice(random, glide(0.42, 470, 560, 520, 400) * tune, OH)
    return layered(0.8 * woo, delayed(hoo, 0.19))


@effect(-24, takes=2)
def gasp(random: Random, tune: float) -> Signal:
    breath = burst(random, 0.08, 900, 3000)
    return layered(0.3 * breath, voice(random, glide(0.3, 260, 370, 240) * tune, OH))


@effect(-23)
def miaow(random: Random, tune: float) -> Signal:
    """The mouth opens, and closes again."""
    opening = voice(random, glide(0.18, 620, 880) * tune, EH, 0.6)
    widest = voice(random, glide(0.2, 860, 900, 780) * tune, AH, 0.4)
    closing = voice(random, glide(0.2, 800, 520) * tune, OH)
    return layered(0.7 * opening, delayed(widest, 0.12), delayed(0.7 * closing, 0.27))


@effect(-23)
def wings(random: Random, tune: float) -> Signal:
    birds = ((0, 15), (0.06, 12), (0.13, 17))
    return layered(
        *(
            delayed(flutter(flutter(cloth(random, 0.6, 0.6 * tune), rate), rate), at)
            for at, rate in birds
        )
    )
