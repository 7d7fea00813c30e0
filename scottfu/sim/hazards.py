"""Hazards run on the world's clock, and hurt heroes and enemies alike."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from scottfu.content.moves import Attack
from scottfu.sim import damage
from scottfu.sim.boxes import Area, area_at
from scottfu.sim.combat import victims
from scottfu.sim.command import toward
from scottfu.sim.fighter import FLYING
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

Phase = Literal["idle", "warning", "active"]

_MARGIN = -fixed(80)


class Danger(NamedTuple):
    kind: str
    x: int
    y: int
    attack: Attack
    area: Area
    phase: Phase
    age: int
    """Ticks into the phase."""


def in_view(world: WorldState) -> Iterator[Danger]:
    for hazard in world.stage.level.hazards:
        x, y = fixed(hazard.x), fixed(hazard.y)
        kind = world.things.hazards[hazard.kind]
        if kind.attack.hitbox and world.on_screen(x, _MARGIN):
            age = (world.clock + hazard.offset) % kind.period
            phase: Phase = "idle"
            if age >= kind.idle + kind.warning:
                phase, age = "active", age - kind.idle - kind.warning
            elif age >= kind.idle:
                phase, age = "warning", age - kind.idle
            area = area_at(kind.attack.hitbox, x, y)
            yield Danger(hazard.kind, x, y, kind.attack, area, phase, age)


def update(world: WorldState) -> None:
    for danger in in_view(world):
        if danger.phase != "active":
            continue
        for fighter in list(victims(world, danger.area, hostile=None)):
            # A body in flight is hit once, and one too heavy to shift would be hit on every tick.
            if not (fighter.kind.armor or (fighter.state in FLYING and fighter.juggles)):
                way = toward(fighter.x - danger.x, -fighter.facing)
                height = max(fighter.y, danger.area.bottom) + fixed(20)
                damage.land(world, damage.Blow(None, fighter, danger.attack, way, height=height))
                fighter.juggles = max(1, fighter.juggles)
