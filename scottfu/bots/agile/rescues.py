"""Going to a fallen partner, and crouching over him until he is up."""

from collections.abc import Iterator
from itertools import repeat

from scottfu.bots.agile import travel
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.travel import Waypoint
from scottfu.sim.command import Command
from scottfu.sim.party import revival
from scottfu.sim.units import fixed

_PATIENCE_TICKS, _TRIES_AGAIN_EVERY_TICKS = 600, 1200
_SURE_SHARE = 0.7
"""Of the reach, since the ground may move."""


class Rescues:
    """Chooses whom to revive. It leaves off for a while if that is taking too long."""

    def __init__(self) -> None:
        self._seen_down: dict[int, int] = {}
        """The tick on which each was first seen lying there."""

    def choose(self, forecast: Forecast) -> Waypoint | None:
        """Where to crouch, if he is the nearest to a partner whom he can get to."""
        world, hero = forecast.world, forecast.hero
        if (team := world.tuning.teamwork) is None or len(world.heroes) == 1:
            return None
        fallen = [each for each in world.heroes if revival.can_be_revived(world, each)]
        self._seen_down = {each.id: self._seen_down.get(each.id, world.tick) for each in fallen}
        for body in sorted(fallen, key=lambda each: abs(each.x - hero.x)):
            tried_for = (world.tick - self._seen_down[body.id]) % _TRIES_AGAIN_EVERY_TICKS
            if world.nearest_hero(body.x) is not hero or tried_for > _PATIENCE_TICKS:
                continue
            ledge = forecast.ground.ledge_under(body.x, body.y)
            if ledge and travel.can_get_to(forecast, ledge):
                return Waypoint(
                    ledge.nearest(body.x), ledge, fixed(team.revival.reach * _SURE_SHARE)
                )
        return None


def run(spot: Waypoint, ticks: int, forecast: Forecast) -> Iterator[Command]:
    hero = forecast.hero
    while (ticks > 0 or not hero.grounded) and not travel.is_at(forecast, spot):
        ticks -= 1
        yield travel.head_for(forecast, spot)
    yield from repeat(Command(down=True), ticks)
