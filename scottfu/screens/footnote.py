"""A note at the foot of a screen, beside its hints."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH
from scottfu.screens.stack import Services
from scottfu.ui import styles
from scottfu.ui.text import write_snugly

_MIDDLE, _CLEARANCE = 690, 24


def room_beside_hints(services: Services, left: int) -> int:
    hints = services.stack.hint_bar().layout()
    return min((area.left for _, _, area in hints), default=WIDTH) - _CLEARANCE - left


def draw_footnote(canvas: Canvas, services: Services, text: str, left: int) -> None:
    room = room_beside_hints(services, left)
    write_snugly(canvas, text, styles.NOTE, (left, _MIDDLE), width=room)
