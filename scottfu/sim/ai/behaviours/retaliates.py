"""Getting up angry."""

from scottfu.data.moves import State
from scottfu.sim.ai.turns import Temper
from scottfu.sim.combat.hits import Blow
from scottfu.sim.fighters.fighter import KNOCKED_DOWN, Fighter, Memory
from scottfu.sim.state import WorldState


class Grudge(Memory, frozen=True):
    """Held from when a hero's own blow knocks him down until he is up again."""


class Retaliates(Temper, frozen=True):
    """He gets up riled if a hero's own blow floored him, and not a body, a hazard or a super."""

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        by_hand = blow.move and blow.attacker and world.is_hero(blow.attacker)
        if by_hand and me.state in KNOCKED_DOWN and not blow.attack.is_super:
            me.remember(Grudge())

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state == State.RISE and me.remembers(Grudge):
            me.forget(Grudge)
            self.rile(world, me)
