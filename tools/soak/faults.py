"""What must never be true of a world, whoever is playing."""

from scottfu.data.fighters import Role
from scottfu.sim.ai.behaviours.flees import Flees
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.snapshot import Outcome
from scottfu.sim.units import SUBUNITS, fixed
from scottfu.sim.world import World

FLOOR_ABOVE_BOTTOM = fixed(36)
"""How far up the screen the floor is, before the camera rises."""


def fault_in(world: World) -> str | None:
    if not world.section.tall and world.camera.rise >= FLOOR_ABOVE_BOTTOM:
        return f"tick {world.tick}: the camera has lost the floor"
    if world.outcome is Outcome.DEFEAT and world.is_decided:
        return f"tick {world.tick}: a won fight was lost"
    for fighter in world.active:
        if wrong := _wrong_with(world, fighter):
            x, y = fighter.x / SUBUNITS, fighter.y / SUBUNITS
            return f"tick {world.tick}: {fighter.kind_name} ({fighter.state}) at {x}, {y} {wrong}"
    return None


def _wrong_with(world: World, fighter: Fighter) -> str | None:
    if world.terrain.walls_off(fighter.x, fighter.x, fighter.y):
        return "is in a wall"
    excused = fighter.kind.role is Role.CAPTIVE or Flees.of(fighter.kind)
    if not fighter.health and fighter.state in FREE and not excused:
        return "is up with no health"
    if not (world.is_hero(fighter) and fighter.upright):
        return None
    if not world.on_screen(fighter.x):
        return "is off screen"
    if fighter.grounded and not world.terrain.holds(fighter.x, fighter.y):
        return "stands on nothing"
    return None
