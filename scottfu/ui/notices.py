"""Short messages that slide in over any screen, one at a time."""

from collections import deque

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import INK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.ui import plates
from scottfu.ui.easing import ease_out
from scottfu.ui.text import line_pitch, width_of, wrap, write_paragraph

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

    def draw(self, canvas: Canvas) -> None:
        if not self._waiting:
            return
        text = self._waiting[0]
        lines = wrap(text, _STYLE, _WIDEST)
        width = max(width_of(line, _STYLE) for line in lines) + 4 * _PADDING
        height = len(lines) * line_pitch(_STYLE) + 2 * _PADDING
        shown = ease_out(min(self._age, _ticks_to_read(text) - self._age) / _SLIDE_TICKS)
        area = Rect.at((WIDTH // 2, round(shown * (height + 20)) - 6), (width, height), "midbottom")
        plates.draw_plate(canvas, area, plates.CAPTION)
        inside = Rect((WIDTH - _WIDEST) // 2, area.top + _PADDING, _WIDEST, 0)
        write_paragraph(canvas, text, _STYLE, inside, centred=True)


def _ticks_to_read(text: str) -> int:
    return _LEAST_TICKS + _TICKS_A_LETTER * len(text)
