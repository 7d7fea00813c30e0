"""The progress track and its clock, drawn round the middle of the track."""

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import IVORY, NIGHT
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture
from tools.art.interface.hud.pieces import piece, series, shares
from tools.art.interface.hud.skins import SLOT
from tools.art.props.effects.emblems import heart, rim, sunny
from tools.art.props.effects.timing import around, keyed
from tools.art.sheet import Reel

START, GOAL, HEART = -72, 56, 70
_STEPS = 48
_BEAT_TICKS = 72


def _clock(pen: Pen) -> None:
    tab = "M-38,0 L38,0 L31,20 L-31,20Z"
    rim(pen, tab, 1.4)
    pen.fill(tab, NIGHT)
    pen.fill(rectangle(-31, 19, 62, 1), SLOT.light)


def _track(pen: Pen, progress: float) -> None:
    line, reached = ((START, 0), (HEART, 0)), START + (GOAL - START) * progress
    pen.stroke(line, 9, INK, closed=False)
    pen.stroke(line, 5, SLOT.light, closed=False)
    for quarter in (1, 2, 3):
        pen.fill(ellipse(START + (GOAL - START) * quarter / 4, 0, 1.2), IVORY.shadow)
    pen.stroke(((START, 0), (reached, 0)), 5, sunny(-3, 3), closed=False)
    with pen.at((reached, 0)):
        rim(pen, ellipse(0, 0, 5), 1.4)
        pen.shape(ellipse(0, 0, 5), Tone(WHITE, "#9cd0f0", WHITE), 1.2, 0)
        pen.stroke([(-0.9, -2.3), (1.6, 0), (-0.9, 2.3)], 1.7, "#2650a8", closed=False)


def _beating_heart(pen: Pen, tick: float) -> None:
    with pen.at((0, 0), scale=keyed(tick, {0: 0.48, 4: 0.58, 12: 0.49, 16: 0.55, 28: 0.48})):
        heart(pen)


def clips() -> dict[str, Reel | Picture]:
    return {
        "clock": piece(_clock, Bounds(-44, -4, 44, 26), heart=(HEART, 0), time=(0, 12)),
        "track": series(_track, Bounds(-82, -10, 82, 10), shares(_STEPS)),
        "heart": series(_beating_heart, around(16), range(0, _BEAT_TICKS, 4), _BEAT_TICKS),
    }
