"""Being too big to knock about."""

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.combat.hits import Blow
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.state import WorldState


class Poise(Cooldown, frozen=True):
    """The wait before he will flinch again."""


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
        if Poise.is_running(world, me) or me.state not in FREE or not blow.attack.heavy:
            return True
        Poise.start(world, me, self.poise)
        return False

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        if me.grounded:
            me.enter(State.HIT)
        return True
