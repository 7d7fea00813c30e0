"""Adds fighters to a world in play, and takes them out.

An id is a place in `world.fighters`, and is a fighter's for as long as he is there. One who is
removed stays in the list as `GONE`. Only a spawned fighter's id is given out again, and not until
nothing refers to it, so the list never grows by more than `MOST_SPAWNED`.
"""

from scottfu.data.moves import State
from scottfu.data.rules import TICKS_PER_SECOND, Rules
from scottfu.sim.command import RIGHT
from scottfu.sim.fighters.fighter import Fighter, Weapon
from scottfu.sim.state import WorldState
from scottfu.sim.units import clamp

MOST_SPAWNED = 32
"""At one time."""
REUSE_AFTER_TICKS = TICKS_PER_SECOND
"""Time for a swing that met the last holder of an id to end, and for the view to see him go."""


def new_fighter(rules: Rules, id: int, kind_name: str, x: int, y: int, facing: int) -> Fighter:
    kind = rules.fighters[kind_name]
    fighter = Fighter.new(id, kind_name, kind, x)
    fighter.y, fighter.footing, fighter.facing = y, y, facing
    if kind.weapon:
        fighter.weapon = Weapon(kind.weapon, rules.things.weapons[kind.weapon].uses)
    return fighter


def spawn(
    world: WorldState, kind_name: str, x: int, y: int = 0, facing: int = RIGHT
) -> Fighter | None:
    """Stands a new fighter on whatever is under that place, unless there are too many already."""
    id = _free_id(world)
    if id is None:
        return None
    x = clamp(x, world.section.left, world.section.right)
    y = world.terrain.resting_height(x, y)
    fighter = new_fighter(world.stage.rules, id, kind_name, x, y, facing)
    if id in world.vacated:
        del world.vacated[id]
        world.fighters[id] = fighter
    else:
        world.fighters.append(fighter)
    world.wake(fighter)
    return fighter


def remove(world: WorldState, fighter: Fighter) -> None:
    """Takes him out of play, for no points. No fight waits for an enemy who has been removed."""
    if fighter.partner is not None and world.fighters[fighter.partner].state == State.HELD:
        held = world.fighters[fighter.partner]
        held.partner, held.count = None, 0
        held.enter(State.STAND)
    fighter.partner = None
    if not world.is_hero(fighter):
        fighter.health = 0
    world.dismiss(fighter)


def _free_id(world: WorldState) -> int | None:
    owners = {missile.owner for missile in world.missiles}
    for id, tick in world.vacated.items():
        if world.tick - tick >= REUSE_AFTER_TICKS and id not in owners:
            return id
    return len(world.fighters) if len(world.spawned) < MOST_SPAWNED else None
