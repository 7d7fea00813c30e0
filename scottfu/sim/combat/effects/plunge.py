"""Dropping out of the air with an attack."""

from scottfu.data.moves import Speed
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Plunge(AttackEffect, frozen=True):
    """He comes down at this speed. Over a pit he keeps to his jump, so that he may yet clear it."""

    speed: Speed

    def tick(self, world: WorldState, me: Fighter) -> None:
        if not me.grounded and world.terrain.under(me.x, me.y):
            me.vx, me.vy = 0, -fixed(self.speed)
