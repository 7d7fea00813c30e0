"""Clockwork that runs down."""

from collections.abc import Iterable

from scottfu.data.moves import Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Spring(Memory, frozen=True):
    """The tick on which his clockwork will have run down."""

    until: int = 0


class RunsDown(Behaviour, frozen=True):
    """Between turns, when his spring has run down, he stands dizzy and can be grabbed."""

    after: Positive
    spread: Count = 0
    """A spring lasts up to this much longer, so that a row of them do not stop together."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.DIZZY)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not me.remembers(Spring):
            me.remember(Spring(world.tick + self.after + world.rng.below(self.spread + 1)))
        if world.tick < me.recall(Spring).until:
            return None
        me.forget(Spring)
        return Intent(act=State.DIZZY)
