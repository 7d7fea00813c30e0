"""How the arrows alone call for a special, a super or a dodge."""

from collections.abc import Iterator

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.limits import TICKS_PER_TAP
from scottfu.data.moves import Button
from scottfu.sim.command import WAIT, Command

_DOWN = Command(down=True)


def special(forecast: Forecast) -> Iterator[Command]:
    """Down, twice."""
    return _tap_twice(forecast, WAIT, _DOWN)


def dodge(way: int, forecast: Forecast) -> Iterator[Command]:
    """A direction twice, with down held."""
    return _tap_twice(forecast, _DOWN, Command(way, down=True))


def super_move(forecast: Forecast) -> Iterator[Command]:
    """Down, then up."""
    yield Command(forecast.player.command.move, down=True)
    yield Command(press=Button.JUMP)


def _tap_twice(forecast: Forecast, released: Command, pressed: Command) -> Iterator[Command]:
    """It stops as soon as the game has understood, since he may have tapped once already."""
    player = forecast.player
    held = player.command.move == pressed.move if pressed.move else player.command.down
    steps = (released, pressed, released, pressed)[not held :]
    if not player.press_left:
        player.press = None
    waiting = player.press
    for command in steps:
        for _ in range(TICKS_PER_TAP):
            yield command
            if player.press != waiting:
                return
