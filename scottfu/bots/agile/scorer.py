"""Plays an option forward, and says what it gains a tick and what harm it risks."""

from math import inf
from typing import NamedTuple

from scottfu.bots.agile.forecast import Catch, Forecast
from scottfu.bots.agile.move_model import MoveModel
from scottfu.bots.agile.option import Option
from scottfu.bots.agile.stakes import Promise, Stakes
from scottfu.bots.thought import Thought
from scottfu.data.moves import Button, State
from scottfu.sim.combat import missiles
from scottfu.sim.command import WAIT, Command
from scottfu.sim.snapshot import LONG_AGO
from scottfu.sim.units import fixed

_HURT = 0.25
"""What a point of the hero's health costs, against gains, which are per tick."""
_LATER_HARM = 0.7
_HARM_FADES_TICKS = 400
"""Harm that is still some way off may yet be avoided."""
_RETHINK_TICKS = 9
_TICKS_TO_FOLLOW_UP = 6
_COMMITS_WITHIN = 16
"""He goes through with an attack whose press is so near, unless something new begins."""
_FOE_IS_NEAR = fixed(260)
"""With none so near, he thinks half as often."""
_LONGEST_PLAN = 150
_TICKS_TO_JUMP_CLEAR = 7
_TICKS_TO_WALK_CLEAR = 30
_BETWEEN_ATTACKS = 14
"""Ticks lost in lining up the next."""
_TICKS_TO_RECOVER = 40
_FOLLOWS_A_SHOT = 30
_SAFE_TICK = 0.7
"""What a tick counts as, if he cannot be hit in it."""
_DUCK = Command(down=True)
_ROLL = Command(press=Button.JUMP)
_USUAL_STAKES = Stakes()


class ActionPlan(NamedTuple):
    """An option that has been played forward, and how it turned out."""

    name: str
    commands: list[Command]
    """As far as the next moment to think."""
    gain: float
    """Per tick."""
    cost: float
    hurt: bool
    whole: list[Command]
    end_x: int
    catch: Catch | None


class Scorer:
    """Scores options that all begin at the same moment."""

    def __init__(self, start: Forecast, moves: MoveModel, stakes: Stakes = _USUAL_STAKES) -> None:
        self._start, self._moves, self._stakes = start, moves, stakes

    def score(self, option: Option, to_beat: float = -inf) -> Thought[ActionPlan]:
        """An attack that has done its damage and cannot beat `to_beat` is left unfinished."""
        start, can_choose = self._start, self._moves.can_choose
        forecast = option.lead_in or start.copy()
        hero, commands, until = forecast.hero, forecast.commands, start.world.clock + _LONGEST_PLAN

        def play(command: Command) -> bool:
            """Returns whether there is any point in going on."""
            forecast.step(command)
            # The clock stops at an outcome.
            return not (forecast.hurt or forecast.world.outcome) and forecast.world.clock < until

        going, skipped = True, 0
        for going in map(play, option.play(forecast)):
            if not going:
                break
            yield
        while going and not (commands and can_choose(forecast)):
            if skipped := self._skip(forecast, to_beat):
                break
            going = play(_ROLL if hero.state == State.CRASH else WAIT) and hero.health > 0
            yield
        next_choice, promise = len(commands) + skipped, self._promise(forecast, skipped)
        while going and not skipped and (hero.attack or not hero.grounded):
            going = bool(skipped := self._skip(forecast, to_beat, promise)) or play(WAIT)
            yield
        whole, hurt, end_x = commands + [WAIT] * skipped, forecast.hurt, hero.x
        ticks = self._ticks(forecast) + skipped + (_TICKS_TO_RECOVER if hurt else 0)
        fades = 1 - (len(whole) + _BETWEEN_ATTACKS) / _HARM_FADES_TICKS
        # He would not let this duck be the second of a double tap.
        forecast.player.ducked_at = LONG_AGO
        for _ in range(0 if hurt or skipped else _aftermath(forecast)):
            forecast.step(_DUCK)
            yield
        harm = hurt + (forecast.hurt - hurt) * _LATER_HARM + forecast.risk
        is_hurt, catch = forecast.hurt > 0, forecast.catch
        for _ in range(0 if is_hurt else _FOLLOWS_A_SHOT):
            if not forecast.has_a_shot_in_flight:
                break
            forecast.step(_DUCK)
            yield
        rate = _rate(self._stakes.gain(start, forecast), ticks, promise)
        plan = commands[: catch.blow + 1] if catch else self._until_next_thought(whole, next_choice)
        if is_hurt and not can_choose(start):
            # A way out may open before the blow lands.
            plan = plan[:_RETHINK_TICKS]
        cost = harm * _HURT * fades
        yield
        return ActionPlan(option.name, plan, rate, cost, is_hurt, whole, end_x, catch)

    def _until_next_thought(self, whole: list[Command], next_choice: int) -> list[Command]:
        start = self._start
        soon = (each.press in (Button.PUNCH, Button.KICK) for each in whole[:_COMMITS_WITHIN])
        free = self._moves.can_choose(start) and not start.hero.attack
        if free and not any(soon) and not start.is_deserted:
            relaxed = start.is_calm and not start.has_foe_within(_FOE_IS_NEAR)
            next_choice = min(next_choice, _RETHINK_TICKS * (1 + relaxed))
        return whole[:next_choice]

    def _ticks(self, forecast: Forecast) -> float:
        ticks = forecast.world.clock - self._start.world.clock + _BETWEEN_ATTACKS
        return ticks - forecast.safe_ticks * (1 - _SAFE_TICK)

    def _promise(self, forecast: Forecast, skipped: int) -> Promise:
        wait = skipped + _TICKS_TO_FOLLOW_UP
        return self._stakes.promise(self._start, forecast, wait, chains=not skipped)

    def _skip(self, forecast: Forecast, to_beat: float, promise: Promise | None = None) -> int:
        """The ticks of his recovery that need not be played, since they would change nothing."""
        ticks = forecast.recovery_left()
        # Whether he can go on from it shows only once his hit-stop is over.
        if not ticks or (promise is None and forecast.hero.stopped):
            return 0
        if forecast.is_calm:
            forecast.expect_surprises(ticks)
            return ticks
        gain = self._stakes.gain(self._start, forecast)
        promise = promise or self._promise(forecast, ticks)
        return 0 if _rate(gain, self._ticks(forecast) + ticks, promise) > to_beat else ticks


def _rate(gain: float, ticks: float, promise: Promise) -> float:
    return max(gain / ticks, (gain + promise.damage) / (ticks + promise.ticks))


def _aftermath(forecast: Forecast) -> int:
    """For how long he must stay safe afterwards, to leave time for the next dodge."""
    world = forecast.world
    leaping = any(foe.attack and not foe.grounded for foe in forecast.foes)
    if leaping or any(missiles.kind_of(world, each).marked for each in world.missiles):
        return _TICKS_TO_WALK_CLEAR
    return 0 if forecast.is_calm else _TICKS_TO_JUMP_CLEAR
