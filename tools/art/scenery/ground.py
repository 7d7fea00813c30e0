"""What lies underfoot. Each function covers an `area`; draw a tile of it `with easel.wrapped`."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.art.ink.color import INK, Color, linear
from tools.art.ink.geometry import Point, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel

SLANT = 0.55
"""A line that runs toward the viewer moves this far left for each unit that it moves down."""


def scatter(easel: Easel, area: Bounds, count: int) -> list[Point]:
    """Random places, farthest first."""
    places = [
        (easel.between(area.left, area.right), easel.between(area.top, area.bottom))
        for _ in range(count)
    ]
    return sorted(places, key=lambda place: place[1])


def band(easel: Easel, top: float, bottom: float, far: Color, near: Color) -> None:
    """A base coat across the whole picture. It needs no wrapping."""
    coat = linear((0, top), (0, bottom), (0, far), (1, near))
    easel.fill(rectangle(-5000, top, 10000, bottom - top + 1), coat)


def grit(easel: Easel, area: Bounds, count: int, colors: Sequence[Color]) -> None:
    for x, y in scatter(easel, area, count):
        end, width = (x + easel.between(0.3, 2.4), y), easel.between(0.5, 1.2)
        easel.line((x, y), end, width, easel.random.choice(colors), easel.between(0.12, 0.36))


def pebbles(easel: Easel, area: Bounds, count: int, colors: Sequence[Color], size: float) -> None:
    for x, y in scatter(easel, area, count):
        radius = size * easel.between(0.4, 1)
        easel.fill(ellipse(x - 0.6, y + radius * 0.4, radius * 1.1, radius * 0.55), NIGHT, 0.35)
        easel.fill(ellipse(x, y, radius, radius * 0.55), easel.random.choice(colors))


def tufts(easel: Easel, area: Bounds, count: int, colors: Sequence[Color], height: float) -> None:
    for x, y in scatter(easel, area, count):
        color = easel.random.choice(colors)
        for side in (-1, 0, 1):
            root, tall = x + side * 1.6, height * easel.between(0.5, 1)
            tip = (root + side * tall * 0.35 + easel.between(-1.5, 1.5), y - tall)
            easel.fill([(root - 1.1, y), tip, (root + 1.1, y)], color)


def flowers(easel: Easel, area: Bounds, count: int, colors: Sequence[Color], size: float) -> None:
    for x, y in scatter(easel, area, count):
        color = easel.random.choice(colors)
        for turn in np.linspace(0, 2 * np.pi, 5, endpoint=False) + easel.between(0, 1):
            petal = ellipse(x + np.cos(turn) * size, y + np.sin(turn) * size * 0.8, size * 0.7)
            easel.fill(petal, color)
        easel.fill(ellipse(x, y, size * 0.5), "#f0b040")


def flagstones(
    easel: Easel, width: float, courses: Sequence[float], count: int, shine: Color
) -> None:
    """`count` slabs across a tile, in staggered rows between the heights in `courses`."""
    length = width / count
    for row, (top, bottom) in enumerate(pairwise(courses)):
        lean = (bottom - top) * SLANT
        for left in (np.arange(count) + row * 0.37 % 1) * length:
            right = left + length
            slab = [(left, top), (right, top), (right - lean, bottom), (left - lean, bottom)]
            easel.fill(slab, easel.random.choice((shine, NIGHT)), easel.between(0, 0.13))
            easel.stroke(slab, 1.1, NIGHT, 0.45)
            glint = (right - easel.between(3, length / 2), top + 1.5)
            easel.line((left + 3, top + 1.5), glint, 0.9, shine, 0.35)
            if easel.random.random() < 0.09:
                x = easel.between(left + 10, right - 10)
                crack = [(x + easel.between(-9, 9), y) for y in np.linspace(top, bottom, 4)]
                easel.brush(crack, 1.2, NIGHT, 0.5)


def kerb(easel: Easel, width: float, top: float, count: int, stone: Color, face: Color) -> None:
    for left in np.arange(count) * width / count:
        easel.box(left, top, width / count, 5, easel.varied(stone, 0.15), 0.8)
        easel.box(left, top + 5, width / count, 8, face, 0.8)


def vignette(easel: Easel) -> None:
    """Darkens the ground in front of the fighters."""
    easel.wash(linear((0, 492), (0, SCREEN_HEIGHT), (0, INK, 0), (1, INK, 0.42)))
