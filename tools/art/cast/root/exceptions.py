"""The exceptions that Root throws: a warning sign in a ball of static."""

from tools.art.cast.root.cables import GLOW
from tools.art.ink.color import INK
from tools.art.ink.geometry import ellipse, rotated
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen

_SIGN = "M-4,-22 Q0,-28 4,-22 L23,12 Q26,19 19,19 L-19,19 Q-26,19 -23,12Z"
_ARCS = 6


def exception(pen: Pen, phase: float) -> None:
    """It reads the same in a mirror."""
    pen.glow((0, 0), 46, GLOW.base, 0.7)
    for arc in range(_ARCS):
        angle = 360 * (arc + phase) / _ARCS
        with pen.at(rotated((31, 0), angle), angle + 90):
            pen.stroke("M-11,1 L-3,-4 2,3 11,-2", 5.5, INK, closed=False)
            pen.stroke("M-11,1 L-3,-4 2,3 11,-2", 2.8, GLOW.light, closed=False)
    with pen.at((0, -2)):
        pen.shape(_SIGN, GOLD, 4, 1.5)
        pen.fill("M-3.6,-13 L3.6,-13 2,5 -2,5Z", INK)
        pen.fill(ellipse(0, 11.5, 3.2), INK)
