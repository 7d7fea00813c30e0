"""Marks of speed and pain for `Pose.behind` and `Pose.in_front`, in pose space."""

import math

import numpy as np

from tools.art.ink.color import WHITE, Color, Tone, linear
from tools.art.ink.geometry import Outline, Point, heading, points, rotated, star, vector
from tools.art.ink.palette import GOLD
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing, Pair

SMEAR = "#ffe27a"
"""The colour of an enemy's swing."""
WATER = Tone("#d8f6ff", "#6cc0f0", WHITE)


def crescent(
    centre: Point,
    radius: float,
    sweep: Pair,
    width: float,
    color: Color = WHITE,
    alpha: float = 1,
    flatten: float = 1,
) -> Drawing:
    """The path of a swing, from nothing at the first angle of `sweep` to `width` at the second."""
    along = np.linspace(0, 1, 30)
    angles = np.radians(sweep[0] + (sweep[1] - sweep[0]) * along)
    rays = np.column_stack((np.cos(angles), np.sin(angles) * flatten))
    inner = rays * (radius - width * along[:, None] ** 1.8)
    outline = np.concatenate((rays * radius, inner[::-1])) + centre
    return lambda pen: pen.fill(outline, color, alpha)


def streak(tail: Point, head: Point, width: float, color: Color, alpha: float = 0.9) -> Drawing:
    """The ragged, fading wake of a straight blow."""
    wake = points(
        "M0,-.3 Q.5,-.4 .82,-.5 C1.06,-.5 1.06,.5 .82,.5 Q.5,.42 .15,.4"
        " L.45,.22 .05,.12 .4,-.04 .1,-.14 .35,-.24Z"
    )
    length = math.dist(tail, head)

    def draw(pen: Pen) -> None:
        with pen.at(tail, heading(vector(*head) - tail)):
            fade = linear((0, 0), (length, 0), (0, color, 0), (0.7, color, alpha))
            pen.fill(wake * (length, width), fade)

    return draw


def speed_lines(
    *lines: Outline, width: float = 2, color: Color = WHITE, alpha: float = 0.9
) -> Drawing:
    def draw(pen: Pen) -> None:
        for line in lines:
            pen.brush(line, width, color, alpha)

    return draw


def sweat(
    centre: Point, distance: float, angles: tuple[float, ...] = (-150, -115, -80), size: float = 1
) -> Drawing:
    def draw(pen: Pen) -> None:
        for angle in angles:
            with pen.at(rotated((distance, 0), angle) + centre, angle, size):
                pen.shape("M-6,0 Q4,-5 5,0 Q4,5 -6,0Z", WATER, 1, 0.5)

    return draw


def dizzy_stars(centre: Point, phase: float, radius: float = 28, count: int = 3) -> Drawing:
    """Stars circling a head. As `phase` goes from 0 to 1, each takes the next one's place."""

    def draw(pen: Pen) -> None:
        angles = [(index + phase) / count * math.tau for index in range(count)]
        for angle in sorted(angles, key=math.sin):
            x, y = centre[0] + radius * math.cos(angle), centre[1] + radius * 0.3 * math.sin(angle)
            size = 6.5 + 1.8 * math.sin(angle)
            pen.shape(star(x, y, size, size * 0.5, turn=math.degrees(angle)), GOLD, 1.5, 0.8)

    return draw
