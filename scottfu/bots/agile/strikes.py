"""The attacks open to the hero, each a way of getting in range and pressing in time."""

from collections.abc import Hashable, Iterator
from functools import partial
from math import inf

from scottfu.bots.agile import taps, wrestling
from scottfu.bots.agile.dodges import rolls
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import Move, MoveModel, is_charged
from scottfu.bots.agile.option import Approach, Option, Search
from scottfu.bots.agile.returns import returns
from scottfu.bots.sight import ticks_left
from scottfu.data.fighters import Role
from scottfu.data.moves import Button, Stance, State
from scottfu.sim.combat import floor
from scottfu.sim.combat.damage import can_be_hit
from scottfu.sim.combat.hits import is_throw
from scottfu.sim.command import WAIT, Command, toward
from scottfu.sim.fighters.fighter import FALLEN, ON_HIS_FEET, STUNNED, Fighter
from scottfu.sim.fighters.grabs import can_grab
from scottfu.sim.units import SUBUNITS, fixed

_PATIENCE = {Stance.STAND: 14, Stance.RUN: 30, Stance.AIR: 40}
"""Ticks for getting in range."""
_RUN_UP = fixed(70)
_THROWS_WITHIN = range(fixed(60), fixed(200))
"""The range at which to try a ranged attack."""
_WALKS_INTO_IT = fixed(25)
_WALKS_TO_A_BODY = fixed(130)
_SAME_RANGE = fixed(70)
_SAME_COUNT = 100
_WALKS_TO_A_HOLD = 45
_DARTS_FROM = fixed(90)
_FRAIL = 2
"""With more health than this, one target is much like another."""
_WORTH_A_SUPER = 5
_MOST_A_SUPER_DOES = 10
_SURE_BY = fixed(4)
_LOOKS_EVERY = 3
_LOOKS_FOR = 10
_STAYS_DOWN = FALLEN - {State.RISE} | {State.EMERGE}


def strikes(forecast: Forecast, moves: MoveModel) -> Iterator[Approach]:
    hero = forecast.hero
    stances = tuple(_PATIENCE) if hero.state in ON_HIS_FEET else ()
    jumps_out = hero.attack and any(e.name == State.JUMP for e in moves.follow_ups(forecast))
    if jumps_out or hero.state in (State.JUMP, State.DART):
        stances = (Stance.AIR,)
    yield Approach(_at_hand(forecast, moves))
    if hero.kind.wrestling:
        yield from wrestling.approaches(forecast, moves)
    for index in _targets(forecast) if stances else ():
        foe = forecast.foes[index]
        gap, target = abs(foe.x - hero.x) // _SAME_RANGE, _situation(forecast, foe)
        for stance in stances:
            options = _strikes_at(forecast, index, stance, moves)
            yield Approach(options, (stance, hero.grounded, gap, target))


def _at_hand(forecast: Forecast, moves: MoveModel) -> Search:
    hero = forecast.hero
    for move in moves.follow_ups(forecast):
        if move.attack:
            yield Option(move.name, partial(_press, move.toward(hero.facing)))
    if hero.state in ON_HIS_FEET:
        yield from _stamps(forecast)
        yield from returns(forecast, moves)
    if hero.state in ON_HIS_FEET or (hero.grounded and hero.can_cancel):
        if not hero.kind.wrestling:
            yield from _throws(forecast, moves)
        yield from _specials(forecast, moves)


def _specials(forecast: Forecast, moves: MoveModel) -> Iterator[Option]:
    """Each is long to play forward, so it is tried only with enough health in its reach."""
    hero, move = forecast.hero, moves.special(forecast)
    open_foes = [foe for foe in forecast.foes if can_be_hit(forecast.world, foe)]
    if move and move.attack and hero.health > 1:
        reach = _reach(move) + move.speed * move.attack.contact_frames + _WALKS_INTO_IT
        near = [foe for foe in open_foes if abs(foe.x - hero.x) < reach]
        if len(near) > 1:
            counted = sum(not foe.kind.minion for foe in near)
            crowd = counted, len(near), bool(forecast.player.debt)
            yield Option(Button.SPECIAL, taps.special, situation=crowd)
    health = sum(min(foe.health, _MOST_A_SUPER_DOES) for foe in open_foes if not foe.kind.minion)
    if is_charged(forecast) and health >= _WORTH_A_SUPER:
        yield Option(Button.SUPER, taps.super_move, situation=health // _WORTH_A_SUPER)


def _stamps(forecast: Forecast) -> Iterator[Option]:
    hero, world = forecast.hero, forecast.world
    bodies = [
        (abs(foe.x - hero.x), index)
        for index, foe in enumerate(forecast.foes)
        if foe.y == hero.y and not foe.kind.minion and floor.can_be_stamped(world, foe)
    ]
    gap, index = min(bodies, default=(inf, 0))
    if gap > _WALKS_TO_A_BODY:
        return
    for button, name in hero.kind.moves.get(Stance.OVER, {}).items():
        attack, body = hero.kind.attacks[name], forecast.foes[index]
        if (box := attack.hitbox) and (body.health or attack.then != State.HOLD):
            situation = body.health > 0, body.count // _SAME_COUNT, gap // _SAME_RANGE
            yield Option(name, partial(_stamp, index, button, fixed(box.front)), None, situation)


def _stamp(index: int, button: Button, reach: int, forecast: Forecast) -> Iterator[Command]:
    hero, body = forecast.hero, forecast.foes[index]
    while abs(body.x - hero.x) > reach:
        was_at = hero.x
        yield Command(toward(body.x - hero.x))
        if hero.x == was_at or not floor.can_be_stamped(forecast.world, body):
            return
    if hero.state == State.RUN:
        yield WAIT
    yield Command(0, button, down=True)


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
    """Of those who can be hit or soon will be: the nearest on each side, and who is no minion."""
    foes, x = forecast.foes, forecast.hero.x
    near = [n for n, foe in enumerate(foes) if _is_open_within(forecast, foe, inf)]
    near.sort(key=lambda n: abs(foes[n].x - x))
    firsts = (
        next((n for n in near if foes[n].x < x), None),
        next((n for n in near if foes[n].x >= x), None),
        next((n for n in near if not foes[n].kind.minion), None),
    )
    return [n for n in near if n in firsts]


def _strikes_at(forecast: Forecast, index: int, stance: Stance, moves: MoveModel) -> Search:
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
    if not wanted:
        return
    yield from _close_in(forecast.copy(), index, stance, list(wanted))
    if hero.state == State.JUMP and gap > _DARTS_FROM:
        for dart in rolls(forecast, (toward(foe.x - hero.x),)):
            darting = forecast.copy()
            for command in dart.play(darting):
                darting.step(command)
                yield None
            yield from _close_in(darting, index, stance, wanted)


def _reach(move: Move) -> int:
    box = move.attack and move.attack.hitbox
    return fixed(box.front) if box and not move.ranged else _THROWS_WITHIN.stop


def _close_in(forecast: Forecast, index: int, stance: Stance, moves: list[Move]) -> Search:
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
                press = partial(_press, move.aimed(hero, way))
                yield Option(move.name, press, forecast.branch(), _situation(forecast, foe))
                moves.remove(move)
            if not moves:
                return
        must_stop = in_range and running and not at_a_run
        must_tap_again = at_a_run and not player.running and player.command.move == way
        there = (foe.x - hero.x) * way <= body_gap
        forecast.step(WAIT if must_stop or must_tap_again or there else Command(way))
        yield None


def _situation(forecast: Forecast, target: Fighter) -> Hashable:
    way = toward(target.x - forecast.hero.x)
    beyond = [foe for foe in forecast.foes if foe.health and (foe.x - target.x) * way > 0]
    backing = max((1 if foe.kind.minion else 2 for foe in beyond), default=0)
    if target.kind.minion:
        return target.health > 1, target.upright, backing
    dazed = target.state in STUNNED and target.kind.role is Role.BOSS
    return target.health > _FRAIL, target.upright, dazed, target.kind_name, backing


def _throws(forecast: Forecast, moves: MoveModel) -> Search:
    """Walks into the nearest who is stunned, once any attack that he is in is over."""
    stunned = [
        (abs(foe.x - forecast.hero.x), index)
        for index, foe in enumerate(forecast.foes)
        if foe.state in STUNNED and can_grab(forecast.world, forecast.hero, foe)
    ]
    if not stunned:
        return
    forecast = forecast.copy()
    hero, foe = forecast.hero, forecast.foes[min(stunned)[1]]
    for _ in range(_WALKS_TO_A_HOLD):
        if forecast.hurt or hero.state == State.HOLD or foe.state not in STUNNED:
            break
        forecast.step(Command(toward(foe.x - hero.x)))
        yield None
    for move in moves.follow_ups(forecast) if hero.state == State.HOLD else ():
        if move.attack and is_throw(move.attack):
            yield Option(move.name, partial(_press, move.toward(hero.facing)), forecast.branch())
