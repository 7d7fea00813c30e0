"""Missiles with a fuse, which lie ticking until they burst or a hero knocks them away."""

from scottfu.data.things import Fuse, MissileKind
from scottfu.sim.combat import hit_stop
from scottfu.sim.combat.blows import victims
from scottfu.sim.combat.boxes import area_at, area_of
from scottfu.sim.command import toward
from scottfu.sim.events import Dented, Landed, WorldPoint
from scottfu.sim.fighters.motion import falling
from scottfu.sim.snapshot import Missile
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_MATERIAL = "wood"


def ticking(world: WorldState) -> list[Missile]:
    """The parcels that no hero has yet knocked away."""
    kinds, seats = world.things.missiles, len(world.players)
    return [e for e in world.missiles if e.owner >= seats and not e.uses and kinds[e.kind].fuse]


def tick(world: WorldState, parcel: Missile, kind: MissileKind, fuse: Fuse) -> bool:
    """Returns whether it has burst, and so become another kind of missile."""
    way, speed = toward(parcel.vx), abs(parcel.vx)
    under = world.terrain.under(parcel.x, parcel.y)
    gone = world.terrain.room(parcel.x, parcel.y, way, speed)
    parcel.vy = falling(parcel.vy, world.tuning.physics)
    parcel.x, parcel.y, parcel.age = parcel.x + way * gone, parcel.y + parcel.vy, parcel.age + 1
    if under and parcel.y <= under.top:
        parcel.y, parcel.vy = under.top, 0
    if world.is_hero(world.fighters[parcel.owner]):
        met = victims(world, area_at(fuse.box, parcel.x, parcel.y), hostile=True)
        set_off = gone < speed or any(each.upright for each in met)
    else:
        set_off = False
        if gone < speed or (under and parcel.y == under.top):
            parcel.vx = 0
        _take_a_blow(world, parcel, fuse)
    if not (set_off or parcel.age >= kind.ticks):
        return False
    parcel.kind, parcel.vx, parcel.vy, parcel.age = fuse.bursts_into, 0, 0, 0
    blast = world.things.missiles[parcel.kind].attack
    world.events.append(Landed(blast, WorldPoint(parcel.x, parcel.y)))
    return True


def _take_a_blow(world: WorldState, parcel: Missile, fuse: Fuse) -> None:
    for hero in world.heroes:
        attack = hero.live_attack
        box = attack.hitbox if attack else None
        if box and area_of(hero, box).meets(area_at(fuse.box, parcel.x, parcel.y)):
            parcel.send_back(hero, hero.facing * fixed(fuse.speed))
            parcel.vy = fixed(fuse.lift)
            hit_stop.hold(world.tuning.hit_stop.light, hero)
            world.events.append(Dented(_MATERIAL, WorldPoint(parcel.x, parcel.y), broken=False))
            return
