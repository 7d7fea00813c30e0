"""A line of text that is being typed."""

import pygame

from scottfu.ui import plates
from scottfu.ui.colors import GOLD, PLUM
from scottfu.ui.text import Style, width_of, write

_BLINK_TICKS = 30
_MARGINS = 70


def draw_field(
    canvas: pygame.Surface, area: pygame.Rect, text: str, style: Style, age: int, *, offered: bool
) -> None:
    """Text that is `offered` looks selected, since the first letter typed replaces it."""
    plates.draw_plate(canvas, area, plates.FIELD)
    while width_of(text, style) > area.width - _MARGINS:
        text = text[1:]
    letters = pygame.Rect(0, 0, width_of(text, style), style.size + 6)
    letters.center = area.center
    if offered:
        pygame.draw.rect(canvas, PLUM, letters.inflate(16, 4), border_radius=4)
    write(canvas, text, style, area.center, "center")
    if age // _BLINK_TICKS % 2 == 0:
        canvas.fill(GOLD, (letters.right + 8, letters.top + 2, 4, letters.height - 4))
