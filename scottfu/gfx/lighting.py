"""How light falls on a figure and on the whole picture, as a Canvas is told it."""

from typing import NamedTuple

from scottfu.gfx.colors import Color

REFLECTION_SQUASH = 0.6
"""A reflection's height, as a share of the figure's."""
REFLECTION_DEPTH = 96
"""How far below its origin a reflection has faded to nothing."""


class Shading(NamedTuple):
    """The light on one figure. Its colours multiply the figure's, and its rims are added."""

    left: Color
    right: Color
    foot: float = 1
    """The share of that light that reaches the figure's lowest part."""
    left_rim: Color | None = None
    right_rim: Color | None = None
    flat: Color | None = None
    """Stands for all of it with no GPU, where each shade of each drawing is made and kept."""


class Shadow(NamedTuple):
    """A figure's shadow on the floor, which runs from its origin toward the viewer."""

    length: float
    """As a share of the figure's height."""
    lean: float
    """How far it moves to the right for each unit of the figure's height."""
    alpha: int
