"""Brings along a hero who could not catch up by himself."""

from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import castoffs
from scottfu.sim.party import landing
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import fixed

_FARTHEST_ABOVE = fixed(200)
_FARTHEST_ADRIFT = SCREEN - fixed(140)


def update(world: WorldState) -> None:
    left, right = world.edges
    tall = world.section.tall
    for hero in world.heroes:
        if not hero.health:
            continue
        shut_out = not left <= hero.x <= right
        adrift = castoffs.is_over_one(world, hero.x, hero.y)
        for other in landing.partners(world, hero) if shut_out or adrift or tall else ():
            if (
                (shut_out and left <= other.x <= right)
                or (tall and _has_climbed_away(world, other, hero))
                or (adrift and other.x - hero.x > _FARTHEST_ADRIFT)
            ):
                landing.drop_beside(world, hero, other)
                break


def _has_climbed_away(world: WorldState, leader: Fighter, other: Fighter) -> bool:
    """Of two who are too far apart to be shown, the higher leads, unless the way goes down."""
    standing = leader.health and leader.grounded and other.grounded
    if not standing or abs(leader.y - other.y) < _FARTHEST_ABOVE:
        return False
    high, low = (leader, other) if leader.y > other.y else (other, leader)
    roof = world.terrain.under(high.x, high.y)
    goes_down = roof is not None and roof.solid and low.x > roof.right
    return leader is (low if goes_down else high)
