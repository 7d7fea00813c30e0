"""What a bot expects to happen: the real rules, played forward on what it has seen.

Enemies finish what they were seen doing and start nothing new. What they might start is counted
as a risk.
"""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from scottfu.bots.agile.fighter_facts import FactsCache
from scottfu.bots.agile.ground import GroundMap, Leap, survey
from scottfu.bots.limits import NO_LIMITS, Limits
from scottfu.bots.sight import Sight, is_a_threat, ticks_left
from scottfu.bots.stand_in import StandIn
from scottfu.data.moves import State
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.events import Blocked, Caught, Event, Struck
from scottfu.sim.fighters.dodges import DODGING
from scottfu.sim.fighters.fighter import FLYING, FREE, HOLDING, ON_HIS_FEET, Fighter
from scottfu.sim.level import castoffs, doors, pickups, zones
from scottfu.sim.level.terrain import Slab
from scottfu.sim.units import fixed, share

_TIME_TO_ANSWER = 4
"""Ticks that a duck or a jump needs."""
_ODDS_OF_A_SURPRISE = 0.14
_RISK_OVER_A_PIT = 0.1
"""For each tick on which he cannot steer."""
_FAR_FROM_HAZARDS = fixed(200)
_OUT_OF_REACH_BY = fixed(50)
"""Beyond the end of an enemy's hitbox."""
_MINIONS_MATTER_WITHIN = fixed(190)
_BODIES_FLY = fixed(240)
_IN_CONTROL = ON_HIS_FEET | HOLDING


class Walk(NamedTuple):
    """How an enemy is expected to go on walking."""

    pace: int = 0
    stop: int = 0
    """How far from the hero he will stop."""


_STILL = Walk()


class Catch(NamedTuple):
    """A catch in a forecast, by the places among its commands of the tap and of the blow."""

    tap: int
    blow: int


class Forecast:
    """A stand-in world that a bot steps with its own commands, and the harm met on the way."""

    def __init__(
        self,
        sight: Sight,
        facts: FactsCache,
        before: Sight | None = None,
        limits: Limits = NO_LIMITS,
    ) -> None:
        """`before` is the sight of a tick earlier, which shows who is backing off."""
        self._seat, self._facts, self._limits = sight.seat, facts, limits
        self._foe_ids = [e.id for e in sight.enemies if _is_in_play(e)]
        was_at = {each.id: each.x for each in before.enemies} if before else {}
        self._walks = {
            each.id: self._walk(each, was_at.get(each.id, each.x), sight.hero)
            for each in sight.enemies
            if each.state == State.WALK
        }
        self._blows = {each.id: max(1, each.attack.damage) for each in sight.enemies if each.attack}
        """The damage of each enemy's attack, which a missed catch would take."""
        self._idle: dict[int, int] = {}
        """Ticks for which each enemy has been free to start something unseen."""
        self._exposed = not sight.hero.untouchable
        self._shielded = False
        self.foes: list[Fighter] = []
        self.commands: list[Command] = []
        """Those that have been played."""
        self.hurt = 0
        """Health lost for good. What he borrows counts only once a blow has taken it."""
        self.risk = 0.0
        """Damage to expect from attacks that have not been seen yet, or from a mistimed catch."""
        self.safe_ticks = 0
        """Those spent in attacks in which he cannot be hit."""
        self.catch: Catch | None = None
        self.met: tuple[int, ...] = ()
        """The enemies whom he has struck or caught, whatever came of it."""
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
        self._fixed, self._edges = _barriers(sight), sight.world.edges
        self._surveyed: tuple[Sequence[Slab], GroundMap] = (), survey(self._fixed, self._edges)
        drag = sum(abs(each.kind.wind) for each in zones.about(self.world)) / 2
        lift = share(fixed(kind.jump_speed), max((each.spring for each in powers), default=100))
        gravity = fixed(self.world.tuning.physics.gravity)
        self.leap = Leap(lift, fixed(kind.air_speed - drag), gravity)

    @property
    def ground(self) -> GroundMap:
        """With any moving platforms where they now are. He never boards one that is cast off."""
        moving = self.world.terrain.moving
        if moving and moving != self._surveyed[0]:
            slabs = self._fixed.union(
                each
                for each in moving
                if each.top > 0
                and (each.spans(self.hero.x) or not castoffs.is_cast_off(self.world, each))
            )
            self._surveyed = moving, GroundMap(slabs, self._edges)
        return self._surveyed[1]

    def copy(self) -> "Forecast":
        """With no commands or harm counted yet."""
        twin = self.branch()
        twin.commands, twin.catch, twin.met = [], None, ()
        twin.hurt = twin.risk = twin.safe_ticks = 0
        return twin

    def branch(self) -> "Forecast":
        """A copy that goes on from what has been counted so far."""
        twin = copy(self)
        twin._idle, twin.commands = dict(self._idle), list(self.commands)
        twin._begin(self.world.copy())
        return twin

    def forget_enemies(self) -> None:
        self._keep_only([])
        self.world.missiles = []

    def narrow(self) -> None:
        """Leaves out what his next choice cannot change, and whoever cannot change it."""
        world, hero = self.world, self.hero
        # What he has already let fly would count as the gain of whatever he did meanwhile.
        world.missiles = [each for each in world.missiles if each.owner != hero.id]
        for foe in self.foes:
            foe.thrown_by = None
        self._keep_only([foe for foe in self.foes if self._matters(foe)])

    def step(self, command: Command) -> None:
        world, hero, player = self.world, self.hero, self.player
        state, age, health = hero.state, hero.age, hero.health + player.debt
        if not world.freeze:
            self._move_free_enemies()
            self.safe_ticks += self._shielded
        self._seats[self._seat] = command
        self.commands.append(command)
        for event in world.step(*self._seats):
            self._note(event)
        if (lost := health - hero.health - player.debt) > 0:
            self.hurt += lost
        if hero.state != state:
            self._note_change_from(state, age + 1)
        elif not hero.grounded and hero.attack and not world.terrain.under(hero.x, hero.y):
            self.risk += _RISK_OVER_A_PIT

    def recovery_left(self) -> int:
        """The rest of his attack in ticks, if it has done all the damage that it will; else 0."""
        hero, attack = self.hero, self.hero.attack
        if not (attack and hero.grounded and hero.frame >= attack.recovery_frame):
            return 0
        if hero.animation.then in hero.kind.attacks or self.has_a_shot_in_flight:
            return 0
        if len(self.world.terrain.floors) > 1 and not all(foe.grounded for foe in self.foes):
            return 0
        return max(1, ticks_left(hero))

    @property
    def has_a_shot_in_flight(self) -> bool:
        """Whether a missile of his, or a body that he has thrown, has someone ahead of it."""
        shots = [(e.x, e.vx) for e in self.world.missiles if e.owner == self.hero.id]
        shots += [(e.x, e.vx) for e in self.foes if e.thrown_by is not None]
        return any(
            0 < (foe.x - x) * toward(vx) < _BODIES_FLY
            for x, vx in shots
            for foe in self.foes
            if foe.upright or (foe.count and not foe.health)
        )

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

    def menaces(self, foe: Fighter) -> bool:
        """Whether he is in an attack that could yet reach the hero."""
        attack = foe.attack
        if attack is None:
            return False
        if foe.animation.then in foe.kind.attacks or not foe.grounded:
            return True
        if foe.frame >= attack.recovery_frame:
            return False
        if attack.effects or attack.hitbox is None:
            return True
        reach = fixed(max(attack.hitbox.front, -attack.hitbox.back))
        return abs(foe.x - self.hero.x) < reach + _OUT_OF_REACH_BY

    @property
    def is_calm(self) -> bool:
        """Whether nothing is under way that could hurt the hero where he stands."""
        if self.world.missiles or self.world.progress.zones or any(map(self.menaces, self.foes)):
            return False
        if self.world.tilt.now or any(each.vx for each in self.world.props):
            return False
        return not self.has_hazard_within(_FAR_FROM_HAZARDS)

    @property
    def is_deserted(self) -> bool:
        return not self.foes and self.is_calm

    def _begin(self, world: StandIn) -> None:
        self.world, self._seats = world, [WAIT] * len(world.players)
        self.hero, self.player = world.fighters[self._seat], world.players[self._seat]
        self.foes = [world.fighters[each] for each in self._foe_ids]

    def _keep_only(self, foes: list[Fighter]) -> None:
        kept = [foe.id for foe in foes]
        for foe in self.foes:
            if foe.id not in kept:
                self.world.dismiss(foe)
        self._foe_ids, self.foes = kept, foes

    def _matters(self, foe: Fighter) -> bool:
        if not foe.health:
            return bool(foe.count)
        if not foe.kind.minion or self.menaces(foe):
            return True
        return abs(foe.x - self.hero.x) < _MINIONS_MATTER_WITHIN

    def _note(self, event: Event) -> None:
        if isinstance(event, Struck | Blocked):
            self.met += (event.defender,)
        elif isinstance(event, Caught) and event.fighter == self.hero.id:
            self.met += (event.attacker,)
            world, blow = self.world, len(self.commands) - 1
            lead = world.tick - self.player.tapped[1]
            if lead <= blow and not self.catch:
                self.catch = Catch(blow - lead, blow)
                odds = self._limits.odds_of_missing(lead, world.tuning.catch.window)
                self.risk += odds * (self._blows.get(event.attacker, 1) + self.player.debt)

    def _walk(self, foe: Fighter, was_at: int, hero: Fighter) -> Walk:
        distance, stops = abs(foe.x - hero.x), self._facts[foe.kind_name, foe.shape].stops
        pace = foe.x - was_at or foe.facing * fixed(foe.kind.walk_speed)
        return Walk(pace, next((stop for stop in stops if stop < distance), distance))

    def _move_free_enemies(self) -> None:
        """Stands in for their brains: whoever was walking walks on."""
        idle = self._idle
        for foe in self.foes:
            if foe.stopped:
                continue
            free = foe.state in FREE and foe.grounded and not foe.vx
            # One in armour would not have flinched, had he begun something unseen.
            if not (free or (idle.get(foe.id) and foe.state == State.HIT and Armor.of(foe.kind))):
                idle[foe.id] = 0
                continue
            idle[foe.id] = 0 if foe.rest else idle.get(foe.id, 0) + 1
            if foe.state != State.WALK:
                continue
            pace, stop = self._walks.get(foe.id, _STILL)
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
        # A dodge is open at its end.
        self._exposed = not hero.untouchable or hero.state in DODGING
        self._shielded = hero.attack is not None and hero.untouchable

    def _surprise(self, foe: Fighter, busy_for: int, walks_for: int = 0) -> float:
        """The damage to expect from an attack begun too late to be seen before he committed."""
        idle = self._idle.get(foe.id, 0)
        if not idle:
            return 0
        unseen = min(idle, self._limits.delay + busy_for) + _TIME_TO_ANSWER
        distance, worst, (pace, stop) = abs(foe.x - self.hero.x), 0, self.walk_of(foe)
        distance = max(distance - pace * foe.facing * walks_for, min(distance, stop))
        for far, wind_up, damage, speed, reach in self._facts[foe.kind_name, foe.shape].threats:
            walk = max(0, distance - far) / fixed(foe.kind.walk_speed or 1)
            flight = max(0, min(distance, far) - reach) / speed if speed else 0
            if walk + wind_up + flight <= unseen:
                worst = max(worst, damage)
        return worst and (worst + self.player.debt) * _ODDS_OF_A_SURPRISE


def _is_in_play(enemy: Fighter) -> bool:
    return is_a_threat(enemy) or enemy.state in FLYING or enemy.count > 0


def _barriers(sight: Sight) -> frozenset[Slab]:
    """A door that he has the key to will be open by the time that he gets there."""
    world = sight.world
    opening = {
        (door.left, door.right)
        for door in doors.shut(world)
        if doors.has_key(world, sight.hero, door)
    }
    still = (slab for slab in sight.slabs if slab.mover is None)
    return frozenset(slab for slab in still if (slab.left, slab.right) not in opening)
