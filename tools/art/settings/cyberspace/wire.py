"""Lit lines, boxes and patterns, of which everything inside the Disk is made."""

import numpy as np

from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import Point, Region, ellipse, path, points, rectangle, rotated, rounded
from tools.art.ink.lettering import Face
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted

VOID = "#08061a"
MISSING = "#e028c0"
"""The colour of a texture that was not found."""


def wire(
    easel: Easel, line: Region, color: Color, width: float = 1.2, *, closed: bool = False
) -> None:
    with easel.lit():
        easel.stroke(line, width, color, closed=closed)


def facet(easel: Easel, corners: Region, color: Color, tint: float = 0.14) -> None:
    """A dark polygon with lit edges. It hides the lit lines behind it."""
    with easel.lit():
        easel.fill(corners, mix(VOID, color, tint))
        easel.stroke(corners, 1.2, color)


def cuboid(easel: Easel, area: tuple[float, float, float, float], color: Color) -> None:
    """`area` is the x, y, width and height of its front."""
    x, y, width, height = area
    deep = np.array((0.3, -0.2)) * min(width, 70)
    front = rectangle(x, y, width, height)
    facet(easel, [front[0], front[0] + deep, front[1] + deep, front[1]], color, 0.42)
    facet(easel, [front[1], front[1] + deep, front[2] + deep, front[2]], color, 0.26)
    facet(easel, front, color)


def gem(easel: Easel, centre: Point, radius: float, color: Color, sides: int = 7) -> None:
    """A ball with too few polygons."""
    turn = easel.between(0, 60)
    rim = [
        rotated((radius * easel.between(0.85, 1.1), 0), turn + n * 360 / sides) + centre
        for n in range(sides)
    ]
    peak = points([centre])[0] + (radius * 0.2, -radius * 0.2)
    for index, corner in enumerate(rim):
        tint = 0.2 + 0.2 * (corner[0] - centre[0] - corner[1] + centre[1]) / radius / 1.5
        facet(easel, [peak, rim[index - 1], corner], color, max(0.05, tint))


def checkered(easel: Easel, region: Region, cell: float = 12, color: Color = MISSING) -> None:
    area = path(region).getBounds()
    with easel.inside(region):
        easel.fill(region, VOID)
        for row, y in enumerate(np.arange(area.top(), area.bottom(), cell)):
            for x in np.arange(area.left() + row % 2 * cell, area.right(), 2 * cell):
                easel.fill(rectangle(x, y, cell, cell), color)


def traces(easel: Easel, area: tuple[float, float, float, float], count: int, color: Color) -> None:
    """The tracks of a circuit board, which climb from the foot of `area` to a pad each."""
    left, top, width, height = area
    for index in range(count):
        x, foot = left + width * (index + 0.5) / count, top + height
        knee, jog = foot - height * easel.between(0.15, 0.5), easel.random.choice((-12, 12))
        end = knee - 12 - height * easel.between(0.1, 0.42)
        easel.stroke(
            [(x, foot), (x, knee), (x + jog, knee - 12), (x + jog, end)], 1.6, color, closed=False
        )
        easel.stroke(ellipse(x + jog, end - 3, 3), 1.6, color)


def readout(
    easel: Easel, text: str, centre: Point, size: Point, color: Color, face: Face = "reading"
) -> None:
    """A pane of glowing words that hangs in the air."""
    (x, y), (width, height) = centre, size
    pane = rounded(x - width / 2, y - height / 2, width, height, 3)
    lines = text.count("\n") + 1
    glass = linear(
        (0, y - height / 2),
        (0, y + height / 2),
        (0, mix(VOID, color, 0.24)),
        (1, mix(VOID, color, 0.08)),
    )
    with easel.lit():
        easel.fill(pane, glass)
        easel.stroke(pane, 1.2, mix(VOID, color, 0.7))
        words = fitted(text, centre, (height - 10) / lines / 1.15, width - 16, face)
        easel.fill(words, mix(color, WHITE, 0.2))
