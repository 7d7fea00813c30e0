"""An enemy's leap over the hero's head, to land behind him."""

from scottfu.sim.ai.leaps import leap
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

CLEAR_OF_EDGE = fixed(16)
_ROOM_TO_LAND = fixed(40)
_VAULTS_FROM = fixed(170)
_LANDS_BEHIND = fixed(110)
_VAULT_HEIGHT = fixed(85)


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
