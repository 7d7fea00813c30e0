"""Things that are broken, bought from or played."""

from itertools import takewhile

from scottfu.data.level_format import Prop
from scottfu.data.moves import Attack, State
from scottfu.data.things import Game, PropKind
from scottfu.sim.combat.boxes import Area, area_at, area_of
from scottfu.sim.events import Bought, Dented, WorldPoint
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level.flags import set_flag
from scottfu.sim.level.pickups import give
from scottfu.sim.snapshot import Pickup, PropState
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_POP = fixed(5)
_HIGHEST_DENT = 70


def strike(
    world: WorldState, area: Area, attack: Attack, spared: tuple[int, ...]
) -> tuple[int, ...]:
    """Returns those that it hit, as negative numbers that no fighter's id can clash with."""
    hit = []
    for prop in _near(world):
        kind = world.things.props[prop.kind]
        if _is_whole(prop, kind) and ~prop.index not in spared and area.meets(_area(world, prop)):
            if kind.loose:
                hero = world.nearest_hero(prop.x)
                prop.vx, prop.pushed_by = hero.way_to(prop.x) * fixed(kind.loose.speed), hero.id
            bursts = kind.solid and attack is world.tuning.bowling
            _dent(world, prop, 0 if kind.sturdy else prop.health if bursts else attack.damage)
            hit.append(~prop.index)
    return tuple(hit)


def any_in(world: WorldState, area: Area) -> bool:
    """Whether a blow there would hit one."""
    whole = (each for each in _near(world) if _is_whole(each, world.things.props[each.kind]))
    return any(area.meets(_area(world, each)) for each in whole)


def bring(world: WorldState, kind: str, x: int, y: int) -> None:
    """Adds one in play. It holds nothing, and is numbered after the level's own."""
    index = max([len(world.stage.level.props), *(each.index + 1 for each in brought(world))])
    world.props.append(PropState(index, kind, x, y, world.things.props[kind].health))


def brought(world: WorldState) -> list[PropState]:
    """Those that were added in play. They are at the end of the list."""
    own = len(world.stage.level.props)
    return list(takewhile(lambda each: each.index >= own, reversed(world.props)))


def wreck(world: WorldState, prop: PropState) -> None:
    """Bursts one that was added in play, and leaves nothing of it."""
    world.props[:] = [each for each in world.props if each is not prop]
    material = world.things.props[prop.kind].material
    world.events.append(Dented(material, WorldPoint(prop.x, prop.y), broken=True))


def placed_as(world: WorldState, prop: PropState) -> Prop:
    placed = world.stage.level.props
    return placed[prop.index] if prop.index < len(placed) else Prop(prop.kind, 0)


def batter(world: WorldState, area: Area, way: int) -> bool:
    """Something heavy meets any solid prop that is in its way. Returns whether one still stands."""
    for prop in _near(world):
        ahead = (2 * prop.x - area.left - area.right) * way > 0
        solid = prop.health and world.things.props[prop.kind].solid
        if solid and ahead and area.meets(_area(world, prop)):
            _dent(world, prop, 1)
            return prop.health > 0
    return False


def is_prop(struck: int) -> bool:
    return struck < 0


def bump(world: WorldState, hero: Fighter) -> None:
    if hero.vy > 0 and hero.kind.hurtbox:
        body = area_of(hero, hero.kind.hurtbox)
        for prop in _near(world):
            if (
                prop.health
                and world.things.props[prop.kind].bumps
                and body.meets(_area(world, prop))
            ):
                _dent(world, prop, prop.health)


def shop_for(world: WorldState, hero: Fighter) -> PropState | None:
    """One that he stands at, can afford, and has a use for."""
    for prop in _near(world):
        kind = world.things.props[prop.kind]
        if kind.sells and _is_at(hero, prop, kind):
            needed = hero.health < hero.full_health or not world.things.items[kind.sells.item].heals
            return prop if needed and world.score.total >= kind.sells.price else None
    return None


def game_for(world: WorldState, hero: Fighter) -> Game | None:
    """That of a cabinet that he stands at, unless there is a fight on."""
    for prop in _near(world) if world.arena is None else ():
        kind = world.things.props[prop.kind]
        if kind.plays and _is_at(hero, prop, kind):
            return kind.plays
    return None


def go_on_buying(world: WorldState, hero: Fighter, *, holding: bool) -> None:
    shop = shop_for(world, hero)
    sale = world.things.props[shop.kind].sells if shop else None
    if sale is None or not holding:
        hero.enter(State.STAND)
    elif hero.age % sale.ticks == 0:
        world.score.spent += sale.price
        give(world, hero, sale.item)
        world.events.append(Bought(hero.id, sale.price))


def _is_whole(prop: PropState, kind: PropKind) -> bool:
    return bool(prop.health or (kind.loose and not kind.health))


def _is_at(hero: Fighter, prop: PropState, kind: PropKind) -> bool:
    return prop.y == hero.y and abs(prop.x - hero.x) <= fixed(kind.box.front)


def _near(world: WorldState) -> list[PropState]:
    left, right = world.vicinity
    # What one in the next section holds would drop in this one, where it could be left behind.
    if world.section.right < fixed(world.stage.level.length):
        right = min(right, world.section.right)
    return [prop for prop in world.props if left < prop.x < right]


def _area(world: WorldState, prop: PropState) -> Area:
    return area_at(world.things.props[prop.kind].box, prop.x, prop.y)


def _dent(world: WorldState, prop: PropState, damage: int) -> None:
    kind, placed = world.things.props[prop.kind], placed_as(world, prop)
    broken = 0 < prop.health <= damage
    prop.health = max(0, prop.health - damage)
    middle = WorldPoint(prop.x, prop.y + fixed(min(kind.box.top // 2, _HIGHEST_DENT)))
    points = kind.points if broken else 0
    world.score.find_points += points
    world.events.append(Dented(kind.material, middle, broken, points))
    if not broken:
        return
    if kind.solid:
        world.progress.opened += (~prop.index,)
        world.rebuild_terrain()
    set_flag(world, placed.sets)
    if placed.holds:
        weapon = world.things.weapons.get(placed.holds)
        uses = weapon.uses if weapon else 0
        world.pickups.append(Pickup(placed.holds, *middle, 0, _POP, False, uses, placed.returns))
