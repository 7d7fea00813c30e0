"""Props that roll or swing once they are struck, and slide when the ground tilts."""

from scottfu.data.things import Loose
from scottfu.sim.combat.blows import run_into
from scottfu.sim.combat.boxes import area_at
from scottfu.sim.command import toward
from scottfu.sim.events import Dented, WorldPoint
from scottfu.sim.fighters.motion import falling
from scottfu.sim.level import props, tilt
from scottfu.sim.snapshot import PropState
from scottfu.sim.state import WorldState
from scottfu.sim.units import approach, clamp, fixed, share


def update(world: WorldState) -> None:
    if not (world.plan.loose or props.brought(world)):
        return
    left, right = world.vicinity
    for prop in world.props:
        kind = world.things.props[prop.kind]
        whole = prop.health or not kind.health
        if kind.loose and whole and left < prop.x < right and not is_lost(world, prop):
            if kind.loose.tether:
                _swing(world, prop, kind.loose)
            else:
                _roll(world, prop, kind.loose)
            _hit(world, prop, kind.loose)


def is_lost(world: WorldState, prop: PropState) -> bool:
    return prop.y < -fixed(world.tuning.physics.pit_depth)


def anchor_of(world: WorldState, prop: PropState) -> WorldPoint:
    """Where one that swings hangs at rest."""
    placed = props.placed_as(world, prop)
    return WorldPoint(fixed(placed.x), fixed(placed.y))


def _swing(world: WorldState, prop: PropState, loose: Loose) -> None:
    (x, y), length = anchor_of(world, prop), fixed(loose.tether)
    out = prop.x - x
    pull = toward(out) * (fixed(world.tuning.physics.gravity) * abs(out) // length)
    prop.vx = approach(prop.vx - pull, 0, fixed(loose.friction))
    prop.x = clamp(prop.x + prop.vx, x - length, x + length)
    prop.y = y + (prop.x - x) ** 2 // (2 * length)
    area = area_at(world.things.props[prop.kind].box, prop.x, prop.y)
    if prop.vx and props.batter(world, area, toward(prop.vx)):
        prop.vx = -share(prop.vx, loose.bounce)


def _roll(world: WorldState, prop: PropState, loose: Loose) -> None:
    terrain, physics = world.terrain, world.tuning.physics
    if terrain.holds(prop.x, prop.y):
        pull = tilt.slide(world, world.tuning.tilting.props) if world.on_screen(prop.x) else 0
        prop.vx = approach(prop.vx + pull, 0, fixed(loose.friction))
        prop.vx = clamp(prop.vx, -fixed(loose.speed), fixed(loose.speed))
    else:
        under, prop.vy = terrain.under(prop.x, prop.y), falling(prop.vy, physics)
        prop.y += prop.vy
        if under and prop.y <= under.top:
            prop.y, prop.vy = under.top, 0
    way, speed = toward(prop.vx), abs(prop.vx)
    gone = world.room(prop.x, prop.y, way, speed) if speed else 0
    prop.x += way * gone
    if gone < speed:
        if speed >= fixed(loose.hurts_from):
            material = world.things.props[prop.kind].material
            world.events.append(Dented(material, WorldPoint(prop.x, prop.y), broken=False))
        prop.vx = -share(prop.vx, loose.bounce)


def _hit(world: WorldState, prop: PropState, loose: Loose) -> None:
    if abs(prop.vx) >= fixed(loose.hurts_from) and loose.attack.hitbox:
        way, pusher = toward(prop.vx), prop.pushed_by
        hero = None if pusher is None else world.fighters[pusher]
        run_into(world, area_at(loose.attack.hitbox, prop.x, prop.y, way), loose.attack, way, hero)
    elif not (prop.vx or loose.tether):
        prop.pushed_by = None
