"""Throwing the enemy whom a hero holds."""

from msgspec.structs import replace

from scottfu.data.moves import Attack, Count, Offset
from scottfu.sim.combat import damage
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Throw(AttackEffect, frozen=True):
    """The attack lands on whomever he holds, and needs no hitbox. With one, it hits others too."""

    at: Offset
    """Where he lets go."""
    clip: str
    """What the victim is drawn doing until then."""
    bonus: Count = 0
    """Damage that only he takes."""

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        if me.partner is None:
            return
        victim, way = world.fighters[me.partner], me.facing * toward(self.at.x)
        victim.y = me.y + fixed(self.at.y)
        victim.x = me.x + way * world.room(me.x, victim.y, way, fixed(abs(self.at.x)))
        if attack.hitbox:
            me.struck += (victim.id,)
        attack = replace(attack, damage=attack.damage + self.bonus) if self.bonus else attack
        damage.land(world, Blow(me, victim, attack, way, me.state))
