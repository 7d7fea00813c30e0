"""The hamster who runs the Internet, in his wheel."""

from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import ellipse, rotated, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds
from tools.art.props.effects.materials import PINK, tube
from tools.art.props.effects.timing import film_cycle
from tools.art.sheet import Reel

_FUR = Tone("#f0a858", "#b86840", "#ffe0a8")
_HUB, _RADIUS, _SPOKES = (0, -170), 78, 6


def _wheel(pen: Pen, turn: float) -> None:
    """It is on a plinth, so that it shows over a hero's head."""
    pen.shape(rounded(-62, -78, 124, 82, 4), CHARCOAL, 6)
    letter(pen, "HEAD OF\nOPERATIONS", (0, -40), 17, GOLD.base)
    tube(pen, [(-46, -78), _HUB, (46, -78)], 6, RED)
    with pen.at(_HUB):
        for spoke in range(_SPOKES):
            tube(pen, [(0, 0), rotated((_RADIUS, 0), (spoke + turn) * 360 / _SPOKES)], 2.4, STEEL)
        pen.stroke(ellipse(0, 0, _RADIUS), 10)
        pen.stroke(ellipse(0, 0, _RADIUS), 7, GOLD.base)
        pen.shape(ellipse(0, 0, 8), GOLD, 2)


def _body(pen: Pen, *, awake: bool) -> None:
    pen.shape(ellipse(14, -26, 9), PINK, 2, 0.9)
    with pen.inside(
        pen.shape("M-38,6 C-40,-34 22,-34 44,-2 Q48,22 0,24 Q-36,24 -38,6Z", _FUR, 6, 1.1)
    ):
        pen.fill(ellipse(18, 18, 30, 14), IVORY.base)
    pen.shape(ellipse(44, 0, 3.6), PINK, 1, 0.6)
    pen.shape("M22,16 L30,17 28,34 20,30Z", RED, 1.5, 0.7)
    if awake:
        pen.shape(ellipse(26, -9, 7, 8.5), IVORY, 0, 0.7)
        pen.fill(ellipse(28, -9, 3), INK)
    else:
        pen.brush("M19,-8 Q26,-1 33,-7", 2.4)


def _sleeping(pen: Pen, phase: float) -> None:
    _wheel(pen, 0)
    with pen.at((0, -120), stretch=(1, 1 - 0.08 * phase)):
        _body(pen, awake=False)
    letter(pen, "zZ", (36, -176 - 20 * phase), 26 + 12 * phase, WHITE, face="reading", ink=2)


def _running(pen: Pen, phase: float) -> None:
    _wheel(pen, phase)
    for x, lag in ((-22, 0), (20, 0.5)):
        pen.shape(ellipse(x + 14 * sin((phase + lag) * tau), -103, 10, 5), PINK, 2, 0.8)
    with pen.at((4, -132 + 3 * sin(phase * tau)), -10):
        _body(pen, awake=True)


def clips() -> dict[str, Reel]:
    room = Bounds(-90, -260, 90, 10)
    return {
        "hamster_sleeps": film_cycle(_sleeping, room, 80, 40, BROAD),
        "hamster_runs": film_cycle(_running, room, 9, 3, BROAD),
    }
