"""Ways to keep out of harm. Playing each one forward shows which the boxes allow."""

from collections.abc import Iterator
from functools import partial
from itertools import product, repeat

from scottfu.bots.agile import move_model
from scottfu.bots.agile.sketch import Sketch
from scottfu.bots.agile.strikes import Option, special
from scottfu.bots.limits import TICKS_PER_MASH
from scottfu.data.moves import Button, State
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command
from scottfu.sim.fighters.fighter import ON_HIS_FEET

_WAIT_TICKS = 12
_STEP_TICKS = (16, 34)


def dodges(scene: Sketch) -> Iterator[Option]:
    hero = scene.hero
    if not hero.grounded:
        for way in (0, LEFT, RIGHT):
            yield Option("steer", partial(_drift, way))
    elif hero.pose.state in ON_HIS_FEET or hero.pose.state == State.HOLD:
        yield Option("wait", partial(_hold, WAIT, _WAIT_TICKS))
        yield Option("duck", partial(_hold, Command(down=True), _WAIT_TICKS))
        for way, ticks in product((LEFT, RIGHT), _STEP_TICKS):
            yield Option("step", partial(_hold, Command(way), ticks))
        for way in (0, LEFT, RIGHT):
            yield Option("jump", partial(_jump, way))
    elif move_model.is_charged(scene):
        yield Option(Button.SPECIAL, special)


def struggle(scene: Sketch) -> Iterator[Command]:
    """One press, as fast as a person can repeat it."""
    yield Command(press=Button.PUNCH)
    yield from repeat(WAIT, TICKS_PER_MASH - 1)


def _hold(command: Command, ticks: int, scene: Sketch) -> Iterator[Command]:
    return repeat(command, ticks)


def _jump(way: int, scene: Sketch) -> Iterator[Command]:
    yield Command(way, Button.JUMP)
    yield from _drift(way, scene)


def _drift(way: int, scene: Sketch) -> Iterator[Command]:
    while not scene.hero.grounded or scene.freeze:
        yield Command(way)
