"""Taking hold of an enemy with a blow."""

from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters import grabs
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Snatch(AttackEffect, frozen=True):
    """He holds the first whom it staggers, from the air or the floor. Its `then` must be `hold`."""

    def on_hit(self, world: WorldState, me: Fighter, victim: Fighter) -> None:
        free = me.attack is not None and me.partner is None and victim.partner is None
        if free and victim.health and grabs.can_hold(me, victim):
            grabs.take_hold(world, me, victim)
