"""Finds ground to put a hero down on. A platform that has been cast off is none."""

from scottfu.data.level_format import HIGHEST
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.level import castoffs
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import clamp, fixed

_BACK_FROM_A_PIT = fixed(24)
_HIGHEST = fixed(HIGHEST)


def nearest(world: WorldState, x: int, height: int) -> int | None:
    """The nearest that he could be carried to at that height, if only its very edge."""
    terrain = world.terrain
    near = terrain.between(x - SCREEN, x + SCREEN)
    spots = (clamp(clamp(x, each.left, each.right), *world.edges) for each in near)
    open_to_him = (each for each in spots if not terrain.walls_off(x, each, height))
    firm = (each for each in open_to_him if _is_firm(world, each, height))
    return min(firm, key=lambda each: abs(each - x), default=None)


def safest(world: WorldState, x: int, height: int) -> int:
    """The nearest that is well back from any pit or, if there is none, `x`."""
    left, right = world.edges
    x = clamp(x, left, right)
    # A platform may have carried him far from any.
    farthest = right - left if world.terrain.moving else SCREEN // 2
    for distance in range(0, farthest, _BACK_FROM_A_PIT // 2):
        for way in (LEFT, RIGHT):
            spot = x + way * world.room(x, height, way, distance)
            around = (spot - _BACK_FROM_A_PIT, spot, spot + _BACK_FROM_A_PIT)
            if all(_is_firm(world, each, height + _HIGHEST) for each in around):
                return spot
    return x


def _is_firm(world: WorldState, x: int, height: int) -> bool:
    under = world.terrain.under(x, height)
    return under is not None and not castoffs.is_cast_off(world, under)
