"""The glints that mark a thing as worth having."""

import math

from tools.art.ink.color import WHITE, Color
from tools.art.ink.geometry import Point, Region, star
from tools.art.ink.pen import Pen


def sheen(pen: Pen, surface: Region, progress: float, span: float) -> None:
    """Two slanted bars of light, which cross `span` either side of x = 0 as `progress` runs."""
    with pen.inside(surface), pen.at(((progress * 2 - 1) * span, 0), turn=24):
        pen.fill("M-3,-60 L5,-60 5,60 -3,60Z", WHITE, 0.7)
        pen.fill("M-8,-60 L-5.5,-60 -5.5,60 -8,60Z", WHITE, 0.55)


def sparkle(pen: Pen, place: Point, radius: float, life: float, color: Color) -> None:
    """A four-pointed star that swells and shrinks as `life` runs from 0 to 1."""
    if not 0 < life < 1:
        return
    size = radius * math.sin(math.pi * life)
    pen.glow(place, size * 1.3, color, 0.8)
    pen.fill(star(place[0], place[1], size, size * 0.2, tips=4, turn=life * 50 - 25), WHITE)
