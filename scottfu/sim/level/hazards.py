"""Hazards run on the world's clock, and hurt heroes and enemies alike."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from scottfu.data.moves import Attack
from scottfu.data.things import Phase
from scottfu.sim.ai.behaviours.armor import Armor
from scottfu.sim.combat import damage
from scottfu.sim.combat.blows import victims
from scottfu.sim.combat.boxes import Area, area_at
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import FLYING
from scottfu.sim.level import zones
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

_MARGIN = -fixed(80)


class Danger(NamedTuple):
    """A hazard on or near the screen, as it is on this tick."""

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


def in_view(world: WorldState) -> list[Danger]:
    dangers, placed, left = [], world.plan.hazard_xs, world.camera.left
    first = bisect_left(placed, left + _MARGIN)
    last = bisect_right(placed, left + SCREEN - _MARGIN, first)
    # In the level's order, which decides whose blow lands where two overlap.
    for number in sorted(world.plan.hazards[first:last]) if first < last else ():
        hazard = world.stage.level.hazards[number]
        kind, x, y = world.things.hazards[hazard.kind], fixed(hazard.x), fixed(hazard.y)
        if kind.attack.hitbox and hazard.is_there(world.progress.flags):
            area = area_at(kind.attack.hitbox, x, y)
            phase, age = kind.phase_at(world.clock + hazard.offset)
            dangers.append(Danger(hazard.kind, x, y, kind.attack, area, phase, age))
    for name, zone, phase, age in zones.about(world) if world.progress.zones else ():
        if zone.sweep and zone.sweep.hitbox and phase != "idle":
            speed = (SCREEN - 2 * _MARGIN) // zone.active
            gone = speed * (age if phase == "active" else age - zone.warning)
            x = world.camera.left + SCREEN - _MARGIN - gone
            area = area_at(zone.sweep.hitbox, x, 0)
            dangers.append(Danger(name, x, 0, zone.sweep, area, phase, age, -speed))
    return dangers


def update(world: WorldState) -> None:
    for danger in in_view(world):
        if danger.phase != "active":
            continue
        for fighter in list(victims(world, danger.area, hostile=None)):
            # A body in flight is hit once, and one too heavy to shift would be hit on every tick.
            again = fighter.state in FLYING and fighter.combo[-1:] == ("",)
            if not (again or Armor.of(fighter.kind)):
                way = toward(danger.vx or fighter.x - danger.x, -fighter.facing)
                height = max(fighter.y, danger.area.bottom) + fixed(20)
                damage.land(world, Blow(None, fighter, danger.attack, way, height=height))
