"""The time by which a setting moves. A zone can hurry it, stop it or turn it back."""

from scottfu.sim.level import zones
from scottfu.sim.world import World

_CHANGE_A_TICK = 0.15
_FASTEST_WHEN_CALM = 1.5


class SceneryClock:
    """Keeps step with the view's own ticks, unless a zone has a `scenery_pace`."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._pace, self._gained = 1.0, 0.0

    def reset(self, *, calm: bool) -> None:
        self._pace = self._wanted(calm=calm)

    def update(self, *, calm: bool) -> None:
        self._gained += self._pace - 1
        pace, wanted = self._pace, self._wanted(calm=calm)
        self._pace = max(pace - _CHANGE_A_TICK, min(pace + _CHANGE_A_TICK, wanted))

    def at(self, tick: float, blend: float = 0) -> float:
        """`tick` is the view's, with any `blend` already added."""
        return tick + self._gained + (self._pace - 1) * blend

    def _wanted(self, *, calm: bool) -> float:
        paces = (each.kind for each in zones.about(self._world) if each.phase == "active")
        pace = next((e.scenery_pace for e in paces if e.scenery_pace != 100), 100) / 100
        return max(-_FASTEST_WHEN_CALM, min(_FASTEST_WHEN_CALM, pace)) if calm else pace
