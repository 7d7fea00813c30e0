"""Flags: what has happened in a level, by name. Other things wait for them, or come and go."""

from scottfu.sim.events import FlagSet
from scottfu.sim.fighters.fighter import ABSENT
from scottfu.sim.state import WorldState

BEFORE_THE_START = -(10**6)
"""The clock of a flag that was set before this checkpoint, so that all that it began is over."""


def set_flag(world: WorldState, flag: str | None) -> None:
    if flag is None or flag in world.progress.flags:
        return
    world.progress.flags[flag] = world.clock
    world.events.append(FlagSet(flag))
    if any(flag in (each.only_if, each.unless) for each in world.stage.level.terrain):
        world.rebuild_terrain()
        settle(world)


def take_as_set(world: WorldState, *flags: str | None) -> None:
    """For a world that begins after they were. Its terrain must then be rebuilt."""
    for flag in filter(None, flags):
        world.progress.flags.setdefault(flag, BEFORE_THE_START)


def settle(world: WorldState) -> None:
    """Once the ground has changed: nobody is left in a wall, and no pickup in the air."""
    terrain = world.terrain
    for fighter in world.fighters:
        if fighter.state not in ABSENT and terrain.walls_off(fighter.x, fighter.x, fighter.y):
            fighter.y = fighter.footing = terrain.resting_height(fighter.x, fighter.y)
    for pickup in world.pickups:
        if pickup.uses and not terrain.holds(pickup.x, pickup.y):
            pickup.resting = False
