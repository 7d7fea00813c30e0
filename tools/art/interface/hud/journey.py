"""The progress track and its clock, drawn round the middle of the track."""

from dataclasses import replace

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import IVORY, NIGHT
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.interface.hud.skins import SLOT
from tools.art.props.effects.emblems import heart, rim, sunny
from tools.art.props.effects.timing import around, film, keyed
from tools.art.sheet import Reel

START, GOAL, HEART = -116, 94, 116
_ROOM = Bounds(-140, -12, 140, 40)
_LINE = ((START, 0), (HEART, 0))


def _track(pen: Pen) -> None:
    tab = "M-56,4 L56,4 L46,29 L-46,29Z"
    rim(pen, tab, 2.2)
    pen.fill(tab, NIGHT)
    pen.fill(rectangle(-46, 27.5, 92, 1.5), SLOT.light)
    pen.fill(rectangle(-32, 10, 4, 3), IVORY.shadow)
    pen.stroke(ellipse(-30, 18.5, 5.2), 1.8, IVORY.shadow)
    pen.stroke([(-30, 15.8), (-30, 18.8), (-28, 19.6)], 1.3, WHITE, closed=False)
    pen.stroke(_LINE, 15, INK, closed=False)
    pen.stroke(_LINE, 9, SLOT.base, closed=False)
    for quarter in (1, 2, 3):
        pen.fill(ellipse(START + (GOAL - START) * quarter / 4, 0, 2), IVORY.shadow)


def _trail(pen: Pen) -> None:
    pen.stroke(_LINE, 9, sunny(-5, 5), closed=False)


def _marker(pen: Pen) -> None:
    rim(pen, ellipse(0, 0, 9), 2.2)
    pen.shape(ellipse(0, 0, 9), Tone(WHITE, "#9cd0f0", WHITE), 2, 0)
    pen.stroke([(-1.5, -4), (2.8, 0), (-1.5, 4)], 2.8, "#2650a8", closed=False)


def _beating_heart(pen: Pen, tick: float) -> None:
    with pen.at((0, 1), scale=keyed(tick, {0: 0.86, 4: 1.02, 12: 0.88, 16: 0.97, 28: 0.86})):
        heart(pen)


def clips() -> dict[str, Reel | Picture]:
    marks = {
        "start": (START, 0),
        "goal": (GOAL, 0),
        "heart": (HEART, 0),
        "name": (0, -26),
        "time": (9, 18),
    }
    return {
        "track": replace(render(_track, _ROOM), marks=marks),
        "trail": render(_trail, _ROOM),
        "marker": render(_marker, around(14)),
        "heart": film(_beating_heart, around(26), 72, hold=2),
    }
