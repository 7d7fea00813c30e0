"""Plays an option forward and says what it is worth. Gains are in points of enemy health."""

from math import inf
from typing import NamedTuple

from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import MoveModel, can_grab
from scottfu.bots.agile.strikes import Option
from scottfu.bots.sight import ticks_left
from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Attack, Button, Stance, State
from scottfu.sim.ai.behaviours.gets_up import GetsUp
from scottfu.sim.ai.behaviours.retaliates import Retaliates
from scottfu.sim.combat import missiles
from scottfu.sim.command import WAIT, Command
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.units import fixed

_HURT = 0.25
"""What a point of the hero's health costs, against gains, which are per tick."""
_LATER_HARM = 0.7
_HARM_FADES_TICKS = 400
"""Harm that is still some way off may yet be avoided."""
_RETHINK_TICKS = 6
_FOE_IS_NEAR = fixed(260)
"""With none so near, he thinks half as often."""
_LONGEST_PLAN = 130
_TICKS_TO_JUMP_CLEAR = 7
_TICKS_TO_WALK_CLEAR = 30
_BETWEEN_ATTACKS = 14
"""Ticks lost in lining up the next."""
_TICKS_TO_RECOVER = 40
_KNOCK_OUT = 1.5
_KNOCK_DOWN = 0.3
"""For each other enemy who is then faced without him."""
_RILING = 0.8
_FULL_METER = 6.5
_A_WEAPONS_USE = 0.8
_TICKS_PER_HEALTH = 26
"""How fast it expects to get through a crowd."""
_PROMISE_KEPT = 0.85
_DUCK = Command(down=True)
_ROLL = Command(press=Button.JUMP)


class ActionPlan(NamedTuple):
    """An option that has been played forward, and how it turned out."""

    name: str
    commands: list[Command]
    """As far as the next moment to think."""
    gain: float
    """Per tick."""
    cost: float
    hurt: bool
    end: Forecast
    whole: list[Command]


class _Promise(NamedTuple):
    """Damage that the hero has set up, by a chain or a hold, and the ticks that it will add."""

    damage: float = 0
    ticks: float = 0


class Scorer:
    """Scores options that all begin at the same moment."""

    def __init__(self, start: Forecast, moves: MoveModel) -> None:
        self._start, self._moves = start, moves

    def score(self, option: Option, to_beat: float = -inf) -> ActionPlan:
        """An attack that has done its damage and cannot beat `to_beat` is left unfinished."""
        start, can_choose = self._start, self._moves.can_choose
        forecast = option.lead_in or start.copy()
        hero, commands = forecast.hero, forecast.commands

        def play(command: Command) -> bool:
            """Returns whether there is any point in going on."""
            forecast.step(command)
            return not forecast.hurt and len(commands) < _LONGEST_PLAN

        going, skipped = all(map(play, option.play(forecast))), 0
        while going and not (commands and can_choose(forecast)):
            if not forecast.world.freeze and (skipped := self._skip(forecast, to_beat)):
                break
            going = play(_ROLL if hero.state == State.CRASH else WAIT) and hero.health > 0
        next_choice, promise = len(commands) + skipped, _promise(start, forecast, skipped)
        while going and not skipped and (hero.attack or not hero.grounded):
            going = bool(skipped := self._skip(forecast, to_beat, promise)) or play(WAIT)
        whole, hurt = commands + [WAIT] * skipped, forecast.hurt
        ticks = self._ticks(forecast) + skipped
        for _ in range(0 if hurt or skipped else _aftermath(forecast)):
            forecast.step(_DUCK)
        rate = _rate(_gain(start, forecast), ticks + (_TICKS_TO_RECOVER if hurt else 0), promise)
        harm = hurt + (forecast.hurt - hurt) * _LATER_HARM + forecast.risk
        cost = harm * _HURT * (1 - ticks / _HARM_FADES_TICKS)
        soon = (each.press in (Button.PUNCH, Button.KICK) for each in whole[:_RETHINK_TICKS])
        if can_choose(start) and not any(soon) and not start.is_deserted:
            relaxed = start.is_calm and not start.has_foe_within(_FOE_IS_NEAR)
            next_choice = min(next_choice, _RETHINK_TICKS * (1 + relaxed))
        plan = whole[:next_choice]
        return ActionPlan(option.name, plan, rate, cost, forecast.hurt > 0, forecast, whole)

    def _ticks(self, forecast: Forecast) -> int:
        return forecast.world.clock - self._start.world.clock + _BETWEEN_ATTACKS

    def _skip(self, forecast: Forecast, to_beat: float, promise: _Promise | None = None) -> int:
        """The ticks of his recovery that need not be played, since they would change nothing."""
        ticks = forecast.recovery_left()
        if ticks and forecast.is_calm:
            forecast.expect_surprises(ticks)
        elif ticks:
            promise = promise or _promise(self._start, forecast, ticks)
            gain = _gain(self._start, forecast)
            if _rate(gain, self._ticks(forecast) + ticks, promise) > to_beat:
                return 0
        return ticks


def _rate(gain: float, ticks: int, promise: _Promise) -> float:
    return max(gain / ticks, (gain + promise.damage) / (ticks + promise.ticks))


def _aftermath(forecast: Forecast) -> int:
    """For how long he must stay safe afterwards, to leave time for the next dodge."""
    world = forecast.world
    leaping = any(foe.attack and not foe.grounded for foe in forecast.foes)
    if leaping or any(missiles.kind_of(world, each).marked for each in world.missiles):
        return _TICKS_TO_WALK_CLEAR
    return 0 if forecast.is_calm else _TICKS_TO_JUMP_CLEAR


def _gain(start: Forecast, end: Forecast) -> float:
    gain, standing = 0.0, sum(foe.health > 0 for foe in start.foes)
    for before, after in zip(start.foes, end.foes, strict=True):
        if after.health >= before.health:
            continue
        gain += before.health - after.health
        if not after.health:
            gain += _KNOCK_OUT if _stays_down(before, after, end) else -_KNOCK_OUT
        elif before.upright and not after.upright:
            gain += _KNOCK_DOWN * (standing - 1) - _RILING * bool(Retaliates.of(after.kind))
    if end.player.meter < start.player.meter:
        gain -= _FULL_METER
    if start.hero.weapon and not end.hero.weapon:
        gain -= start.hero.weapon.uses * _A_WEAPONS_USE
    return gain


def _stays_down(before: Fighter, after: Fighter, end: Forecast) -> bool:
    """Whether the rest can be finished before his count runs out."""
    gets_up = GetsUp.of(before.kind)
    if gets_up is None or not before.in_fight or after.y < 0:
        return True
    count = gets_up.first_count + gets_up.longer_by * before.falls
    return sum(each.health for each in end.foes) * _TICKS_PER_HEALTH <= count


def _promise(start: Forecast, forecast: Forecast, skipped: int) -> _Promise:
    hero, kind, wait = forecast.hero, forecast.hero.kind, skipped + _RETHINK_TICKS
    best = _Promise()
    for before, foe in zip(start.foes, forecast.foes, strict=True):
        held = foe.id == hero.partner and foe.state == State.HELD and foe.count > wait
        stunned = before.state != foe.state and _can_be_grabbed(forecast, foe, wait)
        if hero.attack and not skipped and foe.id in hero.struck and 0 < foe.health < before.health:
            damage, ticks = _chain(kind, hero.attack, {hero.state})
        elif held or stunned:
            throws = kind.moves.get(Stance.HOLD, {}).values()
            throw = max(throws, key=lambda move: kind.attacks[move].damage)
            damage, ticks = kind.attacks[throw].damage, kind.animations[throw].ticks
        else:
            continue
        worth = foe.health + _KNOCK_OUT if damage >= foe.health else damage
        best = max(best, _Promise(worth * _PROMISE_KEPT, ticks))
    return best


def _can_be_grabbed(forecast: Forecast, foe: Fighter, wait: int) -> bool:
    hero = forecast.hero
    gap = abs(foe.x - hero.x) - fixed(forecast.world.tuning.body_gap)
    walk = gap / fixed(hero.kind.walk_speed)
    return wait + walk < ticks_left(foe) and can_grab(hero, foe)


def _chain(kind: FighterKind, attack: Attack, used: set[str]) -> tuple[float, float]:
    """The most that its follow-ups do, each once, and in how many more ticks."""
    best = (0.0, 0.0)
    for move in attack.follow_ups.values():
        if move not in used and move in kind.attacks:
            following = kind.attacks[move]
            damage, ticks = _chain(kind, following, used | {move})
            ticks += kind.animations[move].ticks - (attack.recovery or 0)
            best = max(best, (following.damage + damage, ticks))
    return best
