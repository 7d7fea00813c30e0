"""Doorways: which are there, and which a hero is at. `progression` takes the heroes through."""

from scottfu.sim.events import Refused
from scottfu.sim.fighters.fighter import ON_HIS_FEET, Fighter
from scottfu.sim.level.plan import DoorwayPlan
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

WITHIN_REACH = fixed(30)


def usable(world: WorldState) -> list[DoorwayPlan]:
    """Those on screen, locked or not. None is in a fight."""
    if world.progress.wave is not None or world.is_decided:
        return []
    return [
        each
        for each in world.plan.doorways
        if world.on_screen(each.x)
        and world.at_screen_height(each.y)
        and each.doorway.is_there(world.progress.flags)
    ]


def unvisited(world: WorldState) -> list[DoorwayPlan]:
    """Those on screen that would let a hero in to somewhere new."""
    visited = world.progress.visited
    return [e for e in usable(world) if e.room not in visited and not is_locked(world, e)]


def is_locked(world: WorldState, place: DoorwayPlan) -> bool:
    return place.doorway.key is not None and place.doorway.key not in world.progress.keys


def is_at(hero: Fighter, place: DoorwayPlan) -> bool:
    return hero.y == place.y and abs(hero.x - place.x) <= WITHIN_REACH


def try_to_enter(world: WorldState, hero: Fighter) -> bool:
    """Returns whether he was at one, even if it is locked."""
    if not world.plan.doorways or hero.state not in ON_HIS_FEET:
        return False
    for place in usable(world):
        if is_at(hero, place):
            if is_locked(world, place):
                world.events.append(Refused())
            else:
                world.progress.entering = place.number
            return True
    return False
