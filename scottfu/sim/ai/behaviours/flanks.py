"""Vaulting over the hero, so that a crowd surrounds him."""

from collections.abc import Iterable

from scottfu.data.moves import State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.leaps import leap
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

CLEAR_OF_EDGE = fixed(16)
_ROOM_TO_LAND = fixed(40)
_VAULTS_FROM = fixed(170)
_LANDS_BEHIND = fixed(110)
_VAULT_HEIGHT = fixed(85)


class Flanks(Behaviour, frozen=True):
    """When his side of the hero is the crowded one, the crowd may send him to the other."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.JUMP)]

    def vault(self, world: WorldState, me: Fighter, hero: Fighter, side: int) -> None:
        one_in = world.tuning.crowd.vault_one_in
        if can_vault(world, me, hero, side) and not world.rng.below(one_in):
            vault_over(world, me, hero, side)


def can_vault(world: WorldState, me: Fighter, hero: Fighter, side: int) -> bool:
    """Whether he is near enough, on that side of the hero, and has room to land on the other."""
    x, (left, right) = hero.x - side * _LANDS_BEHIND, world.edges
    if not me.grounded or abs(me.x - hero.x) > _VAULTS_FROM:
        return False
    if not (left < x < right and world.on_screen(x, world.margin + CLEAR_OF_EDGE)):
        return False
    spots = (x - _ROOM_TO_LAND, x, x + _ROOM_TO_LAND)
    ground = all(world.terrain.under(spot, hero.footing) for spot in spots)
    return ground and not world.terrain.walls_off(me.x, x, hero.footing)


def vault_over(world: WorldState, me: Fighter, hero: Fighter, side: int) -> bool:
    x = hero.x - side * _LANDS_BEHIND
    return leap(world, me, x, hero.footing, hero.footing + _VAULT_HEIGHT)
