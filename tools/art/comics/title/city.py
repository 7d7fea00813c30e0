"""The skyline, as silhouettes."""

from random import Random
from typing import NamedTuple

from tools.art.comics.title.sky import HEIGHT, WIDTH
from tools.art.ink.color import Color, linear
from tools.art.ink.geometry import rectangle, shifted, union
from tools.art.ink.pen import Pen

WINDOW = "#ffcf7a"

# What stands on a roof, with (0, 0) at its middle.
_ROOFTOPS = (
    "M-14,1 L-14,-10 14,-10 14,1Z",
    "M-15,1 L-15,-9 -8,-9 -8,-19 -1.5,-19 0,-48 1.5,-19 8,-19 8,-9 15,-9 15,1Z",
    "M-9,1 L-7,-8 -9,-8 -9,-22 0,-29 9,-22 9,-8 7,-8 9,1 6,1 4,-8 -4,-8 -6,1Z",
    "M-17,1 L0,-22 17,1Z",
    "M4,1 L4,-6 9,-6 9,-30 11,-30 11,-6 16,-6 16,1Z",
    "M-16,1 L-16,-5 -4,-5 -4,1Z",
)


class Row(NamedTuple):
    """One rank of buildings."""

    roofs: tuple[float, float]
    """The highest and the lowest roof."""
    wall: Color
    haze: Color
    rim: Color
    lit: float
    """How bright the windows are, from 0 to 1."""


def skyline(pen: Pen, row: Row) -> None:
    random = Random(str(row.roofs))
    highest, lowest = row.roofs
    wall = linear((0, highest), (0, lowest + 90), (0.3, row.wall), (1, row.haze))
    left = -20
    while left < WIDTH:
        width, roof = random.randrange(38, 84, 9), round(random.uniform(highest, lowest))
        rooftop = shifted(random.choice(_ROOFTOPS), (left + width / 2, roof))
        building = union(rectangle(left, roof, width + 1, HEIGHT), rooftop)
        pen.fill(building, wall)
        pen.rim_light(building, row.rim, (0, 2))
        _windows(pen, random, (left, roof), width, row.lit)
        left += width


def _windows(pen: Pen, random: Random, corner: tuple[int, int], width: int, lit: float) -> None:
    left, roof = corner
    for y in range(roof + 10, HEIGHT, 13):
        for x in range(left + 7, left + width - 6, 9):
            if random.random() < 0.2:
                pen.fill(rectangle(x, y, 4, 6), WINDOW, lit * random.uniform(0.4, 1))
