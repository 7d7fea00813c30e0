"""An enemy's grab."""

from collections.abc import Iterable

from scottfu.data.moves import State
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Seize(AttackEffect, frozen=True):
    """It takes hold of the hero and `becomes` another attack, which he can struggle out of."""

    becomes: str
    pulls: bool = True
    """The hero is brought to arm's length at once."""

    def needs(self) -> Iterable[Need]:
        return [Need("attack", self.becomes)]

    def replaces_damage(self, world: WorldState, blow: Blow) -> bool:
        # Two blows on one tick both count, but a hold needs him to be still reaching.
        if blow.attacker and blow.attacker.state == blow.move:
            self.take_hold(world, blow.attacker, blow.defender)
        return blow.attacker is not None

    def take_hold(self, world: WorldState, me: Fighter, hero: Fighter) -> None:
        if not (hero.grounded and hero.partner is None and hero.can(State.SEIZED)):
            return
        me.swing(self.becomes, world.events)
        hero.enter(State.SEIZED)
        pull = max(0, abs(me.x - hero.x) - fixed(world.tuning.body_gap + me.kind.bulk))
        x = hero.x - me.facing * world.room(hero.x, hero.y, -me.facing, pull)
        if self.pulls and world.terrain.holds(x, hero.y):
            hero.x = x
        hero.partner, hero.facing, hero.vx, me.vx = me.id, -me.facing, 0, 0
        world.players[hero.id].struggles = world.tuning.physics.struggles
