"""The help with seeing and hearing that a picture is to give, and high contrast's veil."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image, Zoom
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect

VEIL, VEIL_ALPHA = (20, 17, 38), 204
"""Blended and not multiplied, so that a dark setting and a bright one end up much alike."""

_THIN = 170
_BANDS = 5


class ViewAids(NamedTuple):
    """None of it changes play."""

    high_contrast: bool = False
    captions: bool = False
    covered: Callable[[], Iterable[Rect]] = tuple
    """Finds what else is drawn over the world, which captions keep clear of."""


def draw_veil(canvas: Canvas, *, thin: bool = False) -> None:
    """Leaves all that has been drawn so far dim and flat enough to stand behind anything.

    A `thin` one is for a picture that must still be read, such as a map.
    """
    band = _band()
    with canvas.zoomed(Zoom()):
        for top in range(0, HEIGHT, band.height):
            canvas.draw(band, (0, top), alpha=_THIN if thin else 255)


@cache
def _band() -> Image:
    """A part of the screen, since so much stays in the processor's cache."""
    band = new_layer((WIDTH, HEIGHT // _BANDS), soft=True)
    band.fill((*VEIL, VEIL_ALPHA))
    return band
