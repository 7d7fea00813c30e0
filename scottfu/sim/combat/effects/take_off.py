"""Leaving the ground with an attack."""

from scottfu.data.moves import Attack, Speed
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class TakeOff(AttackEffect, frozen=True):
    """He springs straight up. With a lunge, he goes forward too."""

    lift: Speed

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        me.take_off(0, fixed(self.lift))
