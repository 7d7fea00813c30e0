"""The pull: branches from all over the screen merge into his fists, and commits run down them."""

from functools import partial

import numpy as np

from tools.art.cast.scott.figure import BUILD
from tools.art.cast.scott.story.force_push import TRUNK
from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import Points, ellipse, heading, vector
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.props.super_scott.graph import BRANCH_COLORS, LIGHT, branch, commit
from tools.art.rig.cycles import phases
from tools.art.sheet import Reel

REACH = 600
DRAWINGS = 4
TICKS = 12
"""One haul, and one hit."""
_ROOT, _HEIGHT = TRUNK[0] * BUILD.scale - 44, TRUNK[1] * BUILD.scale
_COMMIT_SPACING, _GUST_SPACING = 190, 240
# For each colour, where the branch leaves the trunk, where it levels out, and its height there.
_BRANCHES = ((190, 300, _HEIGHT), (250, 420, -206), (210, 340, -36), (170, 390, -300))


def _course(fork: float, level: float, height: float) -> Points:
    x = np.linspace(_ROOT, REACH + 20, 80)
    along = np.clip((x - fork) / (level - fork), 0, 1)
    return np.column_stack((x, _HEIGHT + (height - _HEIGHT) * along**2 * (3 - 2 * along)))


def _on(course: Points, x: float) -> Points:
    return vector(x, float(np.interp(x, course[:, 0], course[:, 1])))


def _draught(pen: Pen, phase: float) -> None:
    """Air rushing in between the branches."""
    for index, height in enumerate((-8, -76, -160, -252, -322)):
        course = _course(150, 400, height)
        first = _ROOT + (0.43 * index - phase) % 1 * _GUST_SPACING
        for x in np.arange(first, REACH, _GUST_SPACING):
            gust = [_on(course, each) for each in np.linspace(x, x + 130, 12)]
            pen.brush(gust, 6, LIGHT.base, 0.6)


def _side(pen: Pen, phase: float) -> None:
    _draught(pen, phase)
    courses = [
        (_course(*each), color) for each, color in zip(_BRANCHES, BRANCH_COLORS, strict=True)
    ]
    for course, color in reversed(courses):
        branch(pen, course, color)
    for index, (course, color) in enumerate(courses):
        first = _ROOT + (0.37 * index - phase) % 1 * _COMMIT_SPACING
        for x in np.arange(first, REACH, _COMMIT_SPACING):
            size = float(np.interp(x, (_ROOT, _ROOT + 150), (0.3, 1)))
            place = _on(course, x)
            with pen.at(place, heading(_on(course, x + 30) - place), size):
                pen.fill("M0,-17 L84,0 0,17Z", color, 0.55)
                pen.brush("M22,-22 L78,-17", 3, WHITE)
                pen.brush("M22,22 L62,18", 3, WHITE)
            commit(pen, place, 17 * size, color)


def _draw(phase: float, pen: Pen) -> None:
    for ring in range(3):
        radius = 70 + (ring + 1 - phase) * 130
        alpha = float(np.interp(radius, (70, 150, 460), (0.2, 0.9, 0)))
        pen.stroke(ellipse(0, 0, radius, radius * 0.07), 4, LIGHT.base, alpha)
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)), pen.layer():
            _side(pen, phase + side / 4)
            stops = ((0, WHITE, 0), (0.07, WHITE, 1), (0.82, WHITE, 1), (1, WHITE, 0))
            pen.wash(linear((_ROOT, 0), (REACH, 0), *stops), blend="DstIn")


def clips() -> dict[str, Reel]:
    bounds = Bounds(-REACH, -330, REACH, 36)
    return {
        "blast": Reel(
            [render(partial(_draw, at), bounds, density=BROAD) for at in phases(DRAWINGS)], TICKS
        )
    }
