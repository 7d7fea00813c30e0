"""Things in flight: thrown weapons and whatever enemies let fly."""

from msgspec.structs import replace

from scottfu.data.moves import Trait
from scottfu.data.things import MissileKind
from scottfu.sim.combat import catches, damage, parcels
from scottfu.sim.combat.blows import victims
from scottfu.sim.combat.boxes import area_at
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.events import Landed, WorldPoint
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import Weapon
from scottfu.sim.level import props
from scottfu.sim.snapshot import Missile
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

HURLED_FOR_TICKS = 50
_ROLLING_HEIGHT = fixed(14)


def kind_of(world: WorldState, missile: Missile) -> MissileKind:
    by_hero, tuning = world.is_hero(world.fighters[missile.owner]), world.tuning
    if missile.uses and (hurled := tuning.hurled if by_hero else tuning.hurled_by_enemy):
        weapon = world.things.weapons[missile.kind]
        amount = weapon.thrown_damage if by_hero else hurled.damage
        attack = replace(hurled, damage=amount, impact=weapon.swing.impact)
        return MissileKind(attack, HURLED_FOR_TICKS, sheet=weapon.sheet)
    return world.things.missiles[missile.kind]


def update(world: WorldState) -> None:
    if world.missiles:
        world.missiles[:] = [missile for missile in world.missiles if _fly(world, missile)]


def _fly(world: WorldState, missile: Missile) -> bool:
    """Returns whether it flies on."""
    kind, way, speed = kind_of(world, missile), toward(missile.vx), abs(missile.vx)
    if missile.age < kind.delay:
        missile.age += 1
        return world.fighters[missile.owner].health > 0
    if kind.fuse:
        if parcels.tick(world, missile, kind, kind.fuse):
            return _fly(world, missile)
        return missile.y > -fixed(world.tuning.physics.pit_depth) and world.on_screen(missile.x)
    under = world.terrain.under(missile.x, missile.y)
    gone = world.terrain.room(missile.x, missile.y, way, speed)
    # What runs along the ground has nothing to run on over a pit.
    rolls_off = under is None and missile.y <= _ROLLING_HEIGHT
    missile.vy -= fixed(world.tuning.physics.gravity) if kind.falls or rolls_off else 0
    missile.x, missile.y, missile.age = (
        missile.x + way * gone,
        missile.y + missile.vy,
        missile.age + 1,
    )
    if kind.rolls and under and missile.y < under.top:
        missile.y, missile.vy = under.top, 0
    hit = _hit(world, missile, kind)
    grounded = missile.y < (under.top if under else 0)
    stopped = (
        gone < speed
        or grounded
        or not world.on_screen(missile.x)
        or missile.age >= kind.delay + kind.ticks
    )
    if not stopped and (kind.pierces or not hit):
        return True
    if missile.uses:
        place, weapon = WorldPoint(missile.x, missile.y), Weapon(missile.kind, missile.uses)
        wears = hit and world.is_hero(world.fighters[missile.owner])
        if left := weapons.worn(world, weapon, place) if wears else weapon:
            weapons.let_fall(world, left, place, -way)
    elif hit or grounded or gone < speed:
        world.events.append(Landed(kind.attack, WorldPoint(missile.x, missile.y)))
    return False


def _hit(world: WorldState, missile: Missile, kind: MissileKind) -> bool:
    if kind.attack.hitbox is None:
        return False
    owner, before = world.fighters[missile.owner], missile.struck
    area = area_at(kind.attack.hitbox, missile.x, missile.y, toward(missile.vx))
    if world.is_hero(owner):
        missile.struck += props.strike(world, area, kind.attack, before)
    reckless = Trait.RECKLESS in kind.attack.traits and not world.is_hero(owner)
    hostile = None if reckless else world.is_hero(owner)
    for other in list(victims(world, area, hostile=hostile, spared=before)):
        if reckless and (other is owner or other.kind.role.leads):
            continue
        if catches.catch_missile(world, other, missile, kind.attack):
            return False
        missile.struck += (other.id,)
        way = toward(missile.vx, -other.facing)
        height = (area.top + area.bottom) // 2
        damage.land(
            world, Blow(owner, other, kind.attack, way, height=height, missile=missile.kind)
        )
    return missile.struck != before
