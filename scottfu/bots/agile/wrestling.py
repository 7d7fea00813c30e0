"""A wrestler's options: whom to pick up, where to carry him, and what to do with him there."""

from collections.abc import Hashable, Iterator
from functools import partial

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import MoveModel
from scottfu.bots.agile.option import Approach, Option, Search
from scottfu.data.moves import Button, State
from scottfu.sim.command import LEFT, RIGHT, WAIT, Command, toward
from scottfu.sim.fighters.fighter import HOLDING, ON_HIS_FEET, STUNNED, Fighter
from scottfu.sim.fighters.grabs import can_grab
from scottfu.sim.units import fixed

_WALKS_TO_A_HOLD = 32
_RUNS_FROM = fixed(70)
_CARRIES_FOR = 45
_SWINGS_FROM = fixed(105)
_WORTH_CARRYING_TO = fixed(190)
_RISES_FOR = 6
"""Ticks between the jump and the press."""
_LEAPS_FOR = 16
_SAME_RANGE = fixed(50)
_FRAIL = 3


def approaches(forecast: Forecast, moves: MoveModel) -> Iterator[Approach]:
    hero = forecast.hero
    if hero.state in HOLDING:
        if hero.grounded and hero.partner is not None:
            yield Approach(
                _elsewhere(forecast.copy(), moves, forecast.world.fighters[hero.partner])
            )
    elif hero.state in ON_HIS_FEET or (hero.grounded and hero.can_cancel and not hero.carries):
        reach = fixed(forecast.world.tuning.body_gap + _WALKS_TO_A_HOLD * hero.kind.run_speed)
        for way in (LEFT, RIGHT):
            foe = _nearest(forecast, way)
            if foe and abs(foe.x - hero.x) < reach and can_grab(forecast.world, hero, foe):
                gap = abs(foe.x - hero.x) // _SAME_RANGE
                situation = State.HOLD, gap, foe.state in STUNNED, _situation(forecast, foe)
                yield Approach(_pick_up(forecast, moves, foe.id), situation)


def _pick_up(forecast: Forecast, moves: MoveModel, target: int) -> Search:
    forecast = forecast.copy()
    hero, foe = forecast.hero, forecast.world.fighters[target]
    for _ in range(_WALKS_TO_A_HOLD):
        if forecast.hurt or not can_grab(forecast.world, hero, foe):
            break
        way, player = toward(foe.x - hero.x), forecast.player
        runs = abs(foe.x - hero.x) > _RUNS_FROM
        must_tap_again = runs and not player.running and player.command.move == way
        forecast.step(WAIT if must_tap_again else Command(way))
        yield None
    if hero.state == State.HOLD and not forecast.hurt:
        yield from _presses(forecast, moves, _situation(forecast, foe))
        yield from _elsewhere(forecast, moves, foe)


def _elsewhere(forecast: Forecast, moves: MoveModel, held: Fighter) -> Search:
    """From a jump on the spot, or after a walk or a leap toward the nearest of the rest."""
    hero, situation = forecast.hero, _situation(forecast, held)
    others = filter(None, (_nearest(forecast, way) for way in (LEFT, RIGHT)))
    other = min(others, key=lambda foe: (foe.kind.minion, abs(foe.x - hero.x)), default=None)
    gap, way = (abs(other.x - hero.x), hero.way_to(other.x)) if other else (0, 0)
    far = _SWINGS_FROM < gap < _WORTH_CARRYING_TO
    leap = forecast.branch()
    leap.step(Command(way, Button.JUMP))
    for _ in range(_LEAPS_FOR if far else _RISES_FOR):
        leap.step(Command(way if far else 0))
        yield None
    if leap.hero.state == State.CARRY_JUMP:
        yield from _presses(leap, moves, situation)
    if other and far:
        walk = forecast.branch()
        other = walk.world.fighters[other.id]
        for _ in range(_CARRIES_FOR):
            there = abs(other.x - walk.hero.x) <= _SWINGS_FROM and walk.hero.facing == way
            if there or walk.hero.state not in HOLDING:
                break
            walk.step(Command(way))
            yield None
        if walk.hero.state == State.CARRY:
            yield from _presses(walk, moves, (State.CARRY, situation))


def _presses(forecast: Forecast, moves: MoveModel, situation: Hashable) -> Iterator[Option]:
    for move in () if forecast.hurt else moves.follow_ups(forecast):
        if move.attack:
            press = partial(_press, move.toward(forecast.hero.facing))
            yield Option(move.name, press, forecast.branch(), situation)


def _press(command: Command, forecast: Forecast) -> Iterator[Command]:
    yield command


def _nearest(forecast: Forecast, way: int) -> Fighter | None:
    x = forecast.hero.x
    ahead = (foe for foe in forecast.foes if foe.upright and (foe.x - x) * way > 0)
    return min(ahead, key=lambda foe: abs(foe.x - x), default=None)


def _situation(forecast: Forecast, held: Fighter) -> Hashable:
    """How much there is to do to him, and to others with him on either side."""
    hero = forecast.hero
    way, crowd = toward(held.x - hero.x, hero.facing), [0, 0]
    for foe in forecast.foes:
        if foe.id != held.id and foe.upright and abs(foe.x - hero.x) < _WORTH_CARRYING_TO:
            side = (foe.x - hero.x) * way > 0
            crowd[side] = max(crowd[side], 1 if foe.kind.minion else 2 + foe.kind.role.leads)
    return held.kind.minion, held.health > _FRAIL, *crowd
