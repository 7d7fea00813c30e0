"""Stretches of a level with their own weather: gusts, belts, things that sweep by, darkness."""

from typing import NamedTuple

from scottfu.data.level_format import Zone
from scottfu.data.moves import State
from scottfu.data.things import Phase, ZoneKind
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.command import toward
from scottfu.sim.fighters import motion
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

BRACED = frozenset({State.CROUCH, State.HOLD, State.HELD})


class Weather(NamedTuple):
    """A zone that is at work, as it is on this tick."""

    name: str
    kind: ZoneKind
    phase: Phase
    age: int
    """Ticks into the phase."""


def about(world: WorldState) -> list[Weather]:
    weather = []
    for number, age in world.progress.zones.items():
        name = world.stage.level.zones[number].kind
        kind = world.things.zones[name]
        weather.append(Weather(name, kind, *kind.phase_at(age)))
    return weather


def update(world: WorldState) -> None:
    if not world.stage.level.zones:
        return
    ages, heroes = world.progress.zones, world.heroes
    for number, zone in enumerate(world.stage.level.zones):
        kind, age = world.things.zones[zone.kind], ages.get(number, -1) + 1
        inside = any(fixed(zone.x) <= hero.x <= fixed(zone.until) for hero in heroes)
        if kind.belt:
            inside = fixed(zone.x) - SCREEN <= world.camera.left <= fixed(zone.until)
        inside = inside and zone.is_there(world.progress.flags)
        # Its cycle starts as he comes in, so nothing is sprung on him; one under way plays out.
        if inside or (number in ages and kind.phase_at(age)[0] != "idle" and age % kind.period):
            ages[number] = age
            if kind.belt:
                _convey(world, zone, fixed(kind.belt))
        else:
            ages.pop(number, None)
    for weather in about(world):
        if weather.kind.wind and weather.phase == "active":
            _blow(world, fixed(weather.kind.wind))


def push(world: WorldState, fighter: Fighter, speed: int) -> None:
    """Moves one who is on his feet, unless he crouches or is too heavy."""
    if fighter.state not in BRACED and not Armor.of(fighter.kind):
        shove(world, fighter, speed)


def shove(world: WorldState, fighter: Fighter, speed: int) -> None:
    """It never takes the ground from under anyone."""
    if not fighter.grounded:
        motion.step(world, fighter, toward(speed), abs(speed) // 2)
    elif fighter.state != State.EMERGE and world.terrain.holds(fighter.x + speed, fighter.y):
        motion.step(world, fighter, toward(speed), abs(speed))


def _blow(world: WorldState, wind: int) -> None:
    for fighter in world.active:
        if fighter.upright and world.on_screen(fighter.x):
            push(world, fighter, wind)


def _convey(world: WorldState, zone: Zone, speed: int) -> None:
    """Unlike wind, it takes the heavy, the crouching, the fallen and whatever has been dropped."""
    left, right, way = fixed(zone.x), fixed(zone.until), toward(speed)
    for fighter in world.active:
        if left <= fighter.x <= right and fighter.grounded and not fighter.y:
            shove(world, fighter, speed)
    for pickup in world.pickups:
        if left <= pickup.x <= right and not pickup.y and world.terrain.holds(pickup.x + speed, 0):
            pickup.x += way * world.room(pickup.x, 0, way, abs(speed))
