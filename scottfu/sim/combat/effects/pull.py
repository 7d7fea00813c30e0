"""Hauling an enemy in."""

from math import isqrt

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import STUNNED, Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Pull(AttackEffect, frozen=True):
    """Whoever it staggers slides in, and stops this far from him. Armour is too heavy."""

    to: Positive

    def on_hit(self, world: WorldState, me: Fighter, victim: Fighter) -> None:
        if victim.state in STUNNED and not Armor.of(victim.kind):
            distance = max(0, abs(victim.x - me.x) - fixed(self.to))
            speed = isqrt(2 * fixed(world.tuning.physics.friction) * distance)
            victim.vx = victim.way_to(me.x) * speed
