"""Swinging the enemy whom a hero holds at the others."""

from scottfu.data.moves import Attack, Positive, Trait
from scottfu.sim.combat import damage
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.combat.hits import Blow
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Wield(AttackEffect, frozen=True):
    """The hitbox is that enemy's body, and counts as a thrown one does. He stays in the hold."""

    wear: Positive
    """What he takes himself, unless it would knock him out."""

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        if me.partner is None:
            return
        victim = world.fighters[me.partner]
        me.struck += (victim.id,)
        if victim.health > self.wear:
            jolt = Attack(self.wear, traits=(Trait.UNBLOCKABLE,))
            damage.land(world, Blow(me, victim, jolt, me.facing, me.state))

    def can_hit(self, me: Fighter) -> bool:
        return me.partner is not None
