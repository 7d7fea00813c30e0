"""High contrast's outlines. Each sort of thing has a width and a pattern, as well as a colour."""

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CYAN, INK, WHITE, Color
from scottfu.gfx.geometry import Vec
from scottfu.gfx.sheets import Drawing

Outline = tuple[tuple[Color, int], ...]
"""Bands of colour, each with how far it reaches, from the outermost in."""

HERO: Outline = ((WHITE, 4),)
ENEMY: Outline = (((255, 104, 96), 2),)
DANGER: Outline = (((255, 214, 0), 5), (INK, 2))
"""Whatever is about to hurt, an attacking enemy included."""
PICKUP: Outline = ((CYAN, 2),)
PROP: Outline = (((150, 132, 226), 1),)


def draw_outline(
    canvas: Canvas, drawing: Drawing, place: Vec, transform: Transform | None, outline: Outline
) -> None:
    """Draw the drawing over it."""
    for color, width in outline:
        canvas.draw_outline(drawing.image, place, drawing.origin, transform, color, width)
