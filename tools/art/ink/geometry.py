"""Outlines as arrays of points. x runs right, y runs down, and angles are clockwise degrees."""

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
import skia
from numpy.typing import NDArray

Points = NDArray[np.float64]
Point = tuple[float, float] | Points
Outline = str | Points | Sequence[Point]
"""Points, or SVG path text with absolute M, L, Q and C commands and a single contour."""
Path: TypeAlias = skia.Path
Region: TypeAlias = Outline | Path

_DEGREE_OF = {"M": 1, "L": 1, "Q": 2, "C": 3}
_SAMPLES = np.linspace(0, 1, 15)[1:, None]


def vector(x: float, y: float) -> Points:
    return np.array((x, y), dtype=float)


def points(outline: Outline) -> Points:
    return _flatten(outline) if isinstance(outline, str) else np.asarray(outline, dtype=float)


@cache
def _flatten(text: str) -> Points:
    # Straight runs are sampled too, so that they bend when a rig warps them.
    trail: list[Points] = []
    for command, numbers in re.findall(r"([MLQC])([^MLQCZ]*)", text):
        given = np.array(re.findall(r"-?\d*\.?\d+", numbers), dtype=float).reshape(-1, 2)
        if command == "M":
            trail.append(given[0])
            given = given[1:]
        degree = _DEGREE_OF[command]
        for controls in given.reshape(-1, degree, 2):
            trail.extend(_bezier([trail[-1], *controls]))
    flat = np.array(trail)
    flat.flags.writeable = False
    return flat


def _bezier(controls: list[Points]) -> Points:
    degree = len(controls) - 1
    curve = np.zeros((len(_SAMPLES), 2))
    for index, control in enumerate(controls):
        weight = math.comb(degree, index) * (1 - _SAMPLES) ** (degree - index) * _SAMPLES**index
        curve += weight * control
    return curve


def path(region: Region, *, closed: bool = True) -> Path:
    if isinstance(region, skia.Path):
        return region
    polygon = skia.Path()
    polygon.addPoly([skia.Point(x, y) for x, y in points(region).tolist()], closed)
    return polygon


def union(first: Region, *others: Region) -> Path:
    whole = path(first)
    for other in others:
        whole = skia.Op(whole, path(other), skia.kUnion_PathOp)
    return whole


def shifted(region: Region, offset: Point) -> Path:
    moved = skia.Path(path(region))
    moved.offset(float(offset[0]), float(offset[1]))
    return moved


def ellipse(x: float, y: float, radius_x: float, radius_y: float | None = None) -> Points:
    turn = np.linspace(0, math.tau, 48, endpoint=False)
    height = radius_x if radius_y is None else radius_y
    return np.column_stack((x + radius_x * np.cos(turn), y + height * np.sin(turn)))


def rectangle(x: float, y: float, width: float, height: float) -> Points:
    return points([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def rounded(x: float, y: float, width: float, height: float, radius: float = 3) -> Path:
    outline = skia.Path()
    outline.addRoundRect(skia.Rect.MakeXYWH(x, y, width, height), radius, radius)
    return outline


def star(x: float, y: float, outer: float, inner: float, tips: int = 5, turn: float = 0) -> Points:
    corners = [
        rotated((0, -(inner if corner % 2 else outer)), turn + corner * 180 / tips)
        for corner in range(tips * 2)
    ]
    return points(corners) + vector(x, y)


def rotated(point: Point, degrees: float) -> Points:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return vector(point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos)


def heading(direction: Point) -> float:
    return math.degrees(math.atan2(direction[1], direction[0]))
