"""The coloured dots that stand for things where there is no room for their pictures."""

from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Image
from scottfu.gfx.colors import CREAM, CYAN, INK, LILAC, MAUVE, ORANGE, PAPER, PINK, Color

COLORS = {
    "set_pieces": MAUVE,
    "doorways": PAPER,
    "entrances": PAPER,
    "props": LILAC,
    "hazards": ORANGE,
    "items": CREAM,
    "enemies": PINK,
    "checkpoints": CYAN,
}
"""From back to front."""
_SQUARE = ((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85))
SHAPES = {
    MAUVE: _SQUARE,
    PAPER: _SQUARE,
    LILAC: _SQUARE,
    ORANGE: ((0, -1.2), (1.2, 1), (-1.2, 1)),
    CYAN: ((-1.2, -1), (1.2, -1), (0, 1.2)),
    PINK: ((0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)),
}
"""Corners, in radii. A dot of any other colour is round. Those of one shape differ in lightness."""
_OVERSAMPLE = 4


@lru_cache(maxsize=32)
def dot(color: Color, radius: int) -> Image:
    reach = radius * _OVERSAMPLE
    layer = new_layer((2 * reach, 2 * reach))
    layer.fill((*INK, 0))
    for paint, size in ((INK, reach), (color, reach - 1.3 * _OVERSAMPLE)):
        if corners := SHAPES.get(color):
            layer.polygon(paint, [(reach + x * size, reach + y * size) for x, y in corners])
        else:
            layer.circle(paint, (reach, reach), size)
    return layer.resized((2 * radius, 2 * radius))
