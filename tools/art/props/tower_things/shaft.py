"""An open service shaft of any width, cut through the floor to the foot of the screen."""

from functools import partial

from tools.art.ink.color import linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import stripes, warning_tape
from tools.art.props.terrain.pits import ABYSS, FRONT_TOP, ROAD_FOOT
from tools.art.sheet import Reel

_FAR, _SILL = -50, 9
_TILE = 40
_RIM, _SIDE = 20, 12


def _gloom(pen: Pen, top: float) -> None:
    fade = linear((0, top), (0, ROAD_FOOT - 16), (0, ABYSS, 0), (1, ABYSS))
    pen.fill(rectangle(-_TILE, top, 3 * _TILE, ROAD_FOOT - top), fade)


def _back_wall(pen: Pen) -> None:
    pen.fill(rectangle(-_TILE, _FAR, 3 * _TILE, ROAD_FOOT - _FAR), "#241c40")
    for y in (-22, -4, 12, 26, 38):
        pen.fill(rectangle(-_TILE, y, 3 * _TILE, 2), ABYSS)
    pen.fill(rectangle(19, _FAR, 3, 110), ABYSS)
    pen.glow((20, -13), 15, RED.base, 0.8)
    pen.fill(ellipse(20, -13, 2.4), RED.light)
    _gloom(pen, _FAR)
    warning_tape(pen, rectangle(-_TILE, _FAR, 3 * _TILE, _SILL))


def _rim(pen: Pen) -> None:
    """The floor's edge on the right of the shaft, which ends at x = 0."""
    pen.shape(rectangle(1, _FAR, _RIM - 2, 130), STEEL, 0, 1.1)
    pen.shape(rectangle(5, _FAR, _RIM - 6, 130), GOLD, 0, 0.9)
    with pen.at((0, 0), 90):
        stripes(pen, rectangle(_FAR, 1 - _RIM, 130, _RIM - 6), CHARCOAL, 20, 0.7)


def _edge(pen: Pen, side: int, front: bool) -> None:
    with pen.at((0, 0), stretch=(side, 1)):
        with pen.inside(rectangle(-_SIDE, _FAR - 2, _SIDE + 2, 130)):
            if front:
                _gloom(pen, FRONT_TOP)
            else:
                _back_wall(pen)
                pen.fill([(2, _FAR + _SILL), (-_SIDE, -10), (-_SIDE, 80), (2, 80)], ABYSS, 0.7)
        with pen.inside(rectangle(-1, FRONT_TOP if front else _FAR - 2, _RIM + 2, 130)):
            _rim(pen)


def clips() -> dict[str, Reel | Picture]:
    top = _FAR - 2
    middle = Bounds(0, top, _TILE, ROAD_FOOT)
    edges = {
        "left": (-1, Bounds(-_RIM, top, _SIDE, ROAD_FOOT)),
        "right": (1, Bounds(-_SIDE, top, _RIM, ROAD_FOOT)),
    }
    return {
        "shaft_middle": render(_back_wall, middle),
        "shaft_middle_front": render(partial(_gloom, top=FRONT_TOP), middle),
        **{
            f"shaft_{name}{layer}": render(partial(_edge, side=side, front=bool(layer)), bounds)
            for name, (side, bounds) in edges.items()
            for layer in ("", "_front")
        },
    }
