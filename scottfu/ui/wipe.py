"""The change from one screen to the next: an inked slash sweeps the old picture away."""

from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, INK, PINK
from scottfu.gfx.geometry import HEIGHT, WIDTH
from scottfu.ui.easing import clamped

_TICKS = 16
_LEAN = 170
_STRIP = 24
_BANDS = ((INK, -150, 30), (PINK, -138, -120), (GOLD, -108, -34))
"""Colour, and left and right edges from the slash."""


class Wipe:
    def __init__(self, old: Image) -> None:
        self._old = old
        self._age = 0

    def advance(self) -> bool:
        """False once it is over."""
        self._age += 1
        return self._age < _TICKS

    def draw(self, canvas: Canvas, blend: float) -> None:
        progress = clamped((self._age + blend) / _TICKS)
        foot = -_LEAN + progress * (WIDTH + 2 * _LEAN)
        for y in range(0, HEIGHT, _STRIP):
            x = max(0, round(foot + _LEAN * (1 - y / HEIGHT)))
            with canvas.clipped((x, y, max(0, WIDTH - x), _STRIP)):
                canvas.draw(self._old)
        for color, left, right in _BANDS:
            top = foot + _LEAN
            corners = (
                (top + left, 0),
                (top + right, 0),
                (foot + right, HEIGHT),
                (foot + left, HEIGHT),
            )
            canvas.polygon(color, corners)
