"""Hazards run on the world's clock, and hurt heroes and enemies alike."""

from collections.abc import Iterator
from typing import NamedTuple

from scottfu.data.moves import Attack
from scottfu.data.things import Phase
from scottfu.sim.combat import damage
from scottfu.sim.combat.blows import victims
from scottfu.sim.combat.boxes import Area, area_at
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import FLYING
from scottfu.sim.level import zones
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import SUBUNITS, fixed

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
    vx: int = 0
    """Across the screen, for one that sweeps it."""


def in_view(world: WorldState) -> Iterator[Danger]:
    left = (world.camera.left + _MARGIN) / SUBUNITS
    right = (world.camera.left + SCREEN - _MARGIN) / SUBUNITS
    for hazard in world.stage.level.hazards:
        if left <= hazard.x <= right and (kind := world.things.hazards[hazard.kind]).attack.hitbox:
            x, y = fixed(hazard.x), fixed(hazard.y)
            area = area_at(kind.attack.hitbox, x, y)
            yield Danger(
                hazard.kind, x, y, kind.attack, area, *kind.phase_at(world.clock + hazard.offset)
            )
    for name, zone, phase, age in zones.about(world):
        if zone.sweep and zone.sweep.hitbox and phase != "idle":
            speed = (SCREEN - 2 * _MARGIN) // zone.active
            gone = speed * (age if phase == "active" else age - zone.warning)
            x = world.camera.left + SCREEN - _MARGIN - gone
            area = area_at(zone.sweep.hitbox, x, 0)
            yield Danger(name, x, 0, zone.sweep, area, phase, age, -speed)


def update(world: WorldState) -> None:
    for danger in in_view(world):
        if danger.phase != "active":
            continue
        for fighter in list(victims(world, danger.area, hostile=None)):
            # A body in flight is hit once, and one too heavy to shift would be hit on every tick.
            if not (fighter.kind.armor or (fighter.state in FLYING and fighter.juggles)):
                way = toward(danger.vx or fighter.x - danger.x, -fighter.facing)
                height = max(fighter.y, danger.area.bottom) + fixed(20)
                damage.land(world, damage.Blow(None, fighter, danger.attack, way, height=height))
                fighter.juggles = max(1, fighter.juggles)
