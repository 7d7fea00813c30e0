"""The riveted metal plates that floor the lift, the laboratory and the roof."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.art.ink.color import Color
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import Easel
from tools.art.scenery.ground import SLANT

_RIVET_INSET = np.array((0.07, 0.2))


def plates(easel: Easel, width: float, courses: Sequence[float], count: int, shine: Color) -> None:
    """`count` plates across a tile, in rows between the heights in `courses`."""
    length = width / count
    for top, bottom in pairwise(courses):
        sides = points([(length, 0), ((top - bottom) * SLANT, bottom - top)])
        for left in np.arange(count) * length - (top - courses[0]) * SLANT:
            plate = points([(0, 0), (1, 0), (1, 1), (0, 1)]) @ sides + (left, top)
            easel.fill(plate, easel.random.choice((shine, NIGHT)), easel.between(0, 0.1))
            easel.stroke(plate, 1.3, NIGHT, 0.5)
            easel.stroke(plate[[3, 0, 1]] + 1.3, 0.8, shine, 0.35, closed=False)
            for corner in points([(0, 0), (1, 0), (1, 1), (0, 1)]):
                x, y = np.abs(corner - _RIVET_INSET) @ sides + (left, top)
                easel.fill(ellipse(x, y + 0.6, 2, 1.1), NIGHT, 0.5)
                easel.fill(ellipse(x, y, 1.5, 0.8), shine, 0.55)
