"""Trunks to stand on, a stack of parcels that hides a door, and what falls from the racks."""

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, LEATHER, RED
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import BLUE, PINK, TEAL, WOOD, grounded, inked, stripes, tube
from tools.art.props.furniture.wear import sketches_by_state
from tools.art.props.terrain.walls import wall
from tools.art.sheet import Reel

_STACK = (
    (-72, 0, 76, 66, "HEAVY"),
    (4, 0, 68, 66, ""),
    (-66, -66, 132, 62, "NOTHING\nBEHIND HERE"),
    (-70, -128, 60, 64, ""),
    (-10, -128, 78, 64, "HONEST"),
    (-56, -192, 108, 66, "node_modules"),
)
"""Each parcel's left, foot, width, height and label."""


def _trunk(pen: Pen, area: Bounds, tone: Tone, label: str) -> None:
    left, top, right, foot = area
    pen.shape(rounded(left, top, right - left, foot - top, 6), tone, 6, 1.3)
    pen.stroke([(left, top + 15), (right, top + 15)], 1.4, closed=False)
    for x in (left + 16, right - 26):
        pen.shape(rectangle(x, top, 10, foot - top), LEATHER, 2, 0.7)
        pen.shape(rounded(x - 2, top + 10, 14, 11, 2), GOLD, 2, 0.7)
    letter(pen, label, ((left + right) / 2, (top + foot) / 2 + 7), 19, IVORY.base, ink=1.2)


def _trunks(pen: Pen) -> None:
    _trunk(pen, Bounds(1, -58, 179, -1), TEAL.toward(TEAL.shadow, 0.5), "TRUNK")
    _trunk(pen, Bounds(3, -111, 177, -58), RED.toward(RED.shadow, 0.5), "BRANCH")


def _parcel(pen: Pen, x: float, foot: float, width: float, height: float, label: str) -> None:
    paper = WOOD.toward(WOOD.shadow, x % 7 / 12)
    pen.shape(rounded(x, foot - height, width, height, 3), paper, 6, 1.2)
    pen.fill(rectangle(x + width / 2 - 5, foot - height, 10, height), paper.light, 0.7)
    if label:
        pen.shape(rounded(x + 6, foot - height / 2 - 17, width - 12, 34, 2), IVORY, 0, 0.7)
        letter(pen, label, (x + width / 2, foot - height / 2), 14, INK)


def _stack(pen: Pen, damaged: bool) -> None:
    for number, (x, foot, width, height, label) in enumerate(_STACK):
        with pen.at((0, 0), (number % 3 - 1) * 2.5 * damaged):
            _parcel(pen, x, foot, width, height, label)
    # The room's light shows through the chinks.
    for x, y, length in ((4, -60, 54), (-10, -186, 52)):
        pen.glow((x, y + length / 2), 30, TEAL.base, 0.7)
        pen.brush([(x, y), (x, y + length)], 5, TEAL.light)


def _scattered(pen: Pen) -> None:
    for x, turn in ((-84, -12), (52, 9)):
        with pen.at((x, 0), turn):
            _parcel(pen, 0, 0, 38, 24, "")


def _suitcase(pen: Pen) -> None:
    tube(pen, "M-12,-44 L-10,-54 10,-54 12,-44", 3.4, LEATHER)
    pen.shape(rounded(-36, -46, 72, 45, 7), BLUE, 6, 1.3)
    pen.shape(ellipse(-16, -22, 10), PINK, 0, 0.7)
    pen.shape(star(15, -24, 12, 6), GOLD, 0, 0.7)


def _hatbox(pen: Pen) -> None:
    stripes(pen, pen.shape(rounded(-30, -42, 60, 41, 6), IVORY, 5, 1.3), PINK, 16)
    pen.shape(rounded(-34, -50, 68, 13, 4), PINK, 3, 1.2)
    pen.shape("M0,-50 L-16,-62 -16,-50 16,-50 16,-62Z", GOLD, 2, 0.9)


def clips() -> dict[str, Reel | Picture]:
    stack, room = sketches_by_state("parcel_stack", _stack, _scattered), Bounds(-96, -274, 100, 20)
    falling = Bounds(-44, -70, 44, 8)
    return {
        "trunks": wall(_trunks, 180, 112),
        **{name: render(grounded(e, -70, 70), room, density=BROAD) for name, e in stack.items()},
        "suitcase": render(inked(_suitcase), falling),
        "hatbox": render(inked(_hatbox), falling),
    }
