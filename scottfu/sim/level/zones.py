"""Stretches of a level with weather of their own: gusts, things that sweep by, and darkness."""

from typing import NamedTuple

from scottfu.data.moves import State
from scottfu.data.things import Phase, ZoneKind
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.command import toward
from scottfu.sim.fighters import motion
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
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
        inside = inside and zone.is_there(world.progress.flags)
        # Its cycle starts as he comes in, so nothing is sprung on him; one under way plays out.
        if inside or (number in ages and kind.phase_at(age)[0] != "idle" and age % kind.period):
            ages[number] = age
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
