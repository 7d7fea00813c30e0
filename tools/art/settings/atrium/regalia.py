"""Dr. X's badge and likeness, with which he has covered the whole tower."""

from collections.abc import Iterator
from contextlib import contextmanager

import skia

from tools.art.ink.color import Color, channels
from tools.art.ink.geometry import Path, Point, points, union, vector
from tools.art.ink.pen import Pen

BRASS = "#c8963c"
BRASS_LIGHT = "#f8dc88"
BRASS_SHADOW = "#6c4a28"
CANDLE = "#ffc060"
VIRUS = "#8cff6a"

_BRIGHTNESS = (0.3, 0.55, 0.15)
_STROKE = points([(-1, -1), (-0.42, -0.86), (0.2, -0.2), (1, 1), (0.42, 0.86), (-0.2, 0.2)])


def badge(centre: Point, size: float, flatten: float = 1) -> Path:
    """The X, reaching `size` from its centre."""
    strokes = (_STROKE * (side * size, size * flatten) + vector(*centre) for side in (-1, 1))
    return union(*strokes)


@contextmanager
def cast_in(pen: Pen, dark: Color, light: Color) -> Iterator[None]:
    """Whatever is drawn comes out in one material, from `dark` for black to `light` for white."""
    matrix: list[float] = []
    for low, high in zip(channels(dark), channels(light), strict=True):
        matrix += [*(share * (high - low) / 255 for share in _BRIGHTNESS), 0, low / 255]
    recolor = skia.ColorFilters.Matrix([*matrix, 0, 0, 0, 1, 0])
    pen.canvas.saveLayer(None, skia.Paint(ColorFilter=recolor))
    try:
        yield
    finally:
        pen.canvas.restore()
