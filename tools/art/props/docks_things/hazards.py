"""The Borrow Checker: a crab in a pot, who lets nobody near what is his."""

from functools import partial
from math import sin, tau

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import WOOD, grounded, tube
from tools.art.props.effects.timing import film_cycle
from tools.art.sheet import Reel

SHELL = Tone("#ff5c30", "#b82838", "#ffb078")
_ROOM = Bounds(-80, -132, 80, 18)


def _claw(pen: Pen, gape: float) -> None:
    """It points up from the origin."""
    with pen.at((0, 0), -gape):
        pen.shape("M0,4 Q-18,-6 -6,-28 Q-4,-12 4,-6Z", SHELL, 2.5, 1)
    with pen.at((0, 0), gape):
        pen.shape("M-6,4 Q10,12 16,-8 Q16,-26 -2,-34 Q4,-18 -4,-8Z", SHELL, 3, 1)


def _crab(pen: Pen, phase: float, rise: float, reach: float) -> None:
    beat = sin(phase * tau)
    with pen.at((0, -26 - rise)):
        for side in (-1, 1):
            if reach:
                tip = (side * (22 + reach), -10 - 7 * beat * side)
                tube(pen, [(side * 14, 4), tip], 6, SHELL)
                with pen.at(tip, side * reach * 1.6, stretch=(side, 1)):
                    _claw(pen, 16 + 16 * beat * side)
            tube(pen, [(side * 7, 0), (side * 9, -20)], 2.6, SHELL)
            pen.shape(ellipse(side * 9, -23, 6), IVORY, 1, 0.7)
            pen.fill(ellipse(side * 9 + 2.5 * beat, -22, 2.2), INK)
            if rise > 0:
                pen.brush([(side * 17, -32), (side * 3, -26)], 3, ends=(0.6, 1))
        pen.shape(
            "M-26,6 L-22,-6 -15,-5 -11,-12 -4,-8 0,-14 4,-8 11,-12 15,-5 22,-6 26,6 0,16Z", SHELL, 4
        )
        pen.brush("M-7,3 Q0,-3 7,3", 1.8)


def _pot(pen: Pen, phase: float, rise: float, reach: float) -> None:
    _crab(pen, phase, rise, reach)
    with pen.at((0, 0), 3 * sin(phase * tau) * (reach > 0)):
        with pen.inside(pen.shape(rounded(-36, -36, 72, 35, 9), WOOD, 5, 1.2)):
            for x in range(-30, 36, 10):
                pen.brush([(x, -36), (x, 0)], 1.2, WOOD.shadow, ends=(1, 1))
        pen.shape(rounded(-27, -27, 54, 18), GOLD, 0, 0.7)
        letter(pen, "MINE!", (0, -18), 15, INK)


def _acting(rise: float, reach: float, ticks: int) -> Reel:
    def draw(pen: Pen, phase: float) -> None:
        grounded(partial(_pot, phase=phase + 0.125, rise=rise, reach=reach), -34, 34)(pen)

    return film_cycle(draw, _ROOM, ticks, ticks // 4)


def clips() -> dict[str, Reel]:
    return {
        "crab": _acting(-4, 0, 120),
        "crab_warning": _acting(12, 3, 16),
        "crab_active": _acting(20, 20, 12),
    }
