"""What the app draws over any screen: notices, the screen transition and the FPS counter."""

from collections import deque
from time import perf_counter

from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, GREEN, INK, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.ui import plates
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.text import fit_block, write
from scottfu.ui.text_size import grown

_NOTICE_STYLE = Style(21, INK, "reading", ink=0)
_NOTICE_WIDTH = 900
_NOTICE_PADDING = 18
_NOTICE_SLIDE_TICKS = 14
_NOTICE_LEAST_TICKS = 100
_NOTICE_TICKS_PER_LETTER = 3

_WIPE_TICKS = 16
_WIPE_LEAN = 170
_WIPE_STRIP = 24
_WIPE_BANDS = ((INK, -150, 30), (PINK, -138, -120), (GOLD, -108, -34))
"""Colour, and left and right edges from the slash."""

_FPS_STYLE = Style(18, GREEN, "reading", ink=2)
_REFRESH_SECONDS = 0.5


class Notices:
    """Toast messages. Each slides in at the top of the screen for long enough to be read."""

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
        block = fit_block(text, _NOTICE_STYLE, (grown(_NOTICE_WIDTH), 0), even=False)
        width, height = block.size[0] + 4 * _NOTICE_PADDING, block.size[1] + 2 * _NOTICE_PADDING
        shown = ease_out(min(self._age, _ticks_to_read(text) - self._age) / _NOTICE_SLIDE_TICKS)
        area = Rect.at((WIDTH // 2, round(shown * (height + 20)) - 6), (width, height), "midbottom")
        plates.draw_plate(canvas, area, plates.CAPTION)
        block.draw(canvas, area.move(0, _NOTICE_PADDING))


def _ticks_to_read(text: str) -> int:
    return _NOTICE_LEAST_TICKS + _NOTICE_TICKS_PER_LETTER * len(text)


class Wipe:
    """The transition between screens: a diagonal wipe that removes a picture of the old one."""

    def __init__(self, old: Image) -> None:
        self._old = old
        self._age = 0

    def advance(self) -> bool:
        """False once it is over."""
        self._age += 1
        return self._age < _WIPE_TICKS

    def draw(self, canvas: Canvas, blend: float) -> None:
        progress = clamped((self._age + blend) / _WIPE_TICKS)
        foot = -_WIPE_LEAN + progress * (WIDTH + 2 * _WIPE_LEAN)
        for y in range(0, HEIGHT, _WIPE_STRIP):
            x = max(0, round(foot + _WIPE_LEAN * (1 - y / HEIGHT)))
            with canvas.clipped((x, y, max(0, WIDTH - x), _WIPE_STRIP)):
                canvas.draw(self._old)
        for color, left, right in _WIPE_BANDS:
            top = foot + _WIPE_LEAN
            corners = (
                (top + left, 0),
                (top + right, 0),
                (foot + right, HEIGHT),
                (foot + left, HEIGHT),
            )
            canvas.polygon(color, corners)


class FpsCounter:
    """Shows the frame rate, and the average time that a frame's work takes."""

    def __init__(self) -> None:
        self._text = ""
        self._since = self._frame_started = perf_counter()
        self._frames = 0
        self._work = 0.0

    def start_frame(self) -> None:
        self._frame_started = perf_counter()

    def end_frame(self) -> None:
        now = perf_counter()
        self._frames += 1
        self._work += now - self._frame_started
        if now - self._since >= _REFRESH_SECONDS:
            rate, cost = self._frames / (now - self._since), 1000 * self._work / self._frames
            self._text = f"{rate:.0f} fps  {cost:.1f} ms"
            self._since, self._frames, self._work = now, 0, 0

    def draw(self, canvas: Canvas) -> None:
        write(canvas, self._text, _FPS_STYLE, (WIDTH - 16, 138), "midright")
