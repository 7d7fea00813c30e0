"""Bots with no plan. The balance is right when they mostly lose."""

from scottfu.bots.limits import TICKS_PER_MASH
from scottfu.bots.sight import Sight, reach
from scottfu.data.moves import Button, State
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.fighters.fighter import FALLEN, Fighter
from scottfu.sim.rng import Rng
from scottfu.sim.units import fixed


class PlainKicker:
    """Heads for the goal, and kicks at the nearest enemy in reach as fast as it can."""

    def command(self, sight: Sight) -> Command:
        if enemy := _nearest_in_reach(sight):
            return Command(toward(enemy.x - sight.hero.x), Button.KICK)
        return Command(sight.goal)


class PlainMasher:
    """Heads for the goal, and in a fight hits either button at random, about ten times a second."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def command(self, sight: Sight) -> Command:
        enemy = _nearest_in_reach(sight)
        if enemy is None:
            return Command(sight.goal)
        if self._rng.below(TICKS_PER_MASH):
            return WAIT
        attack = (Button.PUNCH, Button.KICK)[self._rng.below(2)]
        return Command(toward(enemy.x - sight.hero.x), attack)


def _nearest_in_reach(sight: Sight) -> Fighter | None:
    hero = sight.hero
    near = [
        enemy
        for enemy in sight.enemies
        if enemy.state not in FALLEN
        and abs(enemy.x - hero.x) <= fixed(reach(hero.kind, State.KICK, enemy.kind))
    ]
    return min(near, key=lambda enemy: abs(enemy.x - hero.x), default=None)
