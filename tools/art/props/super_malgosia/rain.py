"""The `blast`: kitchenware pelts the ground on both sides of her."""

from typing import NamedTuple

from tools.art.cast.malgosia.hero.keys import WAKE, flash
from tools.art.ink.color import WHITE
from tools.art.ink.geometry import rectangle
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds
from tools.art.props.effects.timing import film_cycle
from tools.art.props.super_malgosia.kitchenware import WARE
from tools.art.sheet import Reel

_BOUNDS = Bounds(-620, -600, 620, 24)
_DRAWINGS = 8
_HOLD = 2
_HEIGHTS = (460, 368, 268, 158, 34, 84, 122, 136)
"""Of a piece in each drawing: it falls, lands and bounces."""
_LANDS_ON = 4
_SIZE = 1.22
_BOUNCE = 14
_TUMBLE = 24


class Lane(NamedTuple):
    x: float
    lead: int
    """How many drawings ahead of the loop its piece is."""
    size: float


_LANES = (
    Lane(-520, 1, 1.1), Lane(-436, 4, 1.15), Lane(-352, 7, 1), Lane(-272, 2, 1),
    Lane(-192, 5, 1.15), Lane(-112, 0, 0.95), Lane(124, 3, 1), Lane(200, 6, 1.15),
    Lane(280, 1, 1.1), Lane(360, 4, 1.15), Lane(440, 0, 1), Lane(520, 6, 1.1),
)  # fmt: skip


def clips() -> dict[str, Reel]:
    return {"blast": film_cycle(_rain, _BOUNDS, _DRAWINGS * _HOLD, _HOLD, density=BROAD)}


def _rain(pen: Pen, phase: float) -> None:
    for index, lane in enumerate(_LANES):
        step = (round(phase * _DRAWINGS) + lane.lead) % _DRAWINGS
        since, way = step - _LANDS_ON, 1 if index % 2 else -1
        x, y = lane.x + way * _BOUNCE * max(since, 0), -_HEIGHTS[step]
        if since <= 0:
            _fall_lines(pen, x, y)
        if since in (0, 1):
            _clang(pen, lane.x, 1 - 0.4 * since)
        size = _SIZE * lane.size * (0.7 if step == _DRAWINGS - 1 else 1)
        squash = (1.2, 0.8) if since == 0 else (1, 1)
        with pen.at((x, y), stretch=squash), pen.at((0, 0), way * _TUMBLE * since, size):
            WARE[index % len(WARE)](pen)


def _fall_lines(pen: Pen, x: float, y: float) -> None:
    for across, length, color in ((-24, 100, WAKE), (0, 138, WHITE), (24, 116, WAKE)):
        pen.brush([(x + across, y - length), (x + across, y - 20)], 4, color, ends=(0, 1))


def _clang(pen: Pen, x: float, size: float) -> None:
    with pen.inside(rectangle(x - 100, -100, 200, 110)):
        flash((x, -8), 90 * size)(pen)
