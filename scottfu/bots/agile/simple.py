"""Bots that find their way but fight with no plan. The balance is right when they mostly lose."""

from abc import ABC, abstractmethod
from collections import deque

from scottfu.bots.agile.fighter_facts import FactsCache
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import MoveModel
from scottfu.bots.agile.patience import LEAST_PATIENCE, Patience
from scottfu.bots.agile.planner import Planner
from scottfu.bots.limits import TICKS_PER_MASH
from scottfu.bots.sight import Sight, reach
from scottfu.bots.thought import conclude
from scottfu.data.moves import Button, Stance, State
from scottfu.sim.command import WAIT, Aids, Command, toward
from scottfu.sim.fighters.fighter import FALLEN, Fighter
from scottfu.sim.level.terrain import HALF_BODY
from scottfu.sim.rng import Rng
from scottfu.sim.units import fixed

_SAME_LEVEL = fixed(45)
_BARS = fixed(50)
_JUMPS_FROM = 1.5
"""Times the reach of a standing kick."""
_FLIES = fixed(170)
"""A little more than a flying kick covers."""
_MOST_MISSES = 4
"""A flying kick goes over a short enemy, who would otherwise hold him up for ever."""
_MASHED = (Button.PUNCH, Button.KICK, Button.PUNCH, Button.KICK, Button.JUMP)
_MASHES_DOWN_ONE_IN = 5
_ONE = Aids(one_button=True)
_STEPS_IN = fixed(16)


class _Spammer(ABC):
    """Follows the planner's route until an enemy is in reach, and then repeats one trick."""

    def __init__(self) -> None:
        self._planner = Planner(MoveModel(), thorough=False)
        self._patience = Patience()
        self._facts: FactsCache | None = None
        self._route: deque[Command] = deque()

    def command(self, sight: Sight) -> Command:
        enemy = self._nearest_in_reach(sight)
        if enemy and not _pit_before(sight, enemy.x):
            self._route.clear()
            return self._fight(sight, toward(enemy.x - sight.hero.x))
        if not self._route:
            if self._facts is None:
                self._facts = FactsCache(sight.rules)
            forecast = Forecast(sight, self._facts)
            forecast.forget_enemies()
            self._route.extend(conclude(self._planner.plan(sight, forecast)).commands)
        return self._route.popleft()

    @abstractmethod
    def _fight(self, sight: Sight, way: int) -> Command: ...

    def _range(self, hero: Fighter, enemy: Fighter) -> float:
        return fixed(reach(hero.kind, hero.kind.moves[Stance.STAND][Button.KICK], enemy.kind))

    def _nearest_in_reach(self, sight: Sight) -> Fighter | None:
        """Once minions have held him up for long, he heeds only those who bar his way."""
        hero, patient = sight.hero, self._patience.left(sight) > LEAST_PATIENCE
        near = [
            enemy
            for enemy in sight.enemies
            if enemy.health
            and enemy.state not in FALLEN
            and (patient or not enemy.kind.minion or 0 < (enemy.x - hero.x) * hero.facing < _BARS)
            and abs(enemy.x - hero.x) <= self._range(hero, enemy)
            and (abs(enemy.y - hero.y) <= _SAME_LEVEL or not (hero.grounded and enemy.grounded))
        ]
        return min(near, key=lambda enemy: abs(enemy.x - hero.x), default=None)


class Kicker(_Spammer):
    """Kicks at the nearest enemy in reach as fast as it can."""

    def _fight(self, sight: Sight, way: int) -> Command:
        return Command(way, Button.KICK)


class Jumper(_Spammer):
    """Meets every enemy with a flying kick, unless that could end in a pit or keeps missing."""

    def __init__(self) -> None:
        super().__init__()
        self._misses = self._streak = 0

    def _range(self, hero: Fighter, enemy: Fighter) -> float:
        return super()._range(hero, enemy) * (1 if self._misses >= _MOST_MISSES else _JUMPS_FROM)

    def _fight(self, sight: Sight, way: int) -> Command:
        hero, streak = sight.hero, sight.world.score.streak
        if streak > self._streak:
            self._misses = 0
        self._streak = streak
        if self._misses >= _MOST_MISSES or _pit_before(sight, hero.x + way * _FLIES):
            return Command(way, Button.KICK)
        self._misses += hero.state == State.JUMP and not hero.age
        return Command(way, Button.JUMP if hero.grounded else Button.KICK)


class Masher(_Spammer):
    """Hits buttons at random, about ten times a second."""

    def __init__(self, rng: Rng) -> None:
        super().__init__()
        self._rng = rng

    def _fight(self, sight: Sight, way: int) -> Command:
        if self._rng.below(TICKS_PER_MASH):
            return WAIT
        button = _MASHED[self._rng.below(len(_MASHED))]
        return Command(way, button, not self._rng.below(_MASHES_DOWN_ONE_IN))


class OneButtonPlayer(_Spammer):
    """Has one-button combos, and only left, right, jump and punch. It never defends itself."""

    def command(self, sight: Sight) -> Command:
        move, press, *_ = super().command(sight)
        return Command(move, press if press in (None, Button.JUMP) else Button.PUNCH, aids=_ONE)

    def _range(self, hero: Fighter, enemy: Fighter) -> float:
        punch = fixed(reach(hero.kind, hero.kind.moves[Stance.STAND][Button.PUNCH], enemy.kind))
        return max(punch, super()._range(hero, enemy)) + _STEPS_IN

    def _fight(self, sight: Sight, way: int) -> Command:
        if sight.tick % (2 * TICKS_PER_MASH):
            return WAIT
        return Command(press=Button.PUNCH)


def _pit_before(sight: Sight, x: float) -> bool:
    """Whether there is a gap in the ground between the hero and there."""
    left, right = sorted((sight.hero.x, x))
    floors = [slab for slab in sight.slabs if slab.top in (0, sight.hero.footing)]
    return not any(s.left - HALF_BODY < left and right < s.right + HALF_BODY for s in floors)
