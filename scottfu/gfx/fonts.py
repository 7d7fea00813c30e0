"""The game's two fonts, and the style of a line of text."""

from pathlib import Path
from typing import Literal, NamedTuple

from scottfu.data.catalog import CATALOG, Content
from scottfu.gfx.colors import WHITE, Color
from scottfu.gfx.geometry import IntVec

Face = Literal["display", "reading"]


class Style(NamedTuple):
    """How a line of text looks."""

    size: int
    color: Color = WHITE
    face: Face = "display"
    ink: int = 3
    """Width of the dark outline in pixels."""
    fade_to: Color | None = None
    """The colour at the foot of the letters, for a gradient."""
    least: int | None = None
    """With one, the setting for larger text leaves it alone, and fitting goes no smaller."""

    @property
    def drop(self) -> int:
        """How much heavier the outline is below."""
        return (self.ink + 1) // 2

    def outlined(self, letters: IntVec) -> IntVec:
        """The size of a line whose bare letters have that size."""
        return letters[0] + 2 * self.ink, letters[1] + 2 * (self.ink + self.drop)


@CATALOG.cached
def font_file(face: Face) -> Path:
    return CATALOG.path(Content.FONT, face)
