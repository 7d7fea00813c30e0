"""Ground that tilts, by a zone or by a fighter's heave, and what slides down it."""

from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import ABSENT
from scottfu.sim.level import zones
from scottfu.sim.state import WorldState
from scottfu.sim.units import SUBUNITS, approach, fixed, share


def heave(world: WorldState, degrees: float, ticks: int) -> None:
    """Dips the ground to the right by so much, for so long, wherever the fight is."""
    world.tilt.heaved_to, world.tilt.heaved_until = fixed(degrees), world.clock + ticks


def slide(world: WorldState, rate: float) -> int:
    """To the right, for something that slides at `rate` for each degree beyond the grip."""
    now = world.tilt.now
    beyond = max(0, abs(now) - fixed(world.tuning.tilting.grip))
    return toward(now) * (beyond * fixed(rate) // SUBUNITS)


def update(world: WorldState) -> None:
    tilt = world.tilt
    if not (tilt.now or world.progress.zones or world.clock < tilt.heaved_until):
        return
    tuning = world.tuning.tilting
    tilt.now = approach(tilt.now, _wanted(world), fixed(tuning.degrees_a_tick))
    if abs(tilt.now) <= fixed(tuning.grip):
        return
    for fighter in world.active:
        if fighter.grounded and fighter.state not in ABSENT and world.on_screen(fighter.x):
            if fighter.upright:
                zones.push(world, fighter, slide(world, tuning.fighters))
            else:
                zones.shove(world, fighter, slide(world, tuning.bodies))
    speed = slide(world, tuning.pickups)
    for pickup in world.pickups:
        on_it = world.on_screen(pickup.x) and world.terrain.holds(pickup.x, pickup.y)
        if on_it and world.terrain.holds(pickup.x + speed, pickup.y):
            pickup.x += toward(speed) * world.room(pickup.x, pickup.y, toward(speed), abs(speed))


def _wanted(world: WorldState) -> int:
    if world.clock < world.tilt.heaved_until:
        return world.tilt.heaved_to
    for number, age in world.progress.zones.items():
        kind = world.things.zones[world.stage.level.zones[number].kind]
        if kind.tilt and (phase := kind.phase_at(age)[0]) != "idle":
            full = fixed(kind.tilt) * (-1 if kind.period > 1 and age // kind.period % 2 else 1)
            return full if phase == "active" else share(full, world.tuning.tilting.warning)
    return 0
