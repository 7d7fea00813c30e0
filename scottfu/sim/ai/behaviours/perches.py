"""Fighting from the top of a heap of his own."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.ai.turns import Turn
from scottfu.sim.combat.effects.upheave import Upheave
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import KNOCKED_DOWN, Fighter, Memory
from scottfu.sim.level import heaps
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

Round = Annotated[tuple[str, ...], Meta(min_length=1)]


class Perched(Memory, frozen=True):
    """Held while he is on top: when he got there, and how many attacks he has made since."""

    since: int = 0
    attacks: int = 0


class CameDown(Memory, frozen=True):
    """The time on the world's clock when he last came off a heap."""

    at: int = 0


class Perches(Behaviour, frozen=True):
    """He goes up by an attack that has `upheave`, and stays there until his time is up.

    On the floor, and wherever no heap can rise, later behaviours decide.
    """

    up_by: str
    down_by: str
    stays_up: Positive
    stays_down: Positive
    from_above: Annotated[tuple[Round, ...], Meta(min_length=1)]
    """For each phase, the attacks that he makes in turn on a hero who is still climbing."""
    on_top: Round
    """Those for a hero who is up there with him, and `within` so far."""
    within: Positive

    def needs(self) -> Iterable[Need]:
        rounds = (self.up_by, self.down_by), self.on_top, *self.from_above
        return [Need("attack", name) for each in rounds for name in each]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.grounded and world.heaps and heaps.owned_by(world, me):
            if not me.y:
                come_down(world, me)
            elif not me.remembers(Perched):
                me.remember(Perched(world.clock))
        return False

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        way = me.way_to(hero.x)
        his_turn = me.remembers(Turn) and hero.state not in KNOCKED_DOWN
        if me.remembers(Perched):
            return Intent(way, act=self._from_the_top(world, me, hero) if his_turn else None)
        return Intent(way, act=self.up_by) if his_turn and self._can_go_up(world, me) else None

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        if me.state == self.down_by:
            come_down(world, me)
        elif me.remembers(Perched):
            perched = me.recall(Perched)
            me.remember(Perched(perched.since, perched.attacks + 1))

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        # Each phase has a pile of its own, which he raises at once.
        if me.state == State.RAGE:
            come_down(world, me)
            me.forget(CameDown)

    def on_beaten(self, world: WorldState, me: Fighter) -> None:
        come_down(world, me)

    def _can_go_up(self, world: WorldState, me: Fighter) -> bool:
        if me.remembers(CameDown) and world.clock < me.recall(CameDown).at + self.stays_down:
            return False
        upheave = Upheave.of(me.kind.attacks[self.up_by])
        return bool(
            upheave and world.on_screen(me.x, world.margin) and upheave.perch_for(world, me)
        )

    def _from_the_top(self, world: WorldState, me: Fighter, hero: Fighter) -> str:
        perched = me.recall(Perched)
        if world.clock - perched.since > self.stays_up:
            return self.down_by
        if hero.footing == me.y and abs(hero.x - me.x) <= fixed(self.within):
            attacks = self.on_top
        else:
            attacks = for_phase(me, self.from_above)
        return attacks[perched.attacks % len(attacks)]


def come_down(world: WorldState, fighter: Fighter) -> None:
    """His heaps, if he has any, fall in under him."""
    if heaps.owned_by(world, fighter):
        heaps.bring_down(world, fighter)
        fighter.forget(Perched)
        fighter.remember(CameDown(world.clock))
