"""The health bar of a boss who has phases: a solid band for each, in its own colour."""

from itertools import cycle, pairwise

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.sheets import Drawing, Sheet
from scottfu.view.hud.health_bar import cut_pip
from scottfu.view.hud.state import FighterStatus

_STRIPS = ("enemy_pip", "hero_pip", "boss_pip")
"""Pink, gold and green, from the last phase back."""
_GAP = 5
_TRAIL_WAITS_TICKS = 24
_SHARE_A_TICK = 0.015
"""Of the whole bar: how fast it fills, and how fast the white trail of a blow shrinks."""


class PhaseBar:
    """It empties toward the portrait on its right. Health just lost stays white for a moment."""

    def __init__(self, sheet: Sheet, status: FighterStatus, health: int) -> None:
        marks = sheet["boss_plate"].still.marks
        (self._right, self._top), (left, _) = marks["first_pip"], marks["last_pip"]
        self._pixels_a_point = (self._right - left) / status.full_health
        self._step = _SHARE_A_TICK * status.full_health
        spans = pairwise((0, *sorted(status.phases), status.full_health))
        self._bands = list(zip(spans, cycle(sheet[name].still for name in _STRIPS)))
        self._empty, self._white = sheet["pip_empty"].still, sheet["pip_white"].still
        self._shown = self._trail = float(health)
        self._since_struck = 0

    def update(self, status: FighterStatus) -> None:
        health = status.health
        self._since_struck = 0 if health < self._shown else self._since_struck + 1
        self._shown = min(health, self._shown + self._step)
        drained = self._step if self._since_struck > _TRAIL_WAITS_TICKS else 0
        self._trail = max(self._shown, self._trail - drained)

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        for (low, high), strip in self._bands:
            place = (x + self._right - round(low * self._pixels_a_point), y + self._top)
            if self._trail < high:
                self._draw_band(canvas, self._empty, place, high - low)
            if self._shown < min(self._trail, high):
                self._draw_band(canvas, self._white, place, min(self._trail, high) - low)
            self._draw_band(canvas, strip, place, min(self._shown, high) - low)

    def _draw_band(
        self, canvas: Canvas, strip: Drawing, top_right: tuple[int, int], health: float
    ) -> None:
        if health > 0:
            width = max(2, round(health * self._pixels_a_point) - _GAP)
            canvas.draw(cut_pip(strip, width), (top_right[0] - _GAP // 2 - width, top_right[1]))
