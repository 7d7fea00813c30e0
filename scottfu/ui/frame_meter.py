"""Shows the frame rate, and how long a frame's own work takes."""

from time import perf_counter

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH
from scottfu.ui.text import write

_STYLE = Style(18, GREEN, "reading", ink=2)
_REFRESH_SECONDS = 0.5


class FrameMeter:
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
        write(canvas, self._text, _STYLE, (WIDTH - 16, 138), "midright")
