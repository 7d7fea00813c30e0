"""A fist in a shirt cuff, and the jab it makes as the menu cursor."""

from tools.art.ink.color import WHITE
from tools.art.ink.geometry import ellipse, rotated, union, vector
from tools.art.ink.palette import IVORY, SKIN
from tools.art.ink.pen import Pen
from tools.art.props.effects.emblems import rim
from tools.art.props.effects.timing import keyed

JAB_TICKS = 40

_CREASE = "#7a3838"
_CUFF = "M-21,-10 L-12,-11 Q-10,0 -12,11 L-21,10 Q-23,0 -21,-10Z"
_HAND = (
    "M-14,-7.5 L-8,-8 Q-3,-13 5,-13.5 L14,-13.5 Q19.5,-13 19,-7 Q21.5,-4 19.5,0 Q21,3.5 18.5,6.5 "
    "Q19.5,13 13,13.5 L2,13.5 Q-5,13 -8,8 L-14,7.5Z"
)
_THUMB = "M-7,-7 Q-3,-16 4,-15.5 Q10,-15 10,-9 L9.5,-1 Q6.5,3 3,-1 L2.5,-6 Q-1,-3 -5,-3Z"


def fist(pen: Pen) -> None:
    """Pointing right, 44 units long."""
    rim(pen, union(_CUFF, _HAND, _THUMB), 1.8)
    pen.shape(_HAND, SKIN, 3.4, 0, highlights=[ellipse(15, -10.5, 2.6, 1.4)])
    for y, back in ((-6.8, 9), (0, 8), (6.5, 5)):
        pen.brush([(19.6, y), (back, y + 0.5)], 1.6, _CREASE, ends=(1, 0.3))
    pen.brush("M4.5,1 Q2.5,6 5,12", 1.4, _CREASE)
    pen.shape(_THUMB, SKIN, 0, 0.85, joint=ellipse(-6, -4, 6), highlights=[ellipse(4, -12, 3, 1.4)])
    pen.shape(_CUFF, IVORY, 3)
    pen.fill(ellipse(-16.5, 4, 1.4), "#2650a8")


def jab(pen: Pen, tick: float) -> None:
    reach = keyed(tick, {0: 0, 6: -3, 12: -6, 14: 1, 16: 8, 18: 6, 22: 6, 30: 1, 36: 0})
    length = keyed(tick, {0: 1, 12: 0.93, 14: 1.16, 16: 0.94, 20: 1})
    size = keyed(tick, {14: 1, 16: 1.12, 24: 1})
    if 14 <= tick <= 20:
        for y, trail in ((-7, 9), (0, 14), (7, 8)):
            pen.brush([(reach - 25 - trail, y), (reach - 25, y)], 2.4, WHITE, (22 - tick) / 8)
    if 16 <= tick <= 22:
        for turn in (-52, 52, -24, 24):
            near, far = keyed(tick, {16: 22, 22: 28}), keyed(tick, {16: 29, 22: 30})
            ray = [rotated((distance, 0), turn) + vector(12, 0) for distance in (near, far)]
            pen.stroke(ray, 2, "#fff3b0", closed=False)
    with pen.at((reach, 0), scale=size, stretch=(length, 1 / length**0.5)):
        fist(pen)
