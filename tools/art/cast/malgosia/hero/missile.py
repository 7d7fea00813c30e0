"""The wave of sound that her special sends along the ground."""

from tools.art.cast.malgosia.hero.keys import WAKE
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Outline, Points, points, star
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import film
from tools.art.rig.cycles import wave
from tools.art.rig.smears import speed_lines
from tools.art.sheet import Reel

BRASS = Tone(WAKE, "#f0802c", WHITE)
_WAVE_TICKS = 8
_WAVE_FRONT = "M-26,0 Q6,-24 4,-58 Q0,-92 -30,-112 Q26,-100 28,-54 Q28,-20 12,0Z"


def gong_wave() -> Reel:
    """It runs to the right."""
    return film(_gong_wave, Bounds(-110, -130, 50, 8), _WAVE_TICKS, hold=2)


def _gong_wave(pen: Pen, tick: float) -> None:
    phase = tick / _WAVE_TICKS

    def echo(outline: Outline, rank: int) -> Points:
        size = (1 - 0.22 * rank) * (1 + 0.07 * wave(phase, rank / 3))
        return points(points(outline) * size - (30 * rank, 0))

    speed_lines("M-104,-2 L10,-1", color=WAKE, width=3)(pen)
    for rank in (2, 1, 0):
        shine = echo("M-8,-102 Q24,-84 23,-52 Q22,-26 12,-8 Q22,-60 -8,-102Z", rank)
        pen.shape(echo(_WAVE_FRONT, rank), BRASS, 4, 0.7, highlights=[shine])
    for spark in range(3):
        age = (phase + spark / 3) % 1
        pen.fill(star(14 - 96 * age, -36 - 30 * spark - 14 * age, 9 - 6 * age, 2, 4), WHITE)
