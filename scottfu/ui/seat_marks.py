"""Each player's mark: his number, on a shape and in a colour that are his alone."""

from functools import lru_cache
from math import cos, pi, sin

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Image
from scottfu.gfx.colors import CYAN, GOLD, INK, PINK, VIOLET, WHITE, Color, mixed
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Vec
from scottfu.language import _
from scottfu.ui.text import write

_COLORS = (GOLD, CYAN, PINK, VIOLET)
_SHAPES = ((32, 0.86, 0.0, 0.0), (4, 1.1, 0.5, 0.0), (4, 1.0, 0.0, 0.0), (3, 1.14, 0.0, 0.2))
"""A disc, a square, a diamond and a triangle: corners, radius, turn, and how far it is lowered."""
_SIDE = 144
_INK_WIDTH, _RIM_WIDTH = 11, 6
_NUMBER = Style(76, INK, ink=0)


def seat_color(seat: int) -> Color:
    return _COLORS[seat % len(_COLORS)]


def seat_label(seat: int) -> str:
    # Translators: Short for "player 1", as in an arcade. Two or three characters.
    return _("{player}P", player=seat + 1)


@lru_cache(maxsize=24)
def seat_mark(seat: int, size: int = 36) -> Image:
    big, color = new_layer((_SIDE, _SIDE)), seat_color(seat)
    big.fill((*INK, 0))
    rings = ((INK, 0), (mixed(color, WHITE, 0.7), _INK_WIDTH), (color, _INK_WIDTH + _RIM_WIDTH))
    for paint, inset in rings:
        big.polygon(paint, _outline(seat, inset))
    lowered = _SHAPES[seat % len(_SHAPES)][3] * _SIDE / 2
    write(big, str(seat + 1), _NUMBER, (_SIDE / 2 - 2, _SIDE / 2 + lowered * 0.8), "center")
    return big.resized((size, size))


def _outline(seat: int, inset: int) -> list[Vec]:
    corners, radius, turn, lowered = _SHAPES[seat % len(_SHAPES)]
    half = _SIDE / 2
    reach = half * radius - inset / cos(pi / corners)
    angles = (2 * pi * (corner + turn) / corners for corner in range(corners))
    return [(half + reach * sin(each), half * (1 + lowered) - reach * cos(each)) for each in angles]
