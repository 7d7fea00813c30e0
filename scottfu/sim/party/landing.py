"""Drops a hero into play beside a partner."""

from scottfu.data.moves import State
from scottfu.sim.events import Joined
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import footholds
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_DROPS_FROM, _A_BODY_DROPS_FROM = fixed(240), fixed(50)


def partners(world: WorldState, hero: Fighter) -> list[Fighter]:
    """The other heroes, with those who are safest to land beside first."""
    others = (each for each in world.heroes if each is not hero)
    return sorted(others, key=lambda each: (not each.health, not each.grounded))


def host_for(world: WorldState, hero: Fighter) -> Fighter | None:
    """A partner who is fit to play on."""
    return next((each for each in partners(world, hero) if each.health and each.y >= 0), None)


def drop_in(world: WorldState, hero: Fighter) -> None:
    """Beside a partner or, with none who is up, where he last stood."""
    drop_beside(world, hero, host_for(world, hero) or hero)


def drop_beside(world: WorldState, hero: Fighter, other: Fighter) -> None:
    """One who has fallen is still fallen when he lands."""
    hero.footing, hero.facing = other.footing, other.facing
    if world.tuning.physics.gravity:
        hero.x = hero.foothold = footholds.safest(world, other.foothold or other.x, other.footing)
        hero.footing = world.terrain.resting_height(hero.x, other.footing)
        hero.y = hero.footing + (_DROPS_FROM if hero.health else _A_BODY_DROPS_FROM)
        hero.take_off(0, 0)
        hero.enter(State.ARRIVE if hero.health else State.FLY)
    else:
        hero.x, hero.y = other.x, other.y
        hero.enter(State.STAND)
    world.wake(hero)
    world.events.append(Joined(hero.id))
