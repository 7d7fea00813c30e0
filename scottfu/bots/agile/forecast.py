"""What a bot expects to happen: the real rules, played forward on what it has seen.

Enemies finish what they were seen doing and start nothing new. What they might start is counted
as a risk.
"""

from copy import copy
from typing import NamedTuple

from scottfu.bots.agile.fighter_facts import FactsCache
from scottfu.bots.agile.ground import Leap, survey
from scottfu.bots.sight import Sight, is_a_threat, ticks_left
from scottfu.bots.stand_in import StandIn
from scottfu.data.moves import State
from scottfu.sim.command import WAIT, Command
from scottfu.sim.fighters.fighter import FLYING, FREE, ON_HIS_FEET, Fighter
from scottfu.sim.level import doors, pickups, zones
from scottfu.sim.level.terrain import Slab
from scottfu.sim.units import fixed, share

_TIME_TO_ANSWER = 4
"""Ticks that a duck or a jump needs."""
_ODDS_OF_A_SURPRISE = 0.14
_RISK_OVER_A_PIT = 0.1
"""For each tick on which he cannot steer."""
_FAR_FROM_HAZARDS = fixed(200)
_IN_CONTROL = ON_HIS_FEET | {State.HOLD}


class Walk(NamedTuple):
    """How an enemy is expected to go on walking."""

    pace: int = 0
    stop: int = 0
    """How far from the hero he will stop."""


_STILL = Walk()


class Forecast:
    """A stand-in world that a bot steps with its own commands, and the harm met on the way."""

    def __init__(
        self, sight: Sight, facts: FactsCache, before: Sight | None = None, delay: int = 0
    ) -> None:
        """`before` is the sight of a tick earlier, which shows who is backing off."""
        self._seat, self._facts, self._delay = sight.seat, facts, delay
        self._foe_ids = [e.id for e in sight.enemies if is_a_threat(e) or e.state in FLYING]
        was_at = {each.id: each.x for each in before.enemies} if before else {}
        self._walks = {
            each.id: self._walk(each, was_at.get(each.id, each.x), sight.hero)
            for each in sight.enemies
            if each.state == State.WALK
        }
        self._idle: dict[int, int] = {}
        """Ticks for which each enemy has been free to start something unseen."""
        self._exposed = not sight.hero.untouchable
        self.foes: list[Fighter] = []
        self.commands: list[Command] = []
        """Those that have been played."""
        self.hurt = 0
        self.risk = 0.0
        """Damage to expect from attacks that have not been seen yet."""
        self._begin(sight.world.copy())
        for other in self.world.active:
            if not (self.world.is_hero(other) or other.id in self._foe_ids):
                self.world.dismiss(other)
        for partner in self.world.heroes:
            if partner is not self.hero and partner.attack:
                # His blows would be counted as the gain of whatever this bot did meanwhile.
                partner.enter(State.STAND)
        powers, kind = pickups.powers_of(self.world, self.hero), self.hero.kind
        self.haste = max((each.haste for each in powers), default=100)
        self.ground = survey(_barriers(sight), sight.world.edges)
        drag = sum(abs(each.kind.wind) for each in zones.about(self.world)) / 2
        lift = share(fixed(kind.jump_speed), max((each.spring for each in powers), default=100))
        gravity = fixed(self.world.tuning.physics.gravity)
        self.leap = Leap(lift, fixed(kind.air_speed - drag), gravity)

    def copy(self) -> "Forecast":
        """With no commands or harm counted yet."""
        twin = self.branch()
        twin.commands, twin.hurt, twin.risk = [], 0, 0
        return twin

    def branch(self) -> "Forecast":
        """A copy that goes on from what has been counted so far."""
        twin = copy(self)
        twin._idle, twin.commands = dict(self._idle), list(self.commands)
        twin._begin(self.world.copy())
        return twin

    def forget_enemies(self) -> None:
        for foe in self.foes:
            self.world.dismiss(foe)
        self._foe_ids, self.foes, self.world.missiles = [], [], []

    def step(self, command: Command) -> None:
        world, hero = self.world, self.hero
        state, age, health = hero.state, hero.age, hero.health
        if not world.freeze:
            self._move_free_enemies()
        self._seats[self._seat] = command
        self.commands.append(command)
        world.step(*self._seats)
        if hero.health < health:
            self.hurt += health - hero.health
        if hero.state != state:
            self._note_change_from(state, age + 1)
        elif not hero.grounded and hero.attack and not world.terrain.under(hero.x, hero.y):
            self.risk += _RISK_OVER_A_PIT

    def recovery_left(self) -> int:
        """The rest of his attack in ticks, if it has done all the damage that it will; else 0."""
        hero, attack, world = self.hero, self.hero.attack, self.world
        if not (attack and hero.grounded and hero.frame >= attack.recovery_frame):
            return 0
        if any(each.owner == hero.id for each in world.missiles):
            return 0
        pits = len(world.terrain.floors) > 1
        if any(not foe.grounded and (pits or foe.thrown_by is not None) for foe in self.foes):
            return 0
        return max(1, ticks_left(hero) * 100 // hero.haste)

    def expect_surprises(self, ticks: int) -> None:
        """Counts the risk in so many more ticks of his attack, in place of playing them."""
        for foe in self.foes if self._exposed and self.hero.safe <= ticks else ():
            if foe.upright:
                busy = max(foe.rest, 0 if foe.state in FREE else ticks_left(foe))
                self._idle[foe.id] = max(0, self._idle.get(foe.id, 0) + ticks - busy)
                self.risk += self._surprise(foe, self.hero.age + ticks, walks_for=ticks)

    def has_foe_within(self, distance: int) -> bool:
        return any(foe.health and abs(foe.x - self.hero.x) < distance for foe in self.foes)

    def walk_of(self, foe: Fighter) -> Walk:
        return self._walks.get(foe.id, _STILL) if foe.state == State.WALK else _STILL

    def has_hazard_within(self, distance: int) -> bool:
        x = self.hero.x
        return any(abs(fixed(each.x) - x) < distance for each in self.world.stage.level.hazards)

    @property
    def is_calm(self) -> bool:
        """Whether nothing is under way that could hurt the hero where he stands."""
        if self.world.missiles or self.world.progress.zones or any(e.attack for e in self.foes):
            return False
        return not self.has_hazard_within(_FAR_FROM_HAZARDS)

    @property
    def is_deserted(self) -> bool:
        return not self.foes and self.is_calm

    def _begin(self, world: StandIn) -> None:
        self.world, self._seats = world, [WAIT] * len(world.players)
        self.hero, self.player = world.fighters[self._seat], world.players[self._seat]
        self.foes = [world.fighters[each] for each in self._foe_ids]

    def _walk(self, foe: Fighter, was_at: int, hero: Fighter) -> Walk:
        distance, stops = abs(foe.x - hero.x), self._facts[foe.kind_name].stops
        pace = foe.x - was_at or foe.facing * fixed(foe.kind.walk_speed)
        return Walk(pace, next((stop for stop in stops if stop < distance), distance))

    def _move_free_enemies(self) -> None:
        """Stands in for their brains: whoever was walking walks on."""
        idle = self._idle
        for foe in self.foes:
            if foe.state not in FREE or not foe.grounded or foe.vx:
                idle[foe.id] = 0
                continue
            idle[foe.id] = 0 if foe.rest else idle.get(foe.id, 0) + 1
            pace, stop = self.walk_of(foe)
            walks = pace and (abs(foe.x - self.hero.x) > stop or pace * foe.facing < 0)
            if walks and self.world.terrain.holds(foe.x + pace, foe.y):
                foe.x += pace

    def _note_change_from(self, state: str, ticks: int) -> None:
        hero = self.hero
        if hero.state == State.SEIZED:
            self.hurt += 1
        was_committed = state not in _IN_CONTROL and state != State.JUMP
        if was_committed and self._exposed and hero.state in _IN_CONTROL and not hero.safe:
            self.risk += sum(self._surprise(foe, ticks) for foe in self.foes)
        self._exposed = not hero.untouchable

    def _surprise(self, foe: Fighter, busy_for: int, walks_for: int = 0) -> float:
        """The damage to expect from an attack begun too late to be seen before he committed."""
        idle = self._idle.get(foe.id, 0)
        if not idle:
            return 0
        unseen = min(idle, self._delay + busy_for) + _TIME_TO_ANSWER
        distance, worst, (pace, stop) = abs(foe.x - self.hero.x), 0, self.walk_of(foe)
        distance = max(distance - pace * foe.facing * walks_for, min(distance, stop))
        for far, wind_up, damage, speed, reach in self._facts[foe.kind_name].threats:
            walk = max(0, distance - far) / fixed(foe.kind.walk_speed or 1)
            flight = max(0, min(distance, far) - reach) / speed if speed else 0
            if walk + wind_up + flight <= unseen:
                worst = max(worst, damage)
        return worst * _ODDS_OF_A_SURPRISE


def _barriers(sight: Sight) -> frozenset[Slab]:
    """A door that he has the key to will be open by the time that he gets there."""
    world = sight.world
    opening = {
        (door.left, door.right)
        for door in doors.shut(world)
        if doors.has_key(world, sight.hero, door)
    }
    return frozenset(slab for slab in sight.slabs if (slab.left, slab.right) not in opening)
