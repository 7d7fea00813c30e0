"""A weapon's life: picked up, worn, thrown and dropped."""

from scottfu.sim.events import Dented, Dropped, PickedUp, WorldPoint
from scottfu.sim.fighters.fighter import Fighter, Weapon
from scottfu.sim.snapshot import Missile, Pickup
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

HAND_HEIGHT = fixed(56)
_HAND_REACH = fixed(30)
_TOSS = (fixed(0.8), fixed(4))
_LEVEL = fixed(20)


def within_reach(world: WorldState, fighter: Fighter) -> Pickup | None:
    reach = fixed(world.tuning.reach_for_things)
    near = (
        each
        for each in world.pickups
        if each.uses
        and each.resting
        and abs(each.x - fighter.x) <= reach
        and abs(each.y - fighter.y) <= _LEVEL
    )
    return min(near, key=lambda each: abs(each.x - fighter.x), default=None)


def take(world: WorldState, fighter: Fighter, pickup: Pickup) -> None:
    world.pickups[:] = [each for each in world.pickups if each is not pickup]
    drop(world, fighter)
    fighter.weapon = Weapon(pickup.kind, pickup.uses)
    world.events.append(PickedUp(fighter.id, 0, pickup.kind))


def drop(world: WorldState, fighter: Fighter) -> None:
    if fighter.weapon:
        let_fall(
            world, fighter.weapon, WorldPoint(fighter.x, fighter.y + HAND_HEIGHT), fighter.facing
        )
        fighter.weapon = None


def let_fall(world: WorldState, weapon: Weapon, place: WorldPoint, way: int) -> None:
    vx, vy = _TOSS
    world.pickups.append(Pickup(weapon.kind, *place, way * vx, vy, False, weapon.uses))
    world.events.append(Dropped(place))


def worn(world: WorldState, weapon: Weapon, place: WorldPoint) -> Weapon | None:
    """The weapon after one more use, unless that broke it."""
    if weapon.uses > 1:
        return Weapon(weapon.kind, weapon.uses - 1)
    world.events.append(Dented(world.things.weapons[weapon.kind].material, place, broken=True))
    return None


def hurl(world: WorldState, fighter: Fighter, height: int, speed: float) -> None:
    """With no `speed`, it flies at its own."""
    if weapon := fighter.weapon:
        vx = fighter.facing * fixed(speed or world.things.weapons[weapon.kind].thrown_speed)
        reach = world.terrain.room(fighter.x, fighter.y + height, fighter.facing, _HAND_REACH)
        x, y = fighter.x + fighter.facing * reach, fighter.y + height
        world.missiles.append(Missile(weapon.kind, fighter.id, x, y, vx, 0, weapon.uses))
        fighter.weapon = None
