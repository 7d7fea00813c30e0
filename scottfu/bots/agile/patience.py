"""Notices when a bot is getting nowhere, as a person would."""

from scottfu.bots.sight import Sight
from scottfu.sim.units import fixed

_LONGEST_SEARCH = 600
_STUCK_AFTER = 300
_SAME_PLACE = fixed(30)


class KeySearch:
    """A trip back through the level, for the key or power that a barred way must need."""

    def __init__(self) -> None:
        self._until = 0
        self._had: set[str] = set()

    def begin(self, sight: Sight) -> None:
        self._until, self._had = sight.world.tick + _LONGEST_SEARCH, _keys_and_powers(sight)

    def is_on(self, sight: Sight) -> bool:
        if self._until and (sight.world.tick > self._until or _keys_and_powers(sight) - self._had):
            self._until = 0
        return bool(self._until)


class StuckDetector:
    """Notices a long stay in one place with nobody's health changing."""

    def __init__(self) -> None:
        self._since, self._x, self._health = 0, 0, 0
        self.times = 0

    def is_stuck(self, sight: Sight) -> bool:
        health = sight.hero.health + sum(each.health for each in sight.enemies)
        stuck = sight.world.tick - self._since > _STUCK_AFTER
        if health != self._health or abs(sight.hero.x - self._x) > _SAME_PLACE:
            stuck = False
        elif not stuck:
            return False
        self._since, self._x, self._health = sight.world.tick, sight.hero.x, health
        self.times += stuck
        return stuck


def _keys_and_powers(sight: Sight) -> set[str]:
    return {*sight.world.progress.keys, *sight.player.powers}
