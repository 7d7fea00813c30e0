"""Throwing a weapon."""

from scottfu.data.moves import Attack, Count, Speed
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Hurl(AttackEffect, frozen=True):
    """He throws the weapon that he holds."""

    height: Count = 0
    """How high it flies, if not at the height of a hand."""
    speed: Speed = 0
    """How fast, if not at the weapon's own speed."""

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        weapons.hurl(world, me, fixed(self.height) or weapons.HAND_HEIGHT, self.speed)
