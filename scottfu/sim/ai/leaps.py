"""Enemies' jumps. Each is tried out first, so that nobody jumps into a pit of his own accord."""

from math import isqrt

from scottfu.data.moves import State
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import castoffs
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

HIGHEST_LEAP = fixed(280)
_HEADROOM = fixed(25)


def leap(world: WorldState, fighter: Fighter, x: int, y: int, over: int = 0) -> bool:
    """Sends him toward (x, y), above any wall and the height `over`, if that gets him anywhere."""
    gravity = fixed(world.tuning.physics.gravity)
    walls = (slab.top for slab in world.terrain.solid_between(fighter.x, x))
    apex = max(fighter.y, y, over, *walls) + _HEADROOM
    up, down = isqrt(2 * gravity * (apex - fighter.y)), isqrt(2 * gravity * (apex - y))
    ticks = max(1, (up + down) // gravity)
    vx, vy = toward(x - fighter.x) * (abs(x - fighter.x) // ticks), up + gravity
    here, landing = (fighter.x, fighter.y), _landing(world, fighter, vx, vy)
    if landing is None or landing == here:
        return False
    # Whoever is on a platform that is cast off goes with it.
    if castoffs.is_over_one(world, *here) or castoffs.is_over_one(world, *landing):
        return False
    fighter.take_off(vx, vy)
    if fighter.can(State.JUMP):
        fighter.enter(State.JUMP)
    return True


def _landing(world: WorldState, fighter: Fighter, vx: int, vy: int) -> tuple[int, int] | None:
    physics, way = world.tuning.physics, toward(vx)
    x, y = fighter.x, fighter.y
    while y >= 0:
        x += way * world.room(x, y, way, abs(vx), fighter.kind.bulk)
        under = world.terrain.under(x, y)
        vy = max(vy - fixed(physics.gravity), -fixed(physics.fastest_fall))
        y += vy
        if under and y <= under.top:
            return x, under.top
    return None
