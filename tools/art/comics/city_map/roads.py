"""The streets, railways, motorways and ferry between the stages."""

from collections.abc import Mapping

import numpy as np

from scottfu.data.media.city_map import CityMap
from tools.art.ink.color import INK, WHITE, Color, Tone
from tools.art.ink.geometry import Point, Points, ellipse, heading, points, rectangle, vector
from tools.art.ink.palette import GOLD, IVORY, LEATHER, NIGHT, STEEL
from tools.art.ink.pen import Pen

Way = tuple[str, str]
"""The levels at a road's start and end."""

TRAIN, HIGHWAY, DOCKS = "story_3_train", "story_7_highway", "story_8_docks"
_SAMPLES = 200


def lines(city: CityMap) -> dict[Way, Points]:
    return {
        (start, end): points([city.along(start, end, n / _SAMPLES) for n in range(_SAMPLES + 1)])
        for start, place in city.places.items()
        for end in place.roads
    }


def draw_roads(pen: Pen, ways: Mapping[Way, Points]) -> None:
    # Motorways go last, so that they fly over the railway.
    for way, line in sorted(ways.items(), key=lambda each: HIGHWAY in each[0]):
        if way[0] == DOCKS:
            _dashes(pen, line, 20, (11, 5), WHITE)
        elif TRAIN in way:
            _railway(pen, line)
        elif HIGHWAY in way:
            _paved(pen, line, 26, "#48d8ff", "#28306c")
        else:
            _paved(pen, line, 22, "#d0b8e8", "#584c88")


def draw_junction(pen: Pen, spot: Point) -> None:
    x, y = spot
    pen.shape(ellipse(x, y, 25, 18), IVORY.toward(NIGHT, 0.3), 4, 2)
    pen.shape(ellipse(x, y - 1, 16, 11), Tone.flat(NIGHT), 0)


def spaced(line: Points, pitch: float) -> list[tuple[Points, float]]:
    """Places at even distances along a line, each with its heading."""
    steps = np.diff(line, axis=0)
    travelled = np.cumsum(np.linalg.norm(steps, axis=1))
    found = np.searchsorted(travelled, np.arange(pitch / 2, travelled[-1], pitch))
    return [(line[index], heading(steps[index])) for index in found]


def _paved(pen: Pen, line: Points, width: float, kerb: Color, tar: Color) -> None:
    pen.stroke(line + vector(0, 6), width + 8, INK, 0.5, closed=False)
    for extra, color in ((6, INK), (0, kerb), (-5, tar)):
        pen.stroke(line, width + extra, color, closed=False)
    _dashes(pen, line, 18, (8, 2), GOLD.light)


def _railway(pen: Pen, line: Points) -> None:
    for width, color in ((28, INK), (23, "#5c4468")):
        pen.stroke(line, width, color, closed=False)
    _dashes(pen, line, 9, (4, 21), LEATHER.light)
    with pen.layer():
        pen.stroke(line, 14, STEEL.base, closed=False)
        with pen.layer(blend="DstOut"):
            pen.stroke(line, 9, closed=False)


def _dashes(pen: Pen, line: Points, pitch: float, size: tuple[int, int], color: Color) -> None:
    for place, turn in spaced(line, pitch):
        with pen.at(place, turn):
            pen.fill(rectangle(-size[0] / 2, -size[1] / 2, *size), color)
