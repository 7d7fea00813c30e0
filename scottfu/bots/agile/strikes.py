"""The attacks open to the hero, each a way of getting in range and pressing in time."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import Move, MoveModel, can_grab, is_charged
from scottfu.bots.sight import ticks_left
from scottfu.data.moves import Button, Stance, State
from scottfu.sim.combat.damage import can_be_hit
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.fighters.fighter import FALLEN, ON_HIS_FEET, Fighter
from scottfu.sim.state import SCREEN
from scottfu.sim.units import SUBUNITS, fixed

_PATIENCE = {Stance.STAND: 14, Stance.RUN: 30, Stance.AIR: 40}
"""Ticks for getting in range."""
_RUN_UP = fixed(70)
_THROWS_WITHIN = range(fixed(60), fixed(200))
"""The range at which to try a ranged attack."""
_WALKS_INTO_IT = fixed(50)
_STURDY = 5
"""From this much health up, one target is much like another."""
_SURE_BY = fixed(4)
_LOOKS_EVERY = 3
_LOOKS_FOR = 10
_STAYS_DOWN = FALLEN - {State.RISE}


class Option(NamedTuple):
    """Something that the hero could do next."""

    name: str
    play: Callable[[Forecast], Iterator[Command]]
    """Each command is played on the forecast before the next is asked for."""
    lead_in: Forecast | None = None
    """The forecast to go on with, if the option's first commands have been played already."""
    situation: Hashable = None
    """The same for options of this name that are likely to be worth the same."""


def strikes(forecast: Forecast, moves: MoveModel) -> Iterator[Option]:
    hero = forecast.hero
    stances = tuple(_PATIENCE) if hero.state in ON_HIS_FEET else ()
    if hero.state == State.JUMP:
        stances = (Stance.AIR,)
    for move in moves.follow_ups(forecast):
        if move.attack:
            yield Option(move.name, partial(_press, move.toward(hero.facing)))
        elif move.name == State.JUMP and hero.attack:
            stances = (Stance.AIR,)
    for index in _targets(forecast) if stances else ():
        for stance in stances:
            yield from _strikes_at(forecast, index, stance, moves)
        if hero.state in ON_HIS_FEET and can_grab(hero, forecast.foes[index]):
            yield Option(State.HOLD, partial(_grab, index))
    if is_charged(forecast) and hero.state in ON_HIS_FEET and _special_could_reach(forecast, moves):
        yield Option(Button.SPECIAL, special)


def special(forecast: Forecast) -> Iterator[Command]:
    """Down, then up."""
    if forecast.player.command.down:
        yield WAIT
    yield Command(down=True)
    yield Command(press=Button.JUMP)


def _special_could_reach(forecast: Forecast, moves: MoveModel) -> bool:
    move = moves.special(forecast)
    if move is None or move.attack is None:
        return False
    reach = SCREEN if move.ranged else _reach(move) + move.speed * move.attack.contact_frames
    return forecast.has_foe_within(reach + _WALKS_INTO_IT)


def _press(command: Command, forecast: Forecast) -> Iterator[Command]:
    yield command


def _looks_in_range(forecast: Forecast, move: Move, foe: Fighter, way: int) -> bool:
    """A guess at when to press, if both keep moving as they are. The forecast has the last word."""
    hero, attack, theirs = forecast.hero, move.attack, foe.hurtbox
    if attack is None or theirs is None:
        return False
    gap, box = (foe.x - hero.x) * way, attack.hitbox
    if move.ranged and gap in _THROWS_WITHIN and foe.upright and not foe.vx:
        return True
    if box is None:
        return False
    speed = hero.vx * way if not hero.grounded else move.speed
    first, gravity = move.wind_up * 100 // forecast.haste + 1, forecast.leap.gravity
    pace, stop = forecast.walk_of(foe)
    reach = (box.front + theirs.front) * SUBUNITS - _SURE_BY
    for ticks in range(first, first + min(attack.contact_frames, _LOOKS_FOR), _LOOKS_EVERY):
        drift = pace * ticks if foe.grounded else foe.vx * ticks
        then = max(gap + drift * way, min(gap, stop) if pace else -inf) - speed * ticks
        if then <= reach and (then >= 0 or speed):
            above = (_height(foe, ticks, gravity) - _height(hero, ticks, gravity)) / SUBUNITS
            if above + theirs.bottom <= box.top and box.bottom <= above + theirs.top:
                return _is_open_within(forecast, foe, first)
    return False


def _is_open_within(forecast: Forecast, foe: Fighter, ticks: float) -> bool:
    """Whether he can be hit now, or will be back on his feet by then."""
    if can_be_hit(forecast.world, foe):
        return True
    recovering = foe.health and foe.grounded and not foe.safe and foe.state not in _STAYS_DOWN
    return bool(recovering) and ticks_left(foe) <= ticks


def _height(body: Fighter, ticks: int, gravity: float) -> float:
    return body.y if body.grounded else body.y + ticks * (body.vy - gravity * (ticks + 1) / 2)


def _targets(forecast: Forecast) -> list[int]:
    """The nearest on each side who can be hit, or soon will be."""
    nearest: dict[int, tuple[float, int]] = {}
    for index, foe in enumerate(forecast.foes):
        if _is_open_within(forecast, foe, inf):
            offset = foe.x - forecast.hero.x
            way = toward(offset)
            nearest[way] = min(nearest.get(way, (inf, 0)), (abs(offset), index))
    return [index for _, index in nearest.values()]


def _strikes_at(
    forecast: Forecast, index: int, stance: Stance, moves: MoveModel
) -> Iterator[Option]:
    hero, foe = forecast.hero, forecast.foes[index]
    gap, closing = abs(foe.x - hero.x), abs(forecast.walk_of(foe).pace or foe.vx)
    if stance == Stance.RUN and gap < _RUN_UP and hero.state != State.RUN:
        return
    width = fixed(foe.kind.hurtbox.front) if foe.kind.hurtbox else 0
    speeds = {Stance.RUN: hero.kind.run_speed, Stance.AIR: hero.kind.air_speed}
    covers = _PATIENCE[stance] * (fixed(speeds.get(stance, hero.kind.walk_speed)) + closing)
    wanted = [
        move for move in moves.attacks(forecast, stance) if gap <= _reach(move) + width + covers
    ]
    if wanted:
        yield from _close_in(forecast.copy(), index, stance, wanted)


def _reach(move: Move) -> int:
    box = move.attack and move.attack.hitbox
    return fixed(box.front) if box and not move.ranged else _THROWS_WITHIN.stop


def _close_in(
    forecast: Forecast, index: int, stance: Stance, moves: list[Move]
) -> Iterator[Option]:
    """Plays one approach forward for all the moves, and branches off as each comes in range."""
    hero, foe, player = forecast.hero, forecast.foes[index], forecast.player
    way, body_gap = toward(foe.x - hero.x), fixed(forecast.world.tuning.body_gap)
    in_air, at_a_run = stance == Stance.AIR, stance == Stance.RUN
    if in_air and hero.grounded:
        forecast.step(Command(way, Button.JUMP))
    for _ in range(_PATIENCE[stance]):
        if forecast.hurt or (in_air and hero.grounded and not player.press_left):
            return
        running = hero.state == State.RUN
        in_range = [move for move in moves if _looks_in_range(forecast, move, foe, way)]
        if running == at_a_run and not (in_air and hero.grounded):
            for move in in_range:
                press = partial(_press, move.toward(way))
                yield Option(move.name, press, forecast.branch(), _situation(forecast, foe))
                moves.remove(move)
            if not moves:
                return
        must_stop = in_range and running and not at_a_run
        must_tap_again = at_a_run and not player.running and player.command.move == way
        there = (foe.x - hero.x) * way <= body_gap
        forecast.step(WAIT if must_stop or must_tap_again or there else Command(way))


def _situation(forecast: Forecast, target: Fighter) -> Hashable:
    others = any(foe is not target and foe.health for foe in forecast.foes)
    return min(target.health, _STURDY), target.upright, target.kind_name, others


def _grab(index: int, forecast: Forecast) -> Iterator[Command]:
    hero, foe = forecast.hero, forecast.foes[index]
    while can_grab(hero, foe):
        yield Command(toward(foe.x - hero.x))
