"""Zones that bend the rules: which are in force, and the ends of a ground that wraps round."""

from scottfu.sim.events import WorldPoint, Wrapped
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import SUBUNITS


def update(world: WorldState) -> None:
    progress = world.progress
    if not (progress.zones or progress.brought or progress.bent):
        return
    for bringer in [each for each in progress.brought if not world.fighters[each].health]:
        del progress.brought[bringer]
    kinds, placed = world.things.zones, world.stage.level.zones
    names = {name for name in progress.brought.values() if kinds[name].bends}
    for number, age in progress.zones.items():
        kind = kinds[name := placed[number].kind]
        if kind.bends and kind.phase_at(age)[0] == "active":
            names.add(name)
    if (bent := tuple(sorted(names))) != progress.bent:
        progress.bent = bent
        world.retune()


def joined_ends(world: WorldState) -> tuple[int, int] | None:
    """Only a fight's ground wraps, and only as much of it as is on screen."""
    if world.progress.wave is None:
        return None
    if not any(world.things.zones[name].wraps for name in world.progress.bent):
        return None
    return world.camera.left + world.margin, world.camera.left + SCREEN - world.margin


def carry_round(world: WorldState, fighter: Fighter, way: int, wanted: int) -> bool:
    """Moves one who would go out at one end in at the other, if there is ground for him there.

    An enemy who only walks stops at the end, as ever.
    """
    if not (fighter.vx or world.is_hero(fighter)) or not (ends := joined_ends(world)):
        return False
    bulk, terrain = fighter.kind.bulk * SUBUNITS, world.terrain
    left, right = ends[0] + bulk, ends[1] - bulk
    out, back = (right, left) if way > 0 else (left, right)
    short = (out - fighter.x) * way
    if not 0 <= short < wanted or terrain.room(fighter.x, fighter.y, way, short) < short:
        return False
    x = back + way * min(wanted - short, right - left)
    if terrain.walls_off(x, x, fighter.y) or terrain.under(x, fighter.y) is None:
        return False
    world.events.append(Wrapped(fighter.id, WorldPoint(out, fighter.y)))
    fighter.x = x
    return True
