"""A bar that fills or drains."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates, styles
from scottfu.ui.text import write

_HEIGHT = 42


def draw_progress(
    canvas: Canvas, area: Rect, share: float, finish: plates.Finish, label: str
) -> None:
    bar = area.inflate(0, _HEIGHT - area.height)
    plates.draw_plate(canvas, bar, plates.FIELD)
    # Cut and not resized, since each size of plate is drawn and kept.
    with canvas.clipped(bar.with_width(round(bar.width * share))):
        plates.draw_plate(canvas, bar, finish)
    write(canvas, label, styles.LABEL, bar.center, "center")
