"""Holes in the road. Each has a `_front` twin: its near side, drawn over whoever falls in."""

from random import Random

from tools.art.ink.color import INK, Tone, linear
from tools.art.ink.geometry import Region, ellipse, points, rectangle, rotated, rounded
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.emblems import exclamation
from tools.art.props.effects.materials import (
    ORANGE,
    TEAL,
    TIN,
    Sketch,
    inked,
    stripes,
    tube,
    warning_tape,
)

STONE = Tone("#857896", "#5c4e74", "#aa9cb4")
EARTH = Tone("#96583c", "#62343a", "#c88a5a")
LIP = "#d8b8a8"
TAR = "#352846"
ABYSS = "#07030e"

ROAD_FOOT = 72
FRONT_TOP = 5
"""A front starts this far below the ground line, so as not to cover the shoes of one beside it."""
MANHOLE = (65, 22)
TRENCH_FAR, TRENCH_NEAR = -36, 30
TRENCH_TILE, TRENCH_BANK = 80, 64

_DIGGINGS = Tone("#866670", TAR, "#866670")
_WORN_ROAD = Tone("#805e54", "#6c4c4c", "#a07858")
"""The colours of the road that manholes are in, so that the hole stands out and not its patch."""
_MANHOLE_PATCH = (
    "M-84,-40 L-30,-44 22,-41 80,-44 100,-30 96,-16 112,2 106,20 118,40 110,56 116,76 -114,76"
    " -118,54 -107,38 -113,14 -102,-2 -106,-20Z"
)
_BANK_PATCH = "M-9,-45 L30,-45 42,-34 38,-22 52,-6 47,12 60,30 54,50 61,76 -9,76Z"
_BANK_HOLE = "M-9,-36 L0,-36 4,-27 1,-18 6,-8 3,2 11,12 9,21 16,30 -9,30Z"
# Where each lump of rubble lies in a tile, and its size.
_RUBBLE = ((14, 43, 1.1), (27, 47, 0.6), (58, 58, 0.8), (46, 38, 0.55), (38, -41, 0.7))


def _patch(pen: Pen, region: Region, surface: Tone = _DIGGINGS) -> None:
    """Dug-up road, which darkens toward the foot of the screen as any ground does."""
    pen.stroke(region, 2.5, surface.shadow)
    shading = ((0, surface.light), (0.5, surface.base), (1, "#4a3850"))
    pen.fill(region, linear((0, -20), (0, ROAD_FOOT), *shading))
    chance = Random("grit")
    with pen.inside(region):
        for index in range(70):
            x, y = chance.uniform(0, TRENCH_TILE), chance.uniform(-45, ROAD_FOOT)
            size, color = chance.uniform(1, 3.4), TAR if index % 3 else EARTH.light
            for tile in range(-2, 2):
                pen.fill(ellipse(x + tile * TRENCH_TILE, y, size, size * 0.4), color, 0.5)


def _rubble(pen: Pen, lumps: tuple[tuple[float, float, float], ...]) -> None:
    for x, y, size in lumps:
        with pen.at((x, y), scale=size, stretch=(1 if x % 2 else -1, 1)):
            pen.fill(ellipse(0, 3, 12, 3), TAR, 0.6)
            top = "M-6,-5 L3,-7 8,-3 -2,-2Z"
            pen.shape("M-10,2 L-6,-5 3,-7 8,-3 9,3Z", STONE, 2.5, 0.7, highlights=[top])


def _manhole_cover(pen: Pen) -> None:
    pen.shape(ellipse(0, 3.5, 48, 11), Tone.flat(TIN.shadow), 0, 1.1)
    pen.shape(ellipse(0, 0, 48, 11), TIN, 2, 1)
    pen.stroke(ellipse(0, 0, 39, 8), 1.2)
    stripes(pen, ellipse(0, 0, 34, 6.2), Tone.flat(TIN.shadow), 9, 1)


def _warning_sign(pen: Pen) -> None:
    for x in (-15, 15):
        tube(pen, [(x * 0.4, -24), (x, 0)], 2.6, STEEL)
    board = "M0,-56 L25,-13 -25,-13Z"
    pen.stroke(board, 8.5)
    pen.stroke(board, 6, RED.base)
    pen.shape(board, GOLD, 2, 0)
    with pen.at((0, -27), scale=0.44):
        exclamation(pen, Tone.flat(INK))


def _manhole(pen: Pen) -> None:
    across, deep = MANHOLE
    _patch(pen, _MANHOLE_PATCH, _WORN_ROAD)
    for fissure in (
        "M-48,24 L-58,36 -52,44 -70,60",
        "M30,28 L40,42 34,50 46,66",
        "M72,12 L90,20 104,18",
    ):
        pen.brush(fissure, 2.2, TAR, ends=(1, 0))
    _rubble(pen, ((-85, 26, 1.1), (-20, 48, 0.8), (77, 42, 1.2), (90, 47, 0.6), (-92, -12, 0.7)))
    with pen.at((50, -34), 3):
        inked(_manhole_cover)(pen)
    with pen.at((-66, -30)):
        inked(_warning_sign)(pen)
    ring = pen.shape(ellipse(0, 1, across + 13, deep + 8), GOLD, 0, 1.3)
    with pen.inside(ring):
        for turn in range(0, 360, 30):
            wedge = points([(0, 0), rotated((99, 0), turn), rotated((99, 0), turn + 15)])
            pen.fill(wedge * (1, 0.4), TAR)
    hole = pen.shape(ellipse(0, 0, across, deep), EARTH, 0, 1.3)
    with pen.inside(hole):
        for course in range(1, 4):
            pen.stroke(ellipse(0, course * 8, across, deep), 1.4, TAR)
            for x in range(-60 + course % 2 * 10, 61, 20):
                y = course * 8 - deep * (1 - (x / across) ** 2) ** 0.5
                pen.stroke([(x, y - 8), (x, y)], 1.2, TAR, closed=False)
        for y in (-15, -5):
            tube(pen, [(4, y - 2), (6, y + 2), (26, y + 3), (28, y - 1)], 2.2, STEEL)
        pen.fill(hole, linear((0, -deep), (0, 8), (0, ABYSS, 0.1), (1, ABYSS, 1)))


def _cutting(pen: Pen) -> None:
    """The trench's far side, which goes down into the dark."""
    cut = rectangle(-TRENCH_TILE, TRENCH_FAR, 3 * TRENCH_TILE, TRENCH_NEAR - TRENCH_FAR)
    pen.fill(cut, EARTH.base)
    for start in (-TRENCH_TILE, 0, TRENCH_TILE):
        with pen.at((start, TRENCH_FAR)):
            pen.fill("M0,0 L80,0 80,8 66,11 51,7 34,12 17,7 0,8Z", TAR)
            pen.brush("M0,17 Q20,13 40,17 Q60,21 80,17", 3, EARTH.shadow, ends=(1, 1))
            for x, y, size in ((12, 15, 4), (47, 19, 5), (68, 14, 3), (30, 38, 6)):
                pen.shape(ellipse(x, y, size, size * 0.65), STONE, 1.5, 0.6)
    tube(pen, [(-20, -9), (TRENCH_TILE + 20, -9)], 8, TEAL)
    pen.shape(rounded(56, -15.5, 7, 13, 1.5), TEAL, 2, 0.8)
    pen.fill(cut, linear((0, TRENCH_FAR), (0, 10), (0, ABYSS, 0), (0.5, ABYSS, 0.4), (1, ABYSS, 1)))


def _dig(pen: Pen, patch: Region, hole: Region) -> None:
    _patch(pen, patch)
    pen.stroke(hole, 9, LIP)
    pen.stroke(hole, 3)
    with pen.inside(hole):
        _cutting(pen)


def _tape(pen: Pen, end: float) -> None:
    """Strung behind the trench, from one bollard to the other."""
    warning_tape(pen, rectangle(-40, TRENCH_FAR - 42, 40 + end, 7))


def _trench_middle(pen: Pen) -> None:
    hole = rectangle(-40, TRENCH_FAR, 2 * TRENCH_TILE, TRENCH_NEAR - TRENCH_FAR)
    _dig(pen, rectangle(-40, -45, 2 * TRENCH_TILE, 130), hole)
    for x in (8, 33, 66):
        pen.brush(
            [(x, TRENCH_NEAR), (x + 4, TRENCH_NEAR + 5), (x - 1, TRENCH_NEAR + 11)],
            2.2,
            TAR,
            ends=(1, 0),
        )
    _rubble(pen, _RUBBLE)
    _tape(pen, TRENCH_TILE + 40)


def _bollard(pen: Pen) -> None:
    pen.shape(rounded(-11, -5, 22, 6), ORANGE, 2)
    pen.shape(rounded(-5, -50, 10, 46), ORANGE, 3, 1.1)
    for y in (-42, -26):
        pen.shape(rectangle(-5, y, 10, 8), IVORY, 3, 0)
    pen.shape(ellipse(0, -56, 7.5), GOLD, 2, highlights=[ellipse(1.5, -57.5, 3.6)])


def _trench_bank(pen: Pen) -> None:
    """The ground to the right of the pit, whose edge is at x = 0."""
    _dig(pen, _BANK_PATCH, _BANK_HOLE)
    for fissure in ("M6,-8 L20,-12 26,-7 40,-12", "M16,30 L27,38 24,46 40,58"):
        pen.brush(fissure, 2.2, TAR, ends=(1, 0))
    _rubble(pen, ((35, 22, 1.2), (46, 28, 0.6), (13, 54, 0.9), (28, -20, 0.7)))
    _tape(pen, 20)
    with pen.at((20, TRENCH_FAR + 1)):
        pen.glow((0, -56), 24, GOLD.base, 0.8)
        inked(_bollard)(pen)


def _left_bank(pen: Pen) -> None:
    with pen.at((0, 0), stretch=(-1, 1)):
        _trench_bank(pen)


def with_front(
    name: str, sketch: Sketch, left: int, right: int, near: Region
) -> dict[str, Picture]:
    def front(pen: Pen) -> None:
        with pen.layer():
            sketch(pen)
            with pen.outside(near):
                pen.wash(INK, blend="DstOut")

    room = Bounds(left, -124, right, ROAD_FOOT)
    return {name: render(sketch, room), f"{name}_front": render(front, room)}


def clips() -> dict[str, Picture]:
    across, deep = MANHOLE
    lip = [(x, max(FRONT_TOP, y)) for x, y in ellipse(0, 0, across, deep)[:25]]
    round_lip = points([(200, FRONT_TOP), *lip, (-200, FRONT_TOP), (-200, 200), (200, 200)])
    bank = points("M0,29 L15,29 9,21 11,12 6,5 99,5 99,99 0,99Z")
    return {
        **with_front("manhole", _manhole, -122, 122, round_lip),
        **with_front("trench_left", _left_bank, -TRENCH_BANK, 0, bank * (-1, 1)),
        **with_front(
            "trench_middle",
            _trench_middle,
            0,
            TRENCH_TILE,
            rectangle(0, TRENCH_NEAR - 1, TRENCH_TILE, 99),
        ),
        **with_front("trench_right", _trench_bank, 0, TRENCH_BANK, bank),
    }
