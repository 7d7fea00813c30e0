"""A leap that is aimed at the hero."""

from scottfu.data.moves import Attack, Count, Speed
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import clamp, fixed


class Pounce(AttackEffect, frozen=True):
    """He leaps to come down on the hero, at up to `speed`, and hits only on the way down."""

    lift: Speed
    speed: Speed
    overshoot: Count = 0
    """How far beyond the hero he aims."""

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        ticks = max(1, 2 * fixed(self.lift) // fixed(world.tuning.physics.gravity))
        ahead = (world.nearest_hero(me.x).x - me.x) * me.facing + fixed(self.overshoot)
        me.take_off(me.facing * clamp(ahead // ticks, 0, fixed(self.speed)), fixed(self.lift))

    def can_hit(self, me: Fighter) -> bool:
        return me.vy <= 0
