"""Being too big to knock about."""

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.combat.hits import Blow
from scottfu.sim.fighters.fighter import FREE, Fighter, Memory
from scottfu.sim.state import WorldState


class Poise(Memory, frozen=True):
    """The time on the world's clock before which he will not flinch again."""

    until: int = 0


class Armor(Behaviour, frozen=True):
    """He is never launched, and flinches only from a catch, or a heavy blow while he is idle.

    Wind and hazards do nothing to him.
    """

    poise: Positive
    """Ticks between flinches."""
    dizzy_damage: Positive = 2
    """Times the usual."""

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return amount * self.dizzy_damage if me.state == State.DIZZY else amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool:
        if world.clock < me.recall(Poise).until or me.state not in FREE or not blow.attack.heavy:
            return True
        me.remember(Poise(world.clock + self.poise))
        return False

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        if me.grounded:
            me.enter(State.HIT)
        return True
