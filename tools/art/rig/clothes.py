"""Pieces of costume that several characters wear."""

from dataclasses import dataclass

import numpy as np

from tools.art.ink.color import Tone
from tools.art.ink.geometry import Point, Points, points, rectangle
from tools.art.ink.palette import GOLD, LEATHER
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Pair
from tools.art.rig.skeleton import Figure

RIBBON_STEPS = 22


def belt(
    pen: Pen, figure: Figure, span: Pair, y: float, buckle_x: float, strap: Tone = LEATHER
) -> None:
    left, right = span
    band = (
        f"M{left},{y - 3} Q0,{y} {right},{y - 3} L{right + 0.5},{y + 2}"
        f" Q0,{y + 5.5} {left - 0.5},{y + 2}Z"
    )
    pen.shape(figure.torso(band), strap, 1.5, 0.8)
    pen.shape(figure.torso(rectangle(buckle_x - 3, y - 2, 6, 6.2)), GOLD, 1.2, 0.6)


@dataclass(frozen=True, eq=False)
class Ribbon:
    spine: Points
    across: Points
    """From each point of the spine to the edge."""

    @property
    def outline(self) -> Points:
        return np.concatenate((self.spine + self.across, (self.spine - self.across)[::-1]))


def ribbon(
    root: Point,
    headings: Pair,
    length: float,
    half_widths: tuple[float, float, float],
    ripple: float = 0,
    phase: float = 0,
) -> Ribbon:
    """A tie, sash or lock of hair.

    `headings` are its direction at root and tip (90 hangs down), `half_widths` are taken at the
    root, near the tip and at the tip, and `ripple` is in degrees.
    """
    along = np.linspace(0, 1, RIBBON_STEPS)
    wave = ripple * np.sin(along * 6.5 - phase * 2 * np.pi)
    turn = np.radians(headings[0] + (headings[1] - headings[0]) * along**0.6 + wave)
    steps = np.column_stack((np.cos(turn), np.sin(turn)))
    widths = np.interp(along, (0, 0.82, 1), half_widths)[:, None]
    spine = np.cumsum(steps, axis=0) * length / RIBBON_STEPS + root
    return Ribbon(points(spine), points(steps[:, ::-1] * (-1, 1) * widths))
