"""Reappearing behind the hero."""

from scottfu.data.moves import Attack, Positive
from scottfu.sim.combat.effect import AttackEffect
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


class Teleport(AttackEffect, frozen=True):
    """He is suddenly this far from the hero and facing him: behind him, if there is room."""

    distance: Positive

    def start(self, world: WorldState, me: Fighter, attack: Attack) -> None:
        hero, distance = world.nearest_hero(me.x), fixed(self.distance)
        for way in (-hero.facing, hero.facing):
            x = hero.x + way * distance
            clear = world.room(hero.x, hero.footing, way, distance, me.kind.bulk) == distance
            if clear and world.terrain.holds(x, hero.footing) and world.on_screen(x):
                me.x, me.facing = x, -way
                me.y = me.footing = hero.footing
                return
