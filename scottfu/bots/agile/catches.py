"""The catch as an option: see when a blow would land if he stood still, and tap just before."""

from collections.abc import Iterator
from functools import partial
from itertools import repeat

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.option import Option, Search
from scottfu.data.moves import State
from scottfu.sim.combat import missiles
from scottfu.sim.combat.catches import can_be_caught
from scottfu.sim.command import WAIT, Command
from scottfu.sim.events import Struck
from scottfu.sim.fighters.fighter import ON_HIS_FEET

_WAITS_FOR = 26
"""The most ticks that he will stand and wait for a blow."""


def catches(forecast: Forecast) -> Search:
    if forecast.hero.state not in ON_HIS_FEET or not _is_coming(forecast):
        return
    trial = forecast.copy()
    while not trial.hurt and len(trial.commands) < _WAITS_FOR and _is_coming(trial):
        trial.step(WAIT)
        yield None
    blows = (each for each in trial.world.events if isinstance(each, Struck))
    blow = next((each for each in blows if each.defender == trial.hero.id), None)
    if blow is None or not can_be_caught(blow.attack):
        return
    world, player, lands_in = forecast.world, forecast.player, len(trial.commands) - 1
    locked_for = player.catch_ready_at - world.tick - 1
    must_let_go = player.command.move == -blow.way
    wait = max(lands_in - world.tuning.catch.window // 2, locked_for, must_let_go)
    if wait <= lands_in:
        yield Option(State.CATCH, partial(_tap, wait, -blow.way))


def _is_coming(forecast: Forecast) -> bool:
    world = forecast.world
    attacks = [foe.attack for foe in forecast.foes if forecast.menaces(foe)]
    attacks += [
        missiles.kind_of(world, each).attack
        for each in world.missiles
        if (forecast.hero.x - each.x) * each.vx > 0
    ]
    return any(each and can_be_caught(each) for each in attacks)


def _tap(wait: int, way: int, forecast: Forecast) -> Iterator[Command]:
    yield from repeat(WAIT, wait)
    yield Command(way)
    while not forecast.catch and forecast.world.tick < forecast.player.catch_until:
        yield WAIT
