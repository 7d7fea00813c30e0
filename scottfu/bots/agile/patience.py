"""Notices when a bot is getting nowhere, as a person would."""

from scottfu.bots.sight import Sight

_LONGEST_SEARCH = 600
_STUCK_AFTER = 300
_SAME_PLACE = 30


class Search:
    """A way that is barred needs a key or a power, which must lie somewhere behind."""

    def __init__(self) -> None:
        self._until = 0
        self._had: set[str] = set()

    def begin(self, sight: Sight) -> None:
        self._until, self._had = sight.tick + _LONGEST_SEARCH, _belongings(sight)

    def is_on(self, sight: Sight) -> bool:
        if self._until and (sight.tick > self._until or _belongings(sight) - self._had):
            self._until = 0
        return bool(self._until)


class Rut:
    """The same place, with nobody's health changing."""

    def __init__(self) -> None:
        self._since, self._x, self._health = 0, 0.0, 0
        self.times = 0

    def is_in_one(self, sight: Sight) -> bool:
        health = sight.hero.health + sum(each.health for each in sight.enemies)
        stuck = sight.tick - self._since > _STUCK_AFTER
        if health != self._health or abs(sight.hero.x - self._x) > _SAME_PLACE:
            stuck = False
        elif not stuck:
            return False
        self._since, self._x, self._health = sight.tick, sight.hero.x, health
        self.times += stuck
        return stuck


def _belongings(sight: Sight) -> set[str]:
    return {*sight.keys, *sight.player.powers}
