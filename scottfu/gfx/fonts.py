"""The game's two fonts, and the style of a line of text."""

from pathlib import Path
from typing import Literal, NamedTuple

from scottfu.data.catalog import CATALOG, Content
from scottfu.gfx.colors import WHITE, Color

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


@CATALOG.cached
def font_file(face: Face) -> Path:
    return CATALOG.path(Content.FONT, face)
