"""A light that hurts only the eyes."""

from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.combat.hits import Blow
from scottfu.sim.state import WorldState


class Dazzle(AttackEffect, frozen=True):
    """It does nothing to one whose back is turned."""

    def replaces_damage(self, world: WorldState, blow: Blow) -> bool:
        return blow.defender.facing == blow.way
