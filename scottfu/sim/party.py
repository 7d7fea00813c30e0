"""Several heroes: joining and leaving, keeping together, and their joint move."""

from scottfu.data.level_format import HIGHEST
from scottfu.data.moves import Button, Stance, State
from scottfu.sim.combat import combos
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.events import Joined, Left
from scottfu.sim.fighters import spawning, weapons
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import castoffs
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import clamp, fixed

_DROPS_FROM = fixed(240)
_BACK_FROM_A_PIT = fixed(24)
_HIGHEST = fixed(HIGHEST)
_FARTHEST_ABOVE = fixed(200)
_FARTHEST_ADRIFT = SCREEN - fixed(140)
_SPRINGBOARD = (fixed(30), fixed(40), fixed(75))
"""How near across, and between which heights, a hero comes down on another's back."""


def update(world: WorldState) -> None:
    # The first seat is never empty.
    for seat in range(1, len(world.players)):
        player, hero = world.players[seat], world.fighters[seat]
        if player.command.seated != player.seated and (host := _host_for(world, hero)):
            if player.seated:
                _leave(world, hero)
            else:
                _join(world, hero, host)
    if len(world.heroes) > 1:
        for hero in world.heroes:
            _look_after(world, hero)


def drop_in(world: WorldState, hero: Fighter) -> None:
    """Beside a partner or, with none who is up, where he last stood."""
    _drop_beside(world, hero, _host_for(world, hero) or hero)


def _partners(world: WorldState, hero: Fighter) -> list[Fighter]:
    """The other heroes, with those who are safest to land beside first."""
    others = (each for each in world.heroes if each is not hero)
    return sorted(others, key=lambda each: (not each.health, not each.grounded))


def _host_for(world: WorldState, hero: Fighter) -> Fighter | None:
    """A partner who is fit to play on. Without one, nobody joins or leaves."""
    return next((each for each in _partners(world, hero) if each.health and each.y >= 0), None)


def _join(world: WorldState, hero: Fighter, host: Fighter) -> None:
    world.seat(hero, seated=True)
    # He is as he left, so that leaving is no way to heal, or to get up without spending a life.
    if hero.health:
        _drop_beside(world, hero, host)


def _leave(world: WorldState, hero: Fighter) -> None:
    world.seat(hero, seated=False)
    world.events.append(Left(hero.id))
    combos.end(world, hero)
    weapons.drop(world, hero)
    spawning.remove(world, hero)


def _look_after(world: WorldState, hero: Fighter) -> None:
    left, right = world.edges
    if hero.health and not left <= hero.x <= right:
        # A fight has locked with him outside it.
        for other in _partners(world, hero):
            if left <= other.x <= right:
                _drop_beside(world, hero, other)
                return
    if world.section.tall and hero.grounded and hero.health:
        for other in _partners(world, hero):
            if other.grounded and other.health and _has_left_behind(world, other, hero):
                _drop_beside(world, hero, other)
                return
    if hero.health and castoffs.is_over_one(world, hero.x, hero.y):
        for other in _partners(world, hero):
            if other.x - hero.x > _FARTHEST_ADRIFT:
                _drop_beside(world, hero, other)
                return
    if hero.state == State.JUMP and hero.vy < 0:
        _spring_off_a_partner(world, hero)


def _has_left_behind(world: WorldState, leader: Fighter, other: Fighter) -> bool:
    """Of two who are too far apart to be shown, the higher leads, unless the way goes down."""
    if abs(leader.y - other.y) < _FARTHEST_ABOVE:
        return False
    high, low = (leader, other) if leader.y > other.y else (other, leader)
    roof = world.terrain.under(high.x, high.y)
    goes_down = roof is not None and roof.solid and low.x > roof.right
    return leader is (low if goes_down else high)


def _spring_off_a_partner(world: WorldState, hero: Fighter) -> None:
    across, low, high = _SPRINGBOARD
    move = hero.kind.moves.get(Stance.AIR, {}).get(Button.SPECIAL)
    if move and any(
        other.state == State.CROUCH
        and abs(hero.x - other.x) <= across
        and low <= hero.y - other.y <= high
        for other in world.heroes
    ):
        hero.vy = 0
        hero.swing(move, world.events)


def _drop_beside(world: WorldState, hero: Fighter, other: Fighter) -> None:
    hero.footing, hero.facing = other.footing, other.facing
    if world.tuning.physics.gravity:
        hero.x = hero.foothold = _firm_ground(world, other.foothold or other.x, other.footing)
        hero.footing = world.terrain.resting_height(hero.x, other.footing)
        hero.y = hero.footing + _DROPS_FROM
        hero.take_off(0, 0)
        hero.enter(State.ARRIVE)
    else:
        hero.x, hero.y = other.x, other.y
        hero.enter(State.STAND)
    world.wake(hero)
    world.events.append(Joined(hero.id))


def _firm_ground(world: WorldState, x: int, height: int) -> int:
    """The place nearest to `x` that is well back from any pit, and is not cast off."""
    (left, right), terrain = world.edges, world.terrain
    x = clamp(x, left, right)
    # A platform may have carried him far from any.
    farthest = right - left if terrain.moving else SCREEN // 2
    for distance in range(0, farthest, _BACK_FROM_A_PIT // 2):
        for way in (LEFT, RIGHT):
            spot = x + way * world.room(x, height, way, distance)
            around = (spot - _BACK_FROM_A_PIT, spot, spot + _BACK_FROM_A_PIT)
            under = (terrain.under(each, height + _HIGHEST) for each in around)
            if all(each and not castoffs.is_cast_off(world, each) for each in under):
                return spot
    return x
