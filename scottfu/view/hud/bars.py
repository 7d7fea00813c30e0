"""A plain bar of any size, for menus and overlays."""

from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import INK, NIGHT, Color
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates

_BAR_RIM = 3


def draw_bar(canvas: Canvas, area: Rect, filled: float, color: Color) -> None:
    """A slanted meter, `filled` from 0 to 1."""
    canvas.draw(_bar(area.size, round((area.width - 2 * _BAR_RIM) * filled), color), area.topleft)


@lru_cache(maxsize=16)
def _bar(size: tuple[int, int], filled: int, color: Color) -> Image:
    def slanted(box: Rect) -> list[tuple[float, float]]:
        lean = box.height * plates.SLANT
        return [
            (box.left + lean, box.top),
            (box.right + lean, box.top),
            (box.right, box.bottom),
            (box.left, box.bottom),
        ]

    area = Rect.at((0, 0), size)
    inside = area.inflate(-2 * _BAR_RIM, -2 * _BAR_RIM)
    bar = new_layer((area.width + area.height, area.height + 1))
    bar.polygon(INK, slanted(area))
    bar.polygon(NIGHT, slanted(inside))
    if filled:
        inside = inside.with_width(filled)
        bar.polygon(color, slanted(inside))
    return bar
