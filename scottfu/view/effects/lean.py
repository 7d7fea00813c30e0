"""Shows tilted ground by shearing the picture, which leaves whoever stands on it upright."""

from math import ceil, radians, tan

from scottfu.gfx.canvas import Canvas
from scottfu.sim.units import SUBUNITS

_MOST_STRIPS = 96


def lean(canvas: Canvas, tilt: int) -> None:
    """Lowers the right of all that has been drawn by `tilt`, in hundredths of a degree."""
    width, height = canvas.size
    drop = width * tan(radians(tilt / SUBUNITS))
    strips, picture = min(_MOST_STRIPS, ceil(abs(drop))), canvas.snapshot()
    for strip in range(strips):
        left, right = width * strip // strips, width * (strip + 1) // strips
        with canvas.clipped((left, 0, right - left, height)):
            canvas.draw(picture, (0, drop * ((strip + 0.5) / strips - 0.5)))
