"""Short phrases from the band, with synthesised layers to sharpen them."""

from tools.audio import band, themes
from tools.audio.runs import chimes
from tools.audio.studio.effect import effect
from tools.audio.studio.filters import saturated
from tools.audio.studio.mixdown import mix
from tools.audio.studio.notation import hits, notes
from tools.audio.studio.samples import Random, Signal, delayed, faded, frames, layered, normalized
from tools.audio.studio.score import Parts, Piece, Section
from tools.audio.studio.synth import burst, glide, swell, thump, wind


def _played(tempo: float, seconds: float, parts: Parts) -> Signal:
    """One bar in mono, faded out by `seconds`."""
    piece = Piece(tempo, themes.E_MINOR, (Section("sting", 1, parts),), (0, seconds), loops=False)
    return normalized(faded(mix(piece).mean(axis=0)[: frames(seconds)], 0, seconds / 4))


@effect(-17)
def ready(random: Random, tune: float) -> Signal:
    """A question, left hanging on the dominant for `fight` to answer."""
    parts = {
        band.STABS: notes("B3+F#4+B4:2' B3+F#4+B4' D#4+A4+B4+F#5:4! r:8"),
        band.TIMPANI: notes("B2:2 B2 B2:12!"),
        band.SNARE: hits("X.x. xoxx .... ...."),
    }
    air = 0.2 * wind(random, glide(0.95, 600, 7000), 2) * swell(0.95, 0.9)
    return layered(_played(128, 1, parts), air)


@effect(-15)
def fight(random: Random, tune: float) -> Signal:
    parts = {
        band.STABS: notes("E4+B4+E5+G5:4!> r:12"),
        band.SPY_GUITAR: notes("E2+B2+E3:4!> r:12"),
        band.SNARE: hits("X... .... .... ...."),
        band.CRASH: hits("X... .... .... ...."),
    }
    slam = saturated(layered(thump(0.45, 200, 48), 0.7 * burst(random, 0.12, 500, 6000)), 3)
    return layered(_played(128, 1.1, parts), 0.55 * slam)


@effect(-16.5)
def high_score(random: Random, tune: float) -> Signal:
    """Scott's motif at double speed, into a major chord and a shower of bells."""
    parts = {
        band.TRUMPETS: notes("E4:1! E4 B4:2! A4:1 B4 D5 E5:6! r:3"),
        band.STABS: notes("r:7 G#4+B4+G#5:6! r:3"),
        band.TIMPANI: notes("E2:4 B2:3 E2:9!"),
        band.SNARE: hits("X.x. oxxX .... ...."),
        band.CRASH: hits(".... ...X .... ...."),
    }
    bells = 0.16 * chimes("E6 G#6 B6 E7 B6 E7 G#7", 0.07, 0.6)
    return layered(_played(128, 2, parts), delayed(bells, 0.85))
