"""What must never be true of a world, whoever is playing."""

from scottfu.content.fighters import Role
from scottfu.sim.fighter import FREE, Fighter
from scottfu.sim.units import SUBUNITS
from scottfu.sim.world import World


def fault_in(world: World) -> str | None:
    for fighter in world.active:
        if wrong := _wrong_with(world, fighter):
            x, y = fighter.x / SUBUNITS, fighter.y / SUBUNITS
            return f"tick {world.tick}: {fighter.kind_name} ({fighter.state}) at {x}, {y} {wrong}"
    return None


def _wrong_with(world: World, fighter: Fighter) -> str | None:
    if world.terrain.walls_off(fighter.x, fighter.x, fighter.y):
        return "is in a wall"
    if not fighter.health and fighter.state in FREE and fighter.kind.role is not Role.CAPTIVE:
        return "is up with no health"
    if not (world.is_hero(fighter) and fighter.upright):
        return None
    if not world.on_screen(fighter.x):
        return "is off screen"
    if fighter.grounded and not world.terrain.holds(fighter.x, fighter.y):
        return "stands on nothing"
    return None
