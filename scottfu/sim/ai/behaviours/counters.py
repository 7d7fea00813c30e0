"""Guarding after a hit, and striking straight back."""

from scottfu.data.moves import State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.combat.hits import Blow
from scottfu.sim.events import GuardRaised
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Guarding(Memory, frozen=True):
    """Held from the end of his flinch to the end of his next attack."""


class Counters(Behaviour, frozen=True):
    """After being hit, his next attack needs no rest and he guards through it."""

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.attack:
            me.forget(Guarding)
        elif me.state == State.HIT:
            me.rest = 0
            me.remember(Guarding())
            world.events.append(GuardRaised(me.id))

    def blocks(self, me: Fighter, blow: Blow) -> bool:
        return me.remembers(Guarding)
