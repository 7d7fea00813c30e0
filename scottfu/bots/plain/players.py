"""The bots for a hero who cannot jump: two with no plan, and one with a person's limits."""

from collections import deque

from scottfu.bots.limits import TICKS_PER_MASH, Limits, fumble_ticks
from scottfu.bots.plain.guess import guess
from scottfu.bots.plain.tactics import Tactics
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


class PlainHuman:
    """The novice or the expert, for a hero who cannot jump."""

    def __init__(self, rng: Rng, limits: Limits) -> None:
        self._rng, self._limits, delay = rng, limits, limits.delay
        self._tactics = Tactics(delay)
        self._sights: deque[Sight] = deque(maxlen=delay + 1)
        self._since: deque[Command] = deque(maxlen=delay)
        self._decision = WAIT
        self._fumble: deque[Command] = deque()

    def command(self, sight: Sight) -> Command:
        self._sights.append(sight)
        command = self._fumble.popleft() if self._fumble else self._think(self._sights[0])
        self._since.append(command)
        return command

    def _think(self, late: Sight) -> Command:
        now = guess(late, self._since)
        if now.busy:
            self._decision = WAIT
            return WAIT
        before, self._decision = self._decision, self._tactics.decide(late, now)
        if self._decision != before and self._limits.fumbles(self._rng):
            self._plan_fumble(before)
            return self._fumble.popleft()
        return self._decision

    def _plan_fumble(self, before: Command) -> None:
        """Late carries on as before. Wrong is the other button or the other way."""
        ticks = fumble_ticks(self._rng)
        move, attack = self._decision[:2]
        if self._rng.below(2):
            self._fumble.extend([Command(before.move)] * ticks)
        elif attack is None:
            self._fumble.extend([Command(-move or before.move)] * ticks)
        elif self._rng.below(2):
            self._fumble.append(Command(-move, attack))
        else:
            self._fumble.append(
                Command(move, Button.KICK if attack == Button.PUNCH else Button.PUNCH)
            )


def _nearest_in_reach(sight: Sight) -> Fighter | None:
    hero = sight.hero
    near = [
        enemy
        for enemy in sight.enemies
        if enemy.state not in FALLEN
        and abs(enemy.x - hero.x) <= fixed(reach(hero.kind, State.KICK, enemy.kind))
    ]
    return min(near, key=lambda enemy: abs(enemy.x - hero.x), default=None)
