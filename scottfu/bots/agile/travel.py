"""Gets the hero from here to there, a tick at a time."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.ground import INSET, Ledge
from scottfu.data.moves import Button
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.units import SUBUNITS, fixed

_SURE_SHARE = 0.88
"""How much of a jump's length to count on."""
_BRINK = fixed(6)
_NEAR_ENOUGH = fixed(3)


class Waypoint(NamedTuple):
    """A place to go to."""

    x: float
    ledge: Ledge
    near: float = _NEAR_ENOUGH
    """How near is near enough."""


def can_get_to(forecast: Forecast, ledge: Ledge) -> bool:
    hero, costs = forecast.hero, forecast.ground.costs_to(ledge, forecast.leap)
    here = forecast.ground.ledge_under(hero.x, hero.y)
    return here is None or here in costs


def spot_toward(forecast: Forecast, x: float, y: float, near: float = _NEAR_ENOUGH) -> Waypoint:
    """The place that he can get to which is nearest to this one."""
    # A platform may have carried him out of sight of any ground.
    ledges = sorted(
        forecast.ground.ledges or [Ledge(x, x, y)],
        key=lambda e: max(e.left - x, x - e.right, 0) + abs(y - e.top) * (2 if e.top > y else 1),
    )
    ledge = next((each for each in ledges if can_get_to(forecast, each)), ledges[0])
    return Waypoint(x if ledge.left <= x <= ledge.right else ledge.nearest(x), ledge, near)


def way_up(forecast: Forecast, x: float, y: float) -> Waypoint:
    """On the way to a place above: there, if he can, and otherwise as high as he can get."""
    ledges = sorted(forecast.ground.ledges, key=lambda e: (-min(y, e.top), abs(e.nearest(x) - x)))
    ledge = next((each for each in ledges if can_get_to(forecast, each)), ledges[0])
    return Waypoint(ledge.nearest(x), ledge)


def is_at(forecast: Forecast, spot: Waypoint) -> bool:
    hero, spot = forecast.hero, _as_it_is_now(forecast, spot)
    return hero.y == spot.ledge.top and hero.grounded and abs(hero.x - spot.x) <= spot.near


def head_for(forecast: Forecast, spot: Waypoint) -> Command:
    hero, spot = forecast.hero, _as_it_is_now(forecast, spot)
    if not hero.grounded:
        return _steer(forecast, spot)
    here = forecast.ground.ledge_under(hero.x, hero.y)
    if here is None or here == spot.ledge:
        return WAIT if is_at(forecast, spot) else Command(toward(spot.x - hero.x))
    there = _best(forecast, spot, here, forecast.leap.lift)
    if there is None or there == here:
        return WAIT
    exits = [x for x in (here.left - INSET, here.right + INSET) if there.left <= x <= there.right]
    if there.top < here.top and exits:
        return Command(toward(min(exits, key=lambda x: abs(x - spot.x) + abs(x - hero.x)) - hero.x))
    offset = there.nearest(hero.x) - hero.x
    way = toward(offset) if offset else 0
    at_brink = (here.right - hero.x if way > 0 else hero.x - here.left) < _BRINK
    if at_brink or abs(offset) <= _SURE_SHARE * forecast.leap.span(there.top - here.top):
        return Command(way, Button.JUMP)
    return Command(way)


def journey(forecast: Forecast, spot: Waypoint, ticks: int) -> Iterator[Command]:
    """It goes on until he has landed, since a jump is only as good as its end."""
    while ticks > 0 or not forecast.hero.grounded:
        ticks -= 1
        yield head_for(forecast, spot)


def _as_it_is_now(forecast: Forecast, spot: Waypoint) -> Waypoint:
    """A place on a moving platform goes with it."""
    if (was := spot.ledge).mover is None:
        return spot
    now = next((each for each in forecast.ground.ledges if each.mover == was.mover), was)
    if spot.x > was.right:
        # It is the way out of the section, which stays where it is.
        return spot._replace(ledge=now)
    return Waypoint(now.nearest(spot.x + now.left - was.left), now, spot.near)


def _steer(forecast: Forecast, spot: Waypoint) -> Command:
    hero = forecast.hero
    there = _best(forecast, spot, Ledge(hero.x, hero.x, hero.y), hero.vy)
    if there is None:
        return Command(toward(hero.vx))
    braking = hero.vx * abs(hero.vx) / (2 * fixed(forecast.world.tuning.physics.air_control))
    offset = there.nearest(spot.x) - hero.x - braking
    inside = there.nearest(hero.x) == hero.x
    return WAIT if abs(offset) <= (spot.near if inside else SUBUNITS) else Command(toward(offset))


def _best(forecast: Forecast, spot: Waypoint, start: Ledge, lift: float) -> Ledge | None:
    """Of the ledges that one jump reaches, the best for getting on."""
    ground, leap = forecast.ground, forecast.leap._replace(lift=lift)
    if len(ground.ledges) == 1:
        return spot.ledge
    costs = ground.costs_to(spot.ledge, forecast.leap)
    ledges = sorted(ground.ledges, key=lambda each: costs.get(each, inf))
    return next((each for each in ledges if ground.can_reach(start, each, leap)), None)
