"""Page dots and progress bars for menus."""

from collections.abc import Container

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, PLUM
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates, styles
from scottfu.ui.text import write

DOT_PITCH = 28
_DOT = (22, 12)

_BAR_HEIGHT = 42


def draw_dots(canvas: Canvas, corner: tuple[int, int], count: int, lit: Container[int]) -> None:
    """A row of page dots, with those in `lit` highlighted."""
    for index in range(count):
        dot = Rect.at(corner, _DOT).move(DOT_PITCH * index, 0)
        canvas.rect(INK, dot.inflate(6, 6), radius=4)
        canvas.rect(GOLD if index in lit else PLUM, dot, radius=2)


def draw_progress(
    canvas: Canvas, area: Rect, share: float, plate_style: plates.PlateStyle, label: str
) -> None:
    """A labelled progress bar, filled to `share` (0 to 1)."""
    bar = area.inflate(0, _BAR_HEIGHT - area.height)
    plates.draw_plate(canvas, bar, plates.FIELD)
    # Cut and not resized, since each size of plate is drawn and kept.
    with canvas.clipped(bar.with_width(round(bar.width * share))):
        plates.draw_plate(canvas, bar, plate_style)
    write(canvas, label, styles.LABEL, bar.center, "center")
