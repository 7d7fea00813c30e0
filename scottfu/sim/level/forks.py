"""The fork at a level's end: the screen is held, and the heroes walk off one side or the other."""

from scottfu.data.level_format import Exit
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.events import ForkOpened
from scottfu.sim.level.flags import set_flag
from scottfu.sim.snapshot import Fork
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import clamp

_TIME_TO_READ_TICKS = 60
"""So that a key that is still held from the fight chooses nothing."""


def choose(world: WorldState) -> bool:
    """Call on each tick once the level is won. Returns whether there is no choice left to make."""
    if not world.plan.exits:
        return True
    if (fork := world.progress.fork) is None:
        world.progress.fork = Fork(world.camera.left)
        for hero in world.heroes:
            hero.x = clamp(hero.x, *world.edges)
        world.events.append(ForkOpened())
        return False
    fork.age += 1
    taken = _walked_off(world) if fork.age > _TIME_TO_READ_TICKS else None
    if taken or fork.age >= world.tuning.fork_ticks:
        set_flag(world, (taken or favoured(world)).sets)
        return True
    return False


def favoured(world: WorldState) -> Exit:
    """The way that is taken if time runs out: that on the leading hero's half of the screen."""
    hero = next((each for each in world.heroes if each.health), world.hero)
    side = "left" if hero.x < world.camera.left + SCREEN // 2 else "right"
    return next(each for each in world.plan.exits if each.side == side)


def _walked_off(world: WorldState) -> Exit | None:
    left, right = world.edges
    for each in world.plan.exits:
        edge, way = (left, LEFT) if each.side == "left" else (right, RIGHT)
        for hero in world.heroes:
            if hero.health and hero.x == edge and world.players[hero.id].command.move == way:
                return each
    return None
