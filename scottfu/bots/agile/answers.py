"""Answering a quiz: getting under a tile that matches, and punching it at the top of a jump."""

from collections.abc import Iterator

from scottfu.bots.agile import travel
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.travel import Waypoint
from scottfu.data.moves import Button, State
from scottfu.sim.ai.behaviours.quizzes import Quiz, Tile
from scottfu.sim.command import WAIT, Command
from scottfu.sim.units import fixed

_UNDER_IT = fixed(16)
_PUNCHES_FROM_BELOW = fixed(50)


def find(forecast: Forecast) -> tuple[Tile, Waypoint] | None:
    """The nearest right answer that he can get under."""
    hero = forecast.hero
    tiles = [tile for foe in forecast.foes if foe.health for tile in foe.recall(Quiz).answers]
    for tile in sorted(tiles, key=lambda each: abs(each.x - hero.x)):
        ledge = forecast.ground.ledge_under(tile.x, tile.y)
        if ledge and travel.can_get_to(forecast, ledge):
            return tile, Waypoint(tile.x, ledge, _UNDER_IT)
    return None


def pick(tile: Tile, spot: Waypoint, ticks: int, forecast: Forecast) -> Iterator[Command]:
    hero = forecast.hero
    while abs(hero.x - tile.x) > _UNDER_IT:
        if ticks <= 0 and hero.grounded:
            return
        ticks -= 1
        yield travel.head_for(forecast, spot)
    if hero.state == State.RUN:
        yield WAIT
    if hero.grounded:
        yield Command(0, Button.JUMP)
    while hero.vy > 0 and hero.y < tile.y - _PUNCHES_FROM_BELOW:
        yield WAIT
    yield WAIT if hero.grounded else Command(0, Button.PUNCH)
