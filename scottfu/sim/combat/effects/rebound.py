"""Staying in the air by hitting someone."""

from scottfu.data.moves import Speed
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Rebound(AttackEffect, frozen=True):
    """Staggering someone from the air sends him upward, and leaves him this much speed forward."""

    lift: Speed
    speed: float = 0

    def on_hit(self, world: WorldState, me: Fighter) -> None:
        if not me.grounded:
            me.take_off(me.facing * fixed(self.speed), fixed(self.lift))
