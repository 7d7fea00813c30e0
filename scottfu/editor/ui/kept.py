"""A part of the screen that is costly to draw, and seldom changes."""

from collections.abc import Callable

from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.geometry import Rect

_FRAMES_KEPT = 120
"""So that a change of window or of renderer is soon caught up with."""


class KeptPicture:
    """It is drawn once, and copied on later frames."""

    def __init__(self, area: Rect) -> None:
        self._area = area
        self._picture: Image | None = None
        self._state: tuple[object, ...] = ()
        self._age = 0

    def holds(self, *state: object) -> bool:
        return self._picture is not None and state == self._state and self._age < _FRAMES_KEPT

    def forget(self) -> None:
        """So that the back end can use its memory for the next."""
        self._picture = None

    def draw(self, canvas: Canvas, paint: Callable[[Canvas], None], *state: object) -> None:
        """It is painted afresh when the `state` differs from last time's."""
        if self._picture and self.holds(*state):
            self._age += 1
            canvas.draw(self._picture, self._area.topleft)
        else:
            self.forget()
            paint(canvas)
            self._picture, self._state, self._age = canvas.snapshot(self._area), state, 0
