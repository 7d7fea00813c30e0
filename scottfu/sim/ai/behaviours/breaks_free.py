"""Escaping from a long combo, so that no enemy can be stunned for ever."""

from scottfu.data.moves import State
from scottfu.sim.ai.turns import Riled, Temper
from scottfu.sim.combat import combos
from scottfu.sim.combat.hits import Blow, can_be_shrugged_off
from scottfu.sim.fighters.fighter import STUNNED, Fighter, Memory
from scottfu.sim.state import WorldState

PINNED = STUNNED | {State.HELD}


class Battered(Memory, frozen=True):
    """Blows taken since he last got an attack off, or was knocked out."""

    blows: int = 0


class BreaksFree(Temper, frozen=True):
    """He shakes off a combo that is spent, or one combo too many, and is riled."""

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        super().on_contact(world, me)
        me.forget(Battered)

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        # One who stood firm in a hazard would be hit by it on every tick.
        if not (blow.attacker and has_had_enough(world, me) and can_be_shrugged_off(blow.attack)):
            return super().stands_firm(world, me, blow)
        if me.state in PINNED:
            me.enter(State.STAND)
            me.vx = 0
        if not me.remembers(Riled):
            self.rile(world, me)
        return True

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if blow.attacker:
            me.remember(Battered(me.recall(Battered).blows + 1 if me.health else 0))


def has_had_enough(world: WorldState, fighter: Fighter) -> bool:
    if fighter.combo:
        return combos.is_spent(world, fighter)
    # One who has brought it on himself, as by a catch, is open to one more.
    battered = 0 < world.tuning.combos.most_blows <= fighter.recall(Battered).blows
    return battered and fighter.state not in PINNED
