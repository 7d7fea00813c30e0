"""Fighting from a van, which only his own cargo can get him out of."""

from collections.abc import Iterable
from math import isqrt
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import for_phase, phase_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import Turn, interrupt
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import KNOCKED_DOWN, Fighter, Memory
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

SWERVE, SPILL, BOARD = "swerve", "spill", "board"
_DAZED = frozenset({SPILL, State.DIZZY})

Round = Annotated[tuple[str, ...], Meta(min_length=1)]


class Van(Memory, frozen=True):
    """How his van stands. Times are on the world's clock."""

    load: int = 0
    """How much cargo has come back."""
    loaded_at: int | None = None
    attacks: int = 0
    left_at: int | None = None
    """When he was pitched out, unless he is aboard."""
    x: int = 0
    """Where that was."""
    phase: int = 0
    """The one in which he last got in."""
    wrecked_at: int | None = None


class Drives(Behaviour, frozen=True):
    """Aboard, he is only chipped. When enough cargo has been knocked back, he is pitched out.

    On foot, later behaviours decide until he gets back in. The van lasts for as many phases as he
    has `rounds`, and is then wrecked.
    """

    sheet: str
    """The van's."""
    rounds: Annotated[tuple[Round, ...], Meta(min_length=1)]
    """For each phase, the attacks that he makes in turn."""
    holds: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    """For each phase, the load at which the van overflows."""
    cargo: str
    """The kind of missile that loads it."""
    cargo_damage: Positive
    chip: Positive
    reach: Positive
    """From how far he attacks. He swerves out to there before the attack that `swerve` leads to."""
    breaks_out_by: str
    """The attack for when he has no room to swerve. It does not move his round on."""
    afoot_for: Positive
    loaded: Callout
    """`{}` is the load as a percentage."""
    overflowed: Callout
    wrecked: Callout

    def needs(self) -> Iterable[Need]:
        yield from (Need("attack", name) for each in self.rounds for name in each)
        yield from (Need("animation", name) for name in (SWERVE, SPILL, BOARD, State.DIZZY))
        yield Need("attack", self.breaks_out_by)
        yield Need("missile", self.cargo)

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state == SWERVE and me.age == 1:
            gap = fixed(self.reach) - abs(world.nearest_hero(me.x).x - me.x)
            me.vx = -me.facing * isqrt(2 * fixed(world.tuning.physics.friction) * max(0, gap))
        elif me.state == State.RAGE and phase_of(me) >= len(self.rounds):
            self._wreck(world, me)
        return False

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not me.alert or world.is_shut_out(me) or not world.on_screen(me.x, world.margin):
            return None
        van, way = me.recall(Van), me.way_to(hero.x)
        if van.left_at is None:
            return self._attack(world, me, hero) if me.remembers(Turn) else None
        due = world.clock - van.left_at >= self.afoot_for or phase_of(me) != van.phase
        if due and van.wrecked_at is None:
            return Intent(way, act=BOARD)
        return None if me.remembers(Turn) else Intent(way)

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        if is_aboard(me) and me.state == self._next_attack(me):
            van = me.recall(Van)
            me.remember(replace(van, attacks=van.attacks + 1))

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state == BOARD:
            me.remember(Van(phase=phase_of(me)))

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        return is_aboard(me) and not blow.attack.heavy and not blow.missile

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        if blow.missile == self.cargo and me.state not in _DAZED:
            return self.cargo_damage
        return min(amount, self.chip) if is_aboard(me) and not blow.attack.is_super else amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        return is_aboard(me) or me.state == SPILL or None

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if blow.missile != self.cargo or not me.health:
            return
        if is_aboard(me):
            self._load(world, me)
        elif me.grounded and me.state not in _DAZED and me.state != State.RAGE:
            interrupt(me, State.DIZZY)
            me.vx = 0

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        return is_aboard(me)

    def on_beaten(self, world: WorldState, me: Fighter) -> None:
        self._wreck(world, me)

    def _next_attack(self, me: Fighter) -> str:
        attacks = for_phase(me, self.rounds)
        return attacks[me.recall(Van).attacks % len(attacks)]

    def _attack(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent:
        way, distance = me.way_to(hero.x), abs(hero.x - me.x)
        apart = hero.footing != me.y or world.terrain.walls_off(me.x, hero.x, me.y)
        if apart or distance > fixed(self.reach):
            return Intent(way, way)
        if hero.state in KNOCKED_DOWN:
            return Intent(way)
        attack, gap = self._next_attack(me), fixed(self.reach) - distance
        if attack != me.kind.animations[SWERVE].then or gap < distance:
            return Intent(way, act=attack)
        room = world.room(me.x, me.y, -way, gap, me.kind.bulk)
        cornered = room < gap // 2 or not world.terrain.holds(me.x - way * room, me.y)
        return Intent(way, act=self.breaks_out_by if cornered else SWERVE)

    def _load(self, world: WorldState, me: Fighter) -> None:
        van, most = me.recall(Van), for_phase(me, self.holds)
        van = replace(van, load=van.load + 1, loaded_at=world.clock)
        if van.load < most:
            self.loaded.make(world, me, 100 * van.load // most)
        else:
            van, me.vx = replace(van, left_at=world.clock, x=me.x), 0
            self.overflowed.make(world, me)
            interrupt(me, SPILL)
        me.remember(van)

    def _wreck(self, world: WorldState, me: Fighter) -> None:
        van = me.recall(Van)
        if van.wrecked_at is None:
            if van.left_at is None:
                van = replace(van, left_at=world.clock, x=me.x)
            me.remember(replace(van, wrecked_at=world.clock))
            self.wrecked.make(world, me)


def is_aboard(fighter: Fighter) -> bool:
    return Drives.of(fighter.kind) is not None and fighter.recall(Van).left_at is None
