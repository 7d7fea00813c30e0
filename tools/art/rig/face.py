"""Features that most heads share, in head space."""

from collections.abc import Iterable

import numpy as np

from tools.art.ink.color import INK, WHITE, Color, Tone, mix
from tools.art.ink.geometry import Outline, Point, Points, Region, ellipse, points
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Trail

THROAT = Tone.flat("#5c1230")
TONGUE = "#ee6070"


def eye(
    pen: Pen,
    white: Outline,
    lid: Outline,
    pupil: Point,
    radius: float,
    iris: Color = INK,
    lid_width: float = 1.5,
) -> None:
    x, y = pupil
    pen.fill(white, WHITE)
    with pen.inside(white):
        pen.fill(ellipse(x, y, radius, radius * 1.35), iris)
        pen.fill(ellipse(x + 0.3, y, radius * 0.6, radius * 0.9), INK)
        pen.fill(ellipse(x + radius * 0.4, y - radius * 0.45, radius * 0.33), WHITE)
    pen.brush(lid, lid_width, ends=(0.6, 0.4))


def mouth(
    pen: Pen, opening: Outline, teeth: Iterable[Region] = (), tongue: Region | None = None
) -> None:
    with pen.inside(pen.shape(opening, THROAT, 0, 0.6)):
        if tongue is not None:
            pen.fill(tongue, TONGUE)
        for row in teeth:
            pen.fill(row, WHITE)


def ear(pen: Pen, skin: Tone, place: Point = (-27, 7), size: float = 1) -> None:
    with pen.at(place, scale=size):
        shell = "M7,-7 C2,-17 -11,-14 -9,-1 Q-7,12 5,13 Q9,4 7,-7"
        pen.shape(shell, skin, 1, 0.8, joint=ellipse(11, 3, 8, 13))
        pen.brush("M2,-5 Q-5,-10 -4,-1 Q0,0 1,6", 0.9, mix(skin.shadow, INK, 0.5))


def windswept(outline: Outline, trail: Trail, roots: float = -35, give: float = 0.35) -> Points:
    """Sway the hair that stands above the height of its `roots`."""
    hair = points(outline)
    loose = np.clip(roots - hair[:, 1:], 0, None) * give
    return points(hair - loose * (trail.hair, trail.lift * 0.6))
