"""A bot's patience with minions, of whom there is no end."""

from scottfu.bots.sight import Sight

LEAST_PATIENCE = 0.1
_RUNS_OUT_AFTER = 900


class Patience:
    """It falls from 1 for as long as there is anyone but minions to hurt, and he is not hurt."""

    def __init__(self) -> None:
        self._since, self._health = 0, 0

    def left(self, sight: Sight) -> float:
        health = health_that_counts(sight)
        if health < self._health or not (health or sight.markers):
            self._since = sight.tick
        self._health = health
        return max(LEAST_PATIENCE, 1 - (sight.tick - self._since) / _RUNS_OUT_AFTER)


def health_that_counts(sight: Sight) -> int:
    return sum(each.health for each in sight.enemies if not each.kind.minion)
