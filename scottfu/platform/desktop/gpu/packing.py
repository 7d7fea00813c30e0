"""Finds room for pictures on a texture that they share."""

from scottfu.gfx.geometry import IntVec

_COLUMN = 32
"""Pixels. Pictures are placed on columns this wide, which keeps the search short."""


class Packer:
    """Fills an area from the top down, and leaves a border of one pixel round each picture."""

    def __init__(self, size: IntVec) -> None:
        self._height = size[1]
        self._filled = [0] * (size[0] // _COLUMN)
        """How far down each column is in use."""

    def place(self, size: IntVec) -> IntVec | None:
        """The top left corner for a picture that is narrower than the area, if there is room."""
        width, height = size
        span, filled = -(-(width + 2) // _COLUMN), self._filled
        top, first = min((max(filled[n : n + span]), n) for n in range(len(filled) - span + 1))
        if top + height + 2 > self._height:
            return None
        filled[first : first + span] = [top + height + 2] * span
        return first * _COLUMN + 1, top + 1
