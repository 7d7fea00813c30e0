"""What lifts a figure off the scenery: a cool rim of light and a heavier outer line."""

from collections.abc import Iterator
from contextlib import contextmanager

import skia

from tools.art.ink.color import INK, Color, channels, packed
from tools.art.ink.geometry import rotated
from tools.art.ink.pen import Pen

RIM = "#a8e0ff"
RIM_OFFSET = (2.0, 1.4)
OUTER_INK = 0.75


@contextmanager
def finished(pen: Pen, rim: Color = RIM) -> Iterator[None]:
    """Give the finish to whatever is drawn inside, at any scale."""
    filters = skia.ImageFilters
    to_ink = skia.ColorFilters.Blend(packed(INK), skia.BlendMode.kSrcIn)
    nudges = (rotated((OUTER_INK, 0), turn) for turn in range(0, 360, 60))
    halo = filters.Merge([filters.Offset(float(x), float(y) + 0.2) for x, y in nudges])
    edge = filters.Xfermode(skia.BlendMode.kDstOut, _brightened(rim), filters.Offset(*RIM_OFFSET))
    lit = filters.Xfermode(skia.BlendMode.kSrcATop, None, edge)
    whole = filters.Merge([filters.ColorFilter(to_ink, halo), lit])
    pen.canvas.saveLayer(None, skia.Paint(ImageFilter=whole))
    try:
        yield
    finally:
        pen.canvas.restore()


def _brightened(rim: Color) -> skia.ImageFilter:
    """The drawing as the rim light shows it, with its ink left out."""
    red, green, blue = (channel / 255 * 0.4 for channel in channels(rim))
    matrix = [
        1.15, 0, 0, 0, red,
        0, 1.15, 0, 0, green,
        0, 0, 1.15, 0, blue,
        4, 4, 4, 0, -1.5,
    ]  # fmt: skip
    glow = skia.ImageFilters.ColorFilter(skia.ColorFilters.Matrix(matrix))
    return skia.ImageFilters.Xfermode(skia.BlendMode.kSrcIn, None, glow)
