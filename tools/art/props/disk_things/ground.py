"""The Disk's terrain: unallocated space, a block of data, and progress bars to stand on."""

from functools import partial

from tools.art.cast.double.head import CYAN, GLASS, MAGENTA
from tools.art.ink.color import INK, WHITE, linear
from tools.art.ink.geometry import rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.disk_things.parts import PANEL
from tools.art.props.effects.materials import BLUE
from tools.art.props.terrain.pits import ABYSS, FRONT_TOP, ROAD_FOOT
from tools.art.props.terrain.platforms import TILE, span_pieces
from tools.art.props.terrain.walls import wall
from tools.art.sheet import Reel

_FAR, _RIM, _SIDE, _CELL = -50, 20, 12, 10


def _depths(pen: Pen, top: float) -> None:
    fade = linear((0, top), (0, ROAD_FOOT - 16), (0, ABYSS, 0), (1, ABYSS))
    pen.fill(rectangle(-TILE, top, 3 * TILE, ROAD_FOOT - top), fade)


def _nothing(pen: Pen) -> None:
    pen.fill(rectangle(-TILE, _FAR, 3 * TILE, ROAD_FOOT - _FAR), ABYSS)
    for row in range(5):
        for x in range(-TILE + row % 2 * _CELL, 2 * TILE, 2 * _CELL):
            pen.fill(rectangle(x, _FAR + row * _CELL, _CELL, _CELL), MAGENTA.base, 0.55**row)


def _edge(pen: Pen, side: int, front: bool) -> None:
    top = FRONT_TOP if front else _FAR
    with pen.at((0, 0), stretch=(side, 1)):
        with pen.inside(rectangle(-_SIDE, top, _SIDE + 2, 130)):
            (partial(_depths, top=FRONT_TOP) if front else _nothing)(pen)
        with pen.inside(rectangle(0, top, _RIM, 130)):
            pen.fill(rectangle(0, _FAR, _RIM, 130), INK)
            for row, y in enumerate(range(_FAR, ROAD_FOOT, _CELL)):
                pen.fill(rectangle(row % 2 * _CELL, y, _CELL, _CELL), MAGENTA.base)
            pen.fill(rectangle(0, _FAR, 2.5, 130), WHITE)


def _block(pen: Pen) -> None:
    pen.shape(rounded(1, -109, 138, 109, 4), BLUE, 6, 1.4, highlights=[rectangle(0, -109, 140, 8)])
    pen.shape(rounded(11, -94, 118, 80, 3), GLASS, 0, 0.7)
    letter(pen, "C0 FF EE\nDE CA FF\n0F F1 CE", (70, -54), 21, CYAN.base, face="reading")


def _progress_bar(pen: Pen, left: float, right: float) -> None:
    pen.shape(rounded(left, 1.5, right - left, 24, 4), PANEL, 3, 1.2)
    well = rounded(left + 4, 6, right - left - 8, 14, 2)
    with pen.inside(pen.shape(well, GLASS, 0, 0.5)):
        for x in range(-TILE + 1, TILE if right > TILE else 10, 10):
            pen.shape(rectangle(x, 8, 8, 10), TOXIC, 2.5, 0)


def _dotted_line(pen: Pen) -> None:
    pen.fill(rectangle(-1.5, 16, 3, 8), CYAN.base)


def clips() -> dict[str, Reel | Picture]:
    middle = Bounds(0, _FAR, TILE, ROAD_FOOT)
    edges = {
        "left": (-1, Bounds(-_RIM, _FAR, _SIDE, ROAD_FOOT)),
        "right": (1, Bounds(-_SIDE, _FAR, _RIM, ROAD_FOOT)),
    }
    return {
        "void_middle": render(_nothing, middle),
        "void_middle_front": render(partial(_depths, top=FRONT_TOP), middle),
        **{
            f"void_{name}{layer}": render(partial(_edge, side=side, front=bool(layer)), bounds)
            for name, (side, bounds) in edges.items()
            for layer in ("", "_front")
        },
        "data_block": wall(_block, 140, 110),
        **span_pieces("progress_bar", _progress_bar, _dotted_line, foot=30),
    }
