"""Follows the hero, and shakes."""

from math import cos

from scottfu.sim.units import view_left
from scottfu.view.frame import PIXELS_PER_UNIT

_SHAKE_KEPT_A_TICK = 0.78
_SHAKE_RADIANS_A_TICK = 2.3
_LEAST_SHAKE = 0.6


class Camera:
    def __init__(self, level_length: int) -> None:
        self._level_length = level_length
        self._shake = 0.0
        self._shake_age = 0

    def left(self, hero_x: float) -> int:
        """The screen's left edge in the level, both in pixels."""
        return round(view_left(hero_x / PIXELS_PER_UNIT, self._level_length) * PIXELS_PER_UNIT)

    def shake(self, strength: float) -> None:
        if strength >= self._shake:
            self._shake, self._shake_age = strength, 0

    def update(self) -> None:
        self._shake = self._shake * _SHAKE_KEPT_A_TICK if self._shake > _LEAST_SHAKE else 0
        self._shake_age += 1

    @property
    def jolt(self) -> int:
        """How far the shake throws the picture just now, in pixels."""
        return round(self._shake * cos(self._shake_age * _SHAKE_RADIANS_A_TICK))
