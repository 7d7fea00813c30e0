"""Doors, vans and hatches, out of which enemies come."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from scottfu.data.level_format import ENTRANCE_MARGIN
from scottfu.data.moves import State
from scottfu.sim.combat import damage
from scottfu.sim.command import toward
from scottfu.sim.events import EntranceOpened
from scottfu.sim.fighters import spawning
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.level.plan import EntrancePlan
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

_INSIDE_THE_SCREEN = fixed(ENTRANCE_MARGIN)
_CLEAR_OF_HEROES = fixed(50)
_X = attrgetter("x")


class Emerging(Memory, frozen=True):
    """Held while he comes out of an entrance."""

    entrance: int = 0
    """Its place among the level's entrances."""
    ticks: int = 0


def update(world: WorldState) -> None:
    if not world.plan.entrances:
        return
    for fighter in world.active:
        if fighter.state == State.EMERGE and fighter.age >= fighter.recall(Emerging).ticks:
            _step_out(world, fighter)
    if world.progress.wave is None:
        for entrance in _on_screen(world):
            _let_one_out(world, entrance)


def free(world: WorldState) -> list[EntrancePlan]:
    """Those on screen that nobody is coming out of or standing at."""
    return [each for each in _on_screen(world) if _is_free(world, each)]


def bring_out(world: WorldState, entrance: EntrancePlan, fighter: Fighter) -> None:
    fighter.x, fighter.alert = entrance.x, True
    fighter.y = fighter.footing = world.terrain.resting_height(entrance.x, entrance.y)
    fighter.facing = toward(world.nearest_hero(entrance.x).x - entrance.x)
    fighter.enter(State.EMERGE)
    fighter.remember(Emerging(entrance.number, entrance.ticks))
    world.events.append(EntranceOpened(entrance.number, fighter.id))


def _step_out(world: WorldState, fighter: Fighter) -> None:
    world.progress.left_at[fighter.recall(Emerging).entrance] = world.clock
    fighter.forget(Emerging)
    fighter.enter(State.STAND)
    if fighter.in_fight and world.progress.wave is None:
        # His fight was won while he was on his way, so he falls as its other minions did.
        fighter.in_fight = False
        damage.collapse(world, fighter)


def _on_screen(world: WorldState) -> tuple[EntrancePlan, ...]:
    entrances, (left, right) = world.plan.entrances, world.edges
    left = max(left, world.camera.left + _INSIDE_THE_SCREEN)
    right = min(right, world.camera.left + SCREEN - _INSIDE_THE_SCREEN)
    return entrances[bisect_left(entrances, left, key=_X) : bisect_right(entrances, right, key=_X)]


def _is_free(world: WorldState, entrance: EntrancePlan) -> bool:
    if not world.stage.level.entrances[entrance.number].is_there(world.progress.flags):
        return False
    if any(abs(hero.x - entrance.x) < _CLEAR_OF_HEROES for hero in world.heroes):
        return False
    if not (world.at_screen_height(entrance.y) and world.terrain.under(entrance.x, entrance.y)):
        return False
    return not any(each.state == State.EMERGE and each.x == entrance.x for each in world.active)


def _let_one_out(world: WorldState, entrance: EntrancePlan) -> None:
    out = world.progress.let_out.get(entrance.number, 0)
    if out >= len(entrance.holds) or not _is_free(world, entrance):
        return
    if fighter := spawning.spawn(world, entrance.holds[out], entrance.x):
        world.progress.let_out[entrance.number] = out + 1
        bring_out(world, entrance, fighter)
