"""Moving forward with an attack."""

from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Lunge(AttackEffect, frozen=True):
    """He travels at this speed throughout contact."""

    speed: float

    def tick(self, world: WorldState, me: Fighter) -> None:
        me.vx = me.facing * fixed(self.speed)
