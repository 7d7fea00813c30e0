"""A note at the foot of a screen, beside its hints."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import INK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.screens.stack import Services
from scottfu.ui import plates, styles
from scottfu.ui.text import fit_snugly, write_snugly

_MIDDLE, _CLEARANCE = 690, 24
_ON_A_PLATE = Style(21, INK, "reading", ink=0)
_PLATE_FOOT, _PLATE_HEIGHT, _PLATE_PADDING = (24, 710), 42, 48


def room_beside_hints(services: Services, left: int) -> int:
    hints = services.stack.hint_bar().layout()
    return min((area.left for _, _, area in hints), default=WIDTH) - _CLEARANCE - left


def draw_footnote(canvas: Canvas, services: Services, text: str, left: int) -> None:
    room = room_beside_hints(services, left)
    write_snugly(canvas, text, styles.NOTE, (left, _MIDDLE), width=room)


def draw_buttons_note(canvas: Canvas, services: Services, note: str) -> None:
    """What the selected button does. It is on a plate, so that it can be read over a picture."""
    left, foot = _PLATE_FOOT
    room = room_beside_hints(services, left) - _PLATE_PADDING
    words = fit_snugly(note, _ON_A_PLATE, room)
    more = (len(words.lines) - 1) * words.style.size
    size = words.size[0] + _PLATE_PADDING, _PLATE_HEIGHT + more
    plate = Rect.at((left, foot + more // 3), size, "bottomleft")
    plates.draw_plate(canvas, plate, plates.CAPTION)
    write_snugly(canvas, note, _ON_A_PLATE, plate.center, "center", width=room)
