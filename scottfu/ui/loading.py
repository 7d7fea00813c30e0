"""The bar that is laid over the last picture while a stage takes its time to load."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, PLUM
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.ui import plates, styles
from scottfu.ui.text import write

_PLATE = Rect(WIDTH // 2 - 210, HEIGHT // 2 - 55, 420, 110)
_TRACK = Rect(_PLATE.left + 44, _PLATE.top + 68, _PLATE.width - 92, 16)


def draw_loading(canvas: Canvas, done: float) -> None:
    plates.draw_plate(canvas, _PLATE, plates.DARK)
    write(canvas, "LOADING", styles.HEADING, (_PLATE.centerx, _PLATE.top + 38), "center")
    filled = Rect.at(_TRACK.topleft, (round(_TRACK.width * done), _TRACK.height))
    for color, area in ((INK, _TRACK.inflate(6, 6)), (PLUM, _TRACK), (GOLD, filled)):
        canvas.rect(color, area, radius=5)
