"""Throwing a weapon."""

from scottfu.data.moves import Attack
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Hurl(AttackEffect, frozen=True):
    """He throws the weapon that he holds."""

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        weapons.hurl(world, me)
