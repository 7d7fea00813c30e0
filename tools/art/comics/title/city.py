"""The skyline and Dr. X's tower, as silhouettes."""

from random import Random
from typing import NamedTuple

from tools.art.comics.title.sky import HEIGHT, WIDTH
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import Point, Region, rectangle, shifted, union
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen

WINDOW = "#ffcf7a"

_TOWER = (
    "M-44,40 L-36,0 -17,-54 -21,-54 -21,-57 -16,-57 -11,-110 -15,-110 -15,-113 -11,-116 -27,-128"
    " -31,-144 -24,-162 -20,-150 -3,-154 0,-194 3,-154 20,-150 24,-162 31,-144 27,-128 11,-116"
    " 15,-113 15,-110 11,-110 16,-57 21,-57 21,-54 17,-54 36,0 44,40Z"
)
_SKYSCRAPER = (
    "M-44,-1 L44,-1 44,7 36,10 36,24 46,24 46,70 56,70 56,400 -56,400 -56,70 -46,70 -46,24"
    " -36,24 -36,10 -44,7Z"
)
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
        _rim_light(pen, building, row.rim, (0, 2))
        _windows(pen, random, (left, roof), width, row.lit)
        left += width


def skyscraper(pen: Pen, row: Row) -> None:
    """A lone, stepped building with the middle of its roof at (0, 0)."""
    pen.fill(_SKYSCRAPER, row.wall)
    _rim_light(pen, _SKYSCRAPER, row.rim, (2.5, 2.5))
    _windows(pen, Random("skyscraper"), (-42, 22), 86, row.lit)


def tower(pen: Pen, foot: Point, scale: float, wall: Color, rim: Color, lit: float) -> None:
    with pen.at(foot, scale=scale):
        pen.fill(_TOWER, wall)
        _rim_light(pen, _TOWER, rim, (-1.2, 0.5))
        green = mix(wall, TOXIC.base, lit)
        for y in range(-104, -10, 9):
            pen.fill(rectangle(-4, y, 8, 1.4), green, 0.7)
        pen.glow((0, -137), 48, TOXIC.base, 0.55 * lit)
        for side in (-1, 1):
            pen.brush([(-9 * side, -147), (9 * side, -127)], 4.5 * scale, green, ends=(0.6, 0.6))


def _windows(pen: Pen, random: Random, corner: tuple[int, int], width: int, lit: float) -> None:
    left, roof = corner
    for y in range(roof + 10, HEIGHT, 13):
        for x in range(left + 7, left + width - 6, 9):
            if random.random() < 0.2:
                pen.fill(rectangle(x, y, 4, 6), WINDOW, lit * random.uniform(0.4, 1))


def _rim_light(pen: Pen, form: Region, color: Color, away: Point) -> None:
    with pen.outside(shifted(form, away)):
        pen.fill(form, color)
