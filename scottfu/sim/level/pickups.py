"""Items: falling, being touched, and the powers that they give."""

from scottfu.data.things import Power
from scottfu.sim.command import toward
from scottfu.sim.events import Fed, PickedUp, PowerEnded
from scottfu.sim.fighters import specials
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.snapshot import Pickup
from scottfu.sim.state import WorldState
from scottfu.sim.units import clamp, fixed

_ITEM_HEIGHT = fixed(24)
_BACK_AFTER_TICKS = 120


def update(world: WorldState) -> None:
    spent, (left, right) = [], world.vicinity
    for pickup in [e for e in world.pickups if left < e.x < right or e.away or not e.resting]:
        if pickup.away:
            pickup.away -= 1
        elif not pickup.resting and _fall(world, pickup):
            spent.append(pickup)
        elif not pickup.uses and pickup.vy <= 0:
            taker = next((hero for hero in world.heroes if _takes(world, hero, pickup)), None)
            if taker and _collect(world, taker, pickup):
                spent.append(pickup)
    if spent:
        gone = set(map(id, spent))
        world.pickups[:] = [each for each in world.pickups if id(each) not in gone]
    for hero in world.heroes:
        if world.players[hero.id].powers:
            _run_down_powers(world, hero)


def powers_of(world: WorldState, hero: Fighter) -> list[Power]:
    items = world.things.items
    return [power for name in world.players[hero.id].powers if (power := items[name].power)]


def give(world: WorldState, hero: Fighter, kind: str, points: int = 0) -> None:
    item = world.things.items[kind]
    specials.heal(world, hero, item.heals)
    if item.key and kind not in world.progress.keys:
        world.progress.keys += (kind,)
    if item.power:
        world.players[hero.id].powers[kind] = item.power.ticks
    world.events.append(PickedUp(hero.id, points, kind))


def _fall(world: WorldState, pickup: Pickup) -> bool:
    """Returns whether it is lost down a pit."""
    physics, drift = world.tuning.physics, clamp(pickup.x + pickup.vx, *world.edges) - pickup.x
    pickup.x += toward(drift) * world.terrain.room(pickup.x, pickup.y, toward(drift), abs(drift))
    under = world.terrain.under(pickup.x, pickup.y)
    needed = pickup.returns or (not pickup.uses and world.things.items[pickup.kind].key)
    floor = under.top if under else 0 if needed else None
    pickup.vy -= fixed(physics.gravity)
    pickup.y += pickup.vy
    if floor is not None and pickup.y <= floor:
        pickup.y, pickup.vx, pickup.vy, pickup.resting = floor, 0, 0, True
    return pickup.y < -fixed(physics.pit_depth)


def _takes(world: WorldState, hero: Fighter, pickup: Pickup) -> bool:
    item = world.things.items[pickup.kind]
    if abs(pickup.x - hero.x) > fixed(item.touch_range) or not hero.health or not hero.hurtbox:
        return False
    level = hero.y - _ITEM_HEIGHT <= pickup.y <= hero.y + fixed(hero.hurtbox.top)
    return level and (not item.heals or hero.health < hero.full_health)


def _collect(world: WorldState, hero: Fighter, pickup: Pickup) -> bool:
    """Returns whether it is gone for good."""
    if pickup.returns:
        # It is no find, or it would be an endless source of points.
        give(world, hero, pickup.kind)
        pickup.away = _BACK_AFTER_TICKS
        return False
    item = world.things.items[pickup.kind]
    world.score.find(item.points, secret=item.secret)
    give(world, hero, pickup.kind, item.points)
    if item.heals:
        _share(world, hero, item.heals)
    return True


def _share(world: WorldState, taker: Fighter, heals: int) -> None:
    """With as many of the hungriest as it has servings for."""
    hungry = (e for e in world.heroes if e is not taker and 0 < e.health < e.full_health)
    for hero in sorted(hungry, key=lambda each: each.health)[: world.growth.servings - 1]:
        specials.heal(world, hero, heals)
        world.events.append(Fed(hero.id))


def _run_down_powers(world: WorldState, hero: Fighter) -> None:
    powers = world.players[hero.id].powers
    for name in list(powers):
        powers[name] -= 1
        if not powers[name]:
            del powers[name]
            world.events.append(PowerEnded(hero.id))
