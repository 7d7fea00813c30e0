"""High contrast's veil, which leaves a picture dim and flat enough to stand behind anything."""

from functools import cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, Zoom
from scottfu.gfx.geometry import HEIGHT, WIDTH

VEIL, VEIL_ALPHA = (20, 17, 38), 204
"""Blended and not multiplied, so that a dark setting and a bright one end up much alike."""

_BANDS = 5


def draw_veil(canvas: Canvas) -> None:
    """Over all that has been drawn so far."""
    band = _band()
    with canvas.zoomed(Zoom()):
        for top in range(0, HEIGHT, band.height):
            canvas.draw(band, (0, top))


@cache
def _band() -> Image:
    """A part of the screen, since so much stays in the processor's cache."""
    band = new_layer((WIDTH, HEIGHT // _BANDS), soft=True)
    band.fill((*VEIL, VEIL_ALPHA))
    return band
