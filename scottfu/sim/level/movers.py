"""Moving platforms carry whatever is on them, and a ride bowls over whoever is in its way."""

from scottfu.data.level_format import FASTEST_PLATFORM, Ground
from scottfu.data.things import GroundKind
from scottfu.sim.combat.blows import run_into
from scottfu.sim.combat.boxes import area_at
from scottfu.sim.command import toward
from scottfu.sim.fighters.fighter import ABSENT, Fighter
from scottfu.sim.level.flags import set_flag
from scottfu.sim.level.terrain import HALF_BODY, Slab
from scottfu.sim.snapshot import Pickup, PropState
from scottfu.sim.state import WorldState
from scottfu.sim.units import clamp, fixed

_PENNED_IN_BY = fixed(14)
_RAMS_FROM = fixed(1)
_STARTS_AGAIN_BEYOND = fixed(2 * FASTEST_PLATFORM)

Cargo = Fighter | Pickup | PropState


def update(world: WorldState) -> None:
    if not world.plan.movers:
        return
    # Taken first, since the flag that boarding sets may rebuild the terrain.
    before = {slab.mover: slab for slab in world.terrain.moving}
    for hero in world.heroes:
        _board(world, hero)
    world.place_movers()
    moves = [
        (was, now)
        for now in world.terrain.moving
        if (was := before.get(now.mover, now)) != now and not has_started_again(was, now)
    ]
    if not moves:
        return
    left, right = min([was.left for was, _ in moves]), max([was.right for was, _ in moves])
    for thing in _cargo(world, left - HALF_BODY, right + HALF_BODY):
        _carry(world, thing, moves)
    for was, now in moves:
        if kind_of(world, now).pens:
            _keep_aboard(world, was, now)
        if abs(now.left - was.left) >= _RAMS_FROM:
            _ram(world, now, toward(now.left - was.left))


def has_started_again(was: Slab, now: Slab) -> bool:
    """Whether it has jumped back to the start of its path, taking nothing with it."""
    return abs(now.left - was.left) + abs(now.top - was.top) > _STARTS_AGAIN_BEYOND


def _board(world: WorldState, hero: Fighter) -> None:
    slab = world.terrain.under(hero.x, hero.y)
    if hero.grounded and slab and slab.mover is not None:
        set_flag(world, _placed(world, slab.mover).sets)


def kind_of(world: WorldState, mover: Slab) -> GroundKind:
    return world.things.terrain[_placed(world, mover.mover or 0).kind]


def _placed(world: WorldState, mover: int) -> Ground:
    return world.stage.level.terrain[world.plan.movers[mover].number]


def _cargo(world: WorldState, left: int, right: int) -> list[Cargo]:
    kinds = world.things.props
    return [
        *[each for each in world.fighters if left < each.x < right and each.state not in ABSENT],
        *[each for each in world.pickups if left < each.x < right],
        *[each for each in world.props if left < each.x < right and not kinds[each.kind].hangs],
    ]


def _carry(world: WorldState, thing: Cargo, moves: list[tuple[Slab, Slab]]) -> None:
    terrain, x, y = world.terrain, thing.x, thing.y
    for was, now in moves:
        if not was.spans(x):
            continue
        stands = thing.grounded if isinstance(thing, Fighter) else True
        # Whoever is over its end, with a foot on something else, is left there.
        rides = (
            y == was.top > 0
            and stands
            and (was.left <= x <= was.right or _only_on(world, thing, now))
        )
        if isinstance(thing, Fighter) and not stands and thing.footing == was.top > 0:
            # Or one who is dropping in would go through it, down to where it was.
            thing.footing = max(now.top, 0)
        if not (rides or was.top <= y < now.top):
            continue
        if rides:
            _shift(world, thing, now.left - was.left)
        under = terrain.under(thing.x, max(y, now.top))
        thing.y = max(now.top, under.top) if under and under.top <= y else max(now.top, 0)
        if isinstance(thing, Fighter) and stands:
            thing.footing = thing.y
        return


def _only_on(world: WorldState, thing: Cargo, mover: Slab) -> bool:
    under = world.terrain.under(thing.x, thing.y)
    return under is None or under.top < thing.y or under == mover


def _shift(world: WorldState, thing: Cargo, by: int) -> None:
    """A wall stops anything, and the start of a section any fighter.

    The ends of a fight's ground stop only those who are in it.
    """
    way, (left, right) = toward(by), world.edges
    if isinstance(thing, Fighter):
        by = max(by, min(0, world.section.left + world.plan.margin - thing.x))
    kept = isinstance(thing, Fighter) and (world.is_hero(thing) or thing.in_fight)
    room = world.room if kept and left <= thing.x <= right else world.terrain.room
    thing.x += way * room(thing.x, thing.y, way, abs(by))


def _keep_aboard(world: WorldState, was: Slab, now: Slab) -> None:
    """One who jumps, or is knocked up, goes along over it."""
    heroes = [each for each in world.heroes if each.health]
    if not any(each.footing in (was.top, now.top) and was.spans(each.x) for each in heroes):
        return
    for hero in heroes:
        along = 0 if hero.grounded else now.left - was.left
        hero.x = clamp(hero.x + along, now.left + _PENNED_IN_BY, now.right - _PENNED_IN_BY)
        hero.y, hero.footing = max(hero.y, now.top), now.top


def _ram(world: WorldState, slab: Slab, way: int) -> None:
    attack = kind_of(world, slab).rams
    if attack and attack.hitbox:
        rider = next((e for e in world.heroes if e.footing == slab.top and slab.spans(e.x)), None)
        area = area_at(attack.hitbox, slab.right if way > 0 else slab.left, slab.top, way)
        run_into(world, area, attack, way, rider)
