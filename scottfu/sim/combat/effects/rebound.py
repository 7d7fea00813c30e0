"""Staying in the air by hitting someone."""

from scottfu.data.moves import Speed
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Rebound(AttackEffect, frozen=True):
    """Staggering someone from the air sends him upward, and leaves him this much speed forward.

    One in armour gives no rebound, or he could be kept under it for ever.
    """

    lift: Speed
    speed: float = 0

    def on_hit(self, world: WorldState, me: Fighter, victim: Fighter) -> None:
        if not (me.grounded or Armor.of(victim.kind)):
            me.take_off(me.facing * fixed(self.speed), fixed(self.lift))
