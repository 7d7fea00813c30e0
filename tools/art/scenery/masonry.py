"""Walls and roofs, with every brick, board and shingle varied."""

from collections.abc import Iterator

import numpy as np

from tools.art.ink.color import WHITE, Color, linear
from tools.art.ink.geometry import Outline, Region, path, points, rectangle, shifted
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import RIM_LIGHT, Easel, darker

TRIM = "#c3a8c4"
DULL_TRIM = "#a890b6"


def bricks(easel: Easel, region: Region, color: Color, length: float = 12) -> None:
    height = length * 5 / 12
    easel.fill(region, darker(color, 0.22))
    with easel.inside(region):
        for x, y in _courses(region, length, height):
            easel.fill(rectangle(x, y, length - 1, height - 1), easel.varied(color, 0.27))
    _weather(easel, region)


def siding(easel: Easel, region: Region, color: Color) -> None:
    left, top, right, bottom = path(region).getBounds()
    easel.fill(region, color)
    with easel.inside(region):
        for y in np.arange(top, bottom, 7):
            easel.fill(rectangle(left, y, right - left, 7), easel.varied(color, 0.06, WHITE))
            easel.line((left, y), (right, y), alpha=0.42)
            joint = easel.between(left, right)
            easel.line((joint, y), (joint, y + 7), 0.7, alpha=0.3)
            glint = joint + easel.between(0, 40)
            easel.line((joint - 20, y + 1.3), (glint, y + 1.3), 0.7, "#ffd0d0", 0.2)
    _weather(easel, region)


def stucco(easel: Easel, region: Region, color: Color) -> None:
    left, top, right, bottom = path(region).getBounds()
    easel.fill(region, color)
    with easel.inside(region):
        for _ in range(round((right - left) * (bottom - top) / 70)):
            x, y = easel.between(left, right), easel.between(top, bottom)
            fleck = easel.varied(color, 0.22, "#ffd0d0")
            easel.line((x, y), (x + easel.between(1, 6), y), 1, fleck)
    _weather(easel, region)


def roof(easel: Easel, outline: Outline, color: Color) -> None:
    """A shingled slope. The outline's second and third corners are the ends of its ridge."""
    _, top, _, bottom = path(outline).getBounds()
    easel.fill(shifted(outline, (0, 13)), NIGHT, 0.4, blend="SrcATop")
    easel.block(shifted(outline, (0, 4)), DULL_TRIM)
    easel.fill(outline, darker(color, 0.5))
    with easel.inside(outline):
        for x, y in _courses(outline, 12, 6):
            shingle = rectangle(x, y, 11.3, easel.between(4.6, 5.6))
            easel.fill(shingle, easel.varied(color, 0.2, "#c2709a"))
    easel.fill(outline, linear((0, top), (0, bottom), (0, "#ff8a80", 0.3), (0.6, "#ff8a80", 0)))
    easel.stroke(outline, 1.3, NIGHT)
    corners = points(outline)
    easel.line(corners[1], corners[2], 1.6, RIM_LIGHT)


def verge(easel: Easel, profile: Outline, color: Color) -> None:
    """The edge of a roof seen end on, running from the left eave over the top to the right."""
    edge = points(profile)
    back = edge[::-1]
    down = np.array((0, 1))
    easel.fill(np.concatenate((edge, back + down * 20)), NIGHT, 0.42, blend="SrcATop")
    easel.block(np.concatenate((edge, back + down * 7)), TRIM)
    easel.block(np.concatenate((edge - down * 4, back)), color)
    easel.stroke(edge[len(edge) // 2 :] - down * 4, 1.5, RIM_LIGHT, closed=False)


def chimney(easel: Easel, x: float, top: float, height: float = 60) -> None:
    bricks(easel, rectangle(x - 11, top, 22, height), "#7c3f58")
    easel.box(x - 5, top - 11, 9, 8, "#7c3f58")
    easel.box(x - 14, top - 4, 28, 6, "#8c6c90")


def _courses(region: Region, length: float, height: float) -> Iterator[tuple[float, float]]:
    left, top, right, bottom = path(region).getBounds()
    for course, y in enumerate(np.arange(top, bottom, height)):
        for x in np.arange(left - course % 2 * length / 2, right, length):
            yield float(x), float(y)


def _weather(easel: Easel, wall: Region) -> None:
    _, top, _, bottom = path(wall).getBounds()
    easel.fill(wall, linear((0, top), (0, bottom), (0, NIGHT, 0), (1, NIGHT, 0.4)))
    easel.stroke(wall, 1.3, NIGHT)
