"""Platforms that have been cast off, such as an uncoupled carriage. Nobody is put down on one."""

from scottfu.sim.level.terrain import Slab
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed


def is_cast_off(world: WorldState, slab: Slab | None) -> bool:
    """Whether it has set off on a path that ends behind its section."""
    if slab is None or slab.mover is None:
        return False
    mover = world.plan.movers[slab.mover]
    if mover.motion.repeats or slab.left >= mover.slab.left:
        return False
    travel = fixed(sum([leg.right for leg in mover.motion.legs]))
    return mover.slab.right + travel <= world.section.left


def is_over_one(world: WorldState, x: int, y: int) -> bool:
    return bool(world.plan.movers) and is_cast_off(world, world.terrain.under(x, y))
