"""Ways to keep out of harm. Playing each one forward shows which the boxes allow."""

from collections.abc import Iterator
from functools import partial
from itertools import repeat

from scottfu.bots.agile import taps
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import is_charged
from scottfu.bots.agile.option import Option
from scottfu.bots.limits import TICKS_PER_MASH
from scottfu.data.moves import Button, State
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command
from scottfu.sim.fighters.fighter import HOLDING, ON_HIS_FEET, STUNNED

_WAIT_TICKS = 12
_SHORT_STEP_TICKS, _LONG_STEP_TICKS = 16, 34
_CAN_MOVE = ON_HIS_FEET | HOLDING


def dodges(forecast: Forecast) -> list[Option]:
    return [*short_dodges(forecast), *long_dodges(forecast)]


def short_dodges(forecast: Forecast) -> Iterator[Option]:
    hero = forecast.hero
    if not hero.grounded:
        for way in (0, LEFT, RIGHT):
            yield Option("steer", partial(_drift, way))
    elif hero.state in _CAN_MOVE:
        yield Option("wait", partial(_hold, WAIT, _WAIT_TICKS))
        yield Option("duck", partial(_hold, Command(down=True), _WAIT_TICKS))
        for way in (LEFT, RIGHT):
            yield Option("step", partial(_hold, Command(way), _SHORT_STEP_TICKS))


def long_dodges(forecast: Forecast) -> Iterator[Option]:
    if forecast.hero.grounded and forecast.hero.state in _CAN_MOVE:
        for way in (LEFT, RIGHT):
            yield Option("step", partial(_hold, Command(way), _LONG_STEP_TICKS))
        for way in (0, LEFT, RIGHT):
            yield Option("jump", partial(_jump, way))


def rolls(forecast: Forecast, ways: tuple[int, ...] = (LEFT, RIGHT)) -> Iterator[Option]:
    """Through bodies and blows, also out of an attack that has connected. In the air, darts."""
    hero = forecast.hero
    state = State.DODGE if hero.grounded else State.DART
    ready = hero.state in _CAN_MOVE or hero.state == State.JUMP or (hero.attack and hero.struck)
    if ready and hero.can(state) and (hero.grounded or not forecast.player.darted):
        for way in ways:
            yield Option(state, partial(taps.dodge, way))


def last_resorts(forecast: Forecast) -> Iterator[Option]:
    """Moves that are safe at once, at a price."""
    hero = forecast.hero
    if hero.grounded and (hero.state in _CAN_MOVE | STUNNED or hero.attack):
        if hero.health > 1:
            yield Option(Button.SPECIAL, taps.special)
        if is_charged(forecast):
            yield Option(Button.SUPER, taps.super_move)


def struggle(forecast: Forecast) -> Iterator[Command]:
    """One press, as fast as a person can repeat it."""
    yield Command(press=Button.PUNCH)
    yield from repeat(WAIT, TICKS_PER_MASH - 1)


def _hold(command: Command, ticks: int, forecast: Forecast) -> Iterator[Command]:
    return repeat(command, ticks)


def _jump(way: int, forecast: Forecast) -> Iterator[Command]:
    yield Command(way, Button.JUMP)
    yield from _drift(way, forecast)


def _drift(way: int, forecast: Forecast) -> Iterator[Command]:
    while not forecast.hero.grounded or forecast.player.press_left:
        yield Command(way)
