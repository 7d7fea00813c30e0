"""The dojo's belts, and the boxes, ticks and crosses of its lists: the `dojo_marks` sheet."""

from functools import partial

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rounded, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, render
from tools.art.interface.badges.mounts import laurels
from tools.art.props.effects.timing import around
from tools.art.sheet import write_sheet

BELTS = {
    "white": IVORY,
    "yellow": GOLD,
    "orange": Tone("#ff8a30", "#c04820", "#ffc080"),
    "green": Tone("#48c860", "#207848", "#a0f090"),
    "blue": Tone("#4088f0", "#2848a8", "#90c8ff"),
    "brown": LEATHER.toward("#c07840", 0.4),
    "black": CHARCOAL,
}
_TICK = "M-11,0 L-6,-5 -2,1 Q4,-10 13,-15 L16,-10 Q6,-3 -1,11Z"


def bake() -> None:
    room = Bounds(-66, -22, 66, 38)
    belts = {f"belt_{name}": render(partial(_belt, cloth=e), room) for name, e in BELTS.items()}
    marks = {"box": _box, "tick": _tick, "cross": _cross}
    small = {name: render(draw, around(20)) for name, draw in marks.items()}
    write_sheet("dojo_marks", {**belts, **small, "seal": render(_seal, around(70))})


def _belt(pen: Pen, cloth: Tone) -> None:
    band, tail = "M0,-9 Q34,-16 58,-12 L58,3 Q34,0 0,7Z", "M2,-2 Q24,6 42,22 L31,32 Q18,16 -4,9Z"
    for part, stitch in ((band, "M12,-3 Q34,-8 55,-4"), (tail, "M10,7 Q24,14 35,25")):
        for side in (-1, 1):
            with pen.at((0, 0), stretch=(side, 1)):
                pen.stroke(part, 6, "#beaede")
                pen.shape(part, cloth, 3, 1.4)
                pen.brush(stitch, 1.4, cloth.light)
    pen.shape(rounded(-11, -13, 22, 25, 6), cloth, 4, 1.4)
    pen.brush("M-9,-6 Q0,2 9,7", 2)


def _box(pen: Pen) -> None:
    pen.fill(rounded(-11, -11, 22, 22, 5), INK)
    pen.stroke(rounded(-9, -9, 18, 18, 4), 2, "#beaede")


def _tick(pen: Pen) -> None:
    pen.stroke(_TICK, 4)
    pen.shape(_TICK, TOXIC, 2, 0)


def _cross(pen: Pen) -> None:
    for width, color in ((10, INK), (5.5, IVORY.base)):
        for side in (-1, 1):
            pen.stroke([(-8 * side, -8), (8 * side, 8)], width, color, closed=False)


def _seal(pen: Pen) -> None:
    laurels(pen, GOLD, 46)
    pen.shape(star(0, 0, 46, 39, 16), RED, 4, 1.6)
    pen.shape(ellipse(0, 0, 32), GOLD, 3, 1)
    pen.shape(ellipse(0, 0, 27), CHARCOAL, 0, 1)
    with pen.at((-3, 3), scale=1.7):
        _tick(pen)
