"""How much light reaches each place in a level, and from which side."""

from collections.abc import Sequence
from typing import NamedTuple

from scottfu.gfx.colors import WHITE, Color
from scottfu.gfx.lighting import Shadow
from scottfu.view.lighting.shading import FLAT_LEVELS, LEVELS, Exposure

CELL_WIDTH, CELL_HEIGHT = 16, 32

_GAIN = 1.7
"""A light is at its full strength well before its centre, where nobody can stand."""
_OVERHEAD = 110
"""Pixels to either side of a light within which it falls on both sides of a body."""
_CHEST = 110
_SHADOW_LENGTH = 0.26
_RESTING_LEAN, _RESTING_WEIGHT = 0.6, 0.02
_LEAN_A_PIXEL, _MOST_LEAN = 1 / 210, 0.85
_UNLIT_SHADOW, _LIT_SHADOW = 0.9, 1.2
"""Times the setting's own strength, at the feet. A shadow fades toward its far end."""


class Lamp(NamedTuple):
    """A light in the level, as it is now."""

    x: int
    y: int
    radius: int
    color: Color
    strength: float
    steady: float
    """The strength that it has with no flicker, or 0 if it comes and goes."""


class LightField:
    """Works out each cell when someone first stands in it, and keeps it until the lamps change."""

    def __init__(self, shadow: float) -> None:
        self._shadow = shadow
        self._lamps: Sequence[Lamp] = ()
        self._cells: dict[tuple[float, float], tuple[Exposure, Shadow]] = {}

    def light_by(self, lamps: Sequence[Lamp]) -> None:
        if lamps != self._lamps:
            self._lamps = lamps
            self._cells.clear()

    def at(self, x: float, y: float) -> tuple[Exposure, Shadow]:
        """For someone whose feet are at that level position."""
        cell = x // CELL_WIDTH, y // CELL_HEIGHT
        if not (found := self._cells.get(cell)):
            middle = (cell[0] + 0.5) * CELL_WIDTH, (cell[1] + 0.5) * CELL_HEIGHT - _CHEST
            found = self._cells[cell] = self._gather(*middle)
        return found

    def _gather(self, x: float, y: float) -> tuple[Exposure, Shadow]:
        left = right = steady = most = 0.0
        color, lean, weight = WHITE, _RESTING_LEAN * _RESTING_WEIGHT, _RESTING_WEIGHT
        for lamp in self._lamps:
            aside, down = x - lamp.x, y - lamp.y
            reach = 1 - (aside * aside + down * down) / (lamp.radius * lamp.radius)
            if reach <= 0:
                continue
            reach = min(1, _GAIN * reach)
            amount, side = reach * lamp.strength, max(-1, min(1, aside / _OVERHEAD))
            left += amount * min(1, 1 + side)
            right += amount * min(1, 1 - side)
            steady += reach * lamp.steady
            lean += amount * amount * max(-_MOST_LEAN, min(_MOST_LEAN, aside * _LEAN_A_PIXEL))
            weight += amount * amount
            if amount > most:
                most, color = amount, lamp.color
        flat = min(FLAT_LEVELS - 1, int(steady * FLAT_LEVELS))
        exposure = Exposure(int(min(1, left) * LEVELS), int(min(1, right) * LEVELS), color, flat)
        depth = self._shadow * (_UNLIT_SHADOW + (_LIT_SHADOW - _UNLIT_SHADOW) * most)
        return exposure, Shadow(_SHADOW_LENGTH, lean / weight, min(255, int(255 * depth)))
