"""Taking a weapon out of someone's hands."""

from scottfu.sim.ai.callouts import Callout
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Disarm(AttackEffect, frozen=True):
    """He takes the weapon of whoever he staggers, in place of any of his own."""

    callout: Callout

    def on_hit(self, world: WorldState, me: Fighter, victim: Fighter) -> None:
        if victim.weapon:
            weapons.drop(world, me)
            me.weapon, victim.weapon = victim.weapon, None
            self.callout.make(world, me)
