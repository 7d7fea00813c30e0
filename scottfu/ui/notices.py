"""Short messages that slide in over any screen, one at a time."""

from collections import deque

import pygame

from scottfu.gfx.colors import INK
from scottfu.platform.desktop.window import WIDTH
from scottfu.ui import plates
from scottfu.ui.easing import ease_out
from scottfu.ui.text import Style, line_pitch, width_of, wrap, write_paragraph

_STYLE = Style(21, INK, "reading", ink=0)
_WIDEST = 900
_PADDING = 18
_SLIDE_TICKS = 14
_LEAST_TICKS = 100
_TICKS_A_LETTER = 3


class Notices:
    def __init__(self, waiting: deque[str]) -> None:
        self._waiting = waiting
        self._age = 0

    def update(self) -> None:
        if self._waiting:
            self._age += 1
            if self._age >= _ticks_to_read(self._waiting[0]):
                self._waiting.popleft()
                self._age = 0

    def draw(self, canvas: pygame.Surface) -> None:
        if not self._waiting:
            return
        text = self._waiting[0]
        lines = wrap(text, _STYLE, _WIDEST)
        width = max(width_of(line, _STYLE) for line in lines) + 4 * _PADDING
        area = pygame.Rect(0, 0, width, len(lines) * line_pitch(_STYLE) + 2 * _PADDING)
        shown = ease_out(min(self._age, _ticks_to_read(text) - self._age) / _SLIDE_TICKS)
        area.midbottom = WIDTH // 2, round(shown * (area.height + 20)) - 6
        plates.draw_plate(canvas, area, plates.CAPTION)
        inside = pygame.Rect((WIDTH - _WIDEST) // 2, area.top + _PADDING, _WIDEST, 0)
        write_paragraph(canvas, text, _STYLE, inside, centred=True)


def _ticks_to_read(text: str) -> int:
    return _LEAST_TICKS + _TICKS_A_LETTER * len(text)
