"""Doors are walls until a hero comes to one with its key, which may be a power-up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scottfu.data.level_format import size_of
from scottfu.data.things import GroundKind
from scottfu.sim.combat import damage
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.events import Opened, Refused
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level.flags import set_flag
from scottfu.sim.level.terrain import HALF_BODY
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_OPENS_FROM = HALF_BODY + fixed(28)
_TOUCHED_FROM = HALF_BODY + fixed(1)
_REFUSES_EVERY_TICKS = 50


class Door(NamedTuple):
    """A door that is still shut."""

    number: int
    """Its place in the level's terrain."""
    kind: GroundKind
    left: int
    right: int


def shut(world: WorldState) -> Iterator[Door]:
    opened = set(world.progress.opened)
    for number in world.plan.doors:
        ground = world.stage.level.terrain[number]
        if number not in opened and ground.is_there(world.progress.flags):
            right = ground.x + size_of(ground, world.stage.rules)[0]
            yield Door(number, world.things.terrain[ground.kind], fixed(ground.x), fixed(right))


def has_key(world: WorldState, hero: Fighter, door: Door) -> bool:
    return door.kind.key in world.progress.keys or door.kind.key in world.players[hero.id].powers


def open_doors(world: WorldState, numbers: Sequence[int]) -> None:
    if numbers:
        world.progress.opened += tuple(numbers)
        world.rebuild_terrain()


def update(world: WorldState) -> None:
    if not world.plan.doors:
        return
    unlocked, heroes = [], world.heroes
    for door in shut(world):
        for hero in heroes:
            gap = max(door.left - hero.x, hero.x - door.right)
            if gap > _OPENS_FROM or not hero.upright:
                continue
            if has_key(world, hero, door):
                unlocked.append(door.number)
                world.events.append(Opened(door.number))
                set_flag(world, world.stage.level.terrain[door.number].sets)
                break
            if gap <= _TOUCHED_FROM:
                _refuse(world, hero, door)
    open_doors(world, unlocked)


def _refuse(world: WorldState, hero: Fighter, door: Door) -> None:
    way = toward(door.left - hero.x)
    if door.kind.shock and damage.can_be_hit(world, hero):
        damage.land(world, Blow(None, hero, door.kind.shock, -way))
    elif world.players[hero.id].command.move == way and hero.age % _REFUSES_EVERY_TICKS == 0:
        world.events.append(Refused())
