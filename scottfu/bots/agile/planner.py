"""Chooses what to do next: the best-paying option that the forecast says is safe."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat
from operator import attrgetter
from typing import NamedTuple

from scottfu.bots.agile import answers, errands, rescues, travel
from scottfu.bots.agile.catches import catches
from scottfu.bots.agile.dodges import (
    dodges,
    last_resorts,
    long_dodges,
    rolls,
    short_dodges,
    struggle,
)
from scottfu.bots.agile.errands import Errands
from scottfu.bots.agile.experience import Experience
from scottfu.bots.agile.forecast import Forecast
from scottfu.bots.agile.move_model import MoveModel
from scottfu.bots.agile.option import Approach, Option
from scottfu.bots.agile.patience import Patience, health_that_counts
from scottfu.bots.agile.scorer import ActionPlan, Scorer
from scottfu.bots.agile.stakes import Stakes
from scottfu.bots.agile.strikes import strikes
from scottfu.bots.agile.travel import Waypoint
from scottfu.bots.sight import Sight, is_a_threat
from scottfu.bots.thought import Thought
from scottfu.data.moves import Stance, State
from scottfu.sim.command import WAIT, toward
from scottfu.sim.fighters import motion
from scottfu.sim.fighters.fighter import HOLDING
from scottfu.sim.level import castoffs, zones
from scottfu.sim.state import SCREEN
from scottfu.sim.units import SUBUNITS, fixed

_Escapes = tuple[Callable[[Forecast], Iterator[Option]], ...]

_STAND_OFF = fixed(64)
_LEADS_BY = fixed(340)
"""Any farther ahead of a partner, and he waits."""
_LOOKS_AHEAD = 12
_LOOKS_FAR_AHEAD = 32
"""Past a hazard or, with nothing about, so as to think less often."""
_HAZARD_IS_NEAR = fixed(110)
_TICKS_TO_CLOSE_IN = 25
_MOST_WORTH_OF_MOVING_ON = 0.06
"""Less than any harm costs."""
_WORTH_OF_AN_ERRAND = 0.07
_WORTH_OF_AN_ANSWER = 0.1
_WORTH_OF_A_RESCUE = 0.3
_WORTH_OF_GETTING_OFF = 0.5
"""A platform that is cast off. It is more than any attack pays."""
_WORTH_OF_A_UNIT = 0.00002
"""Among dodges, of ending nearer to where he is going."""
_COST_OF_A_TICK = 0.0001
_LONGEST_SEARCH = 600
_STUCK_AFTER = 300
_WORTH_OF_ROLLING_ON = 0.8
"""As a share of that of walking on."""
_IN_THE_WAY = fixed(10)
_SAME_PLACE = fixed(30)
_NOTHING = Option("recover", lambda _: iter(()))
_PAUSE = Option("recover", lambda _: repeat(WAIT, 6))
"""Having passed up his follow-ups, he does not weigh them again on the very next tick."""
_PLAIN_ESCAPES: _Escapes = (short_dodges, long_dodges)
_ALL_ESCAPES: _Escapes = (short_dodges, rolls, long_dodges, last_resorts)
"""Each group is dearer than the last, so it is tried only if nothing so far is safe."""
_WORTH = attrgetter("worth")


class _Rated(NamedTuple):
    """A plan, and what it is worth all told."""

    worth: float
    plan: ActionPlan


class _KeySearch:
    """A trip back through the level, for the key or power that a barred way must need."""

    def __init__(self) -> None:
        self._until = 0
        self._had: set[str] = set()

    def begin(self, sight: Sight) -> None:
        self._until, self._had = sight.world.tick + _LONGEST_SEARCH, _keys_and_powers(sight)

    def is_on(self, sight: Sight) -> bool:
        if self._until and (sight.world.tick > self._until or _keys_and_powers(sight) - self._had):
            self._until = 0
        return bool(self._until)


class _StuckDetector:
    """Notices a long stay in one place with nobody's health changing but minions'."""

    def __init__(self) -> None:
        self._since, self._x, self._health = 0, 0, 0
        self.times = 0

    def is_stuck(self, sight: Sight) -> bool:
        health = sight.hero.health + health_that_counts(sight)
        stuck = sight.world.tick - self._since > _STUCK_AFTER
        if health != self._health or abs(sight.hero.x - self._x) > _SAME_PLACE:
            stuck = False
        elif not stuck:
            return False
        self._since, self._x, self._health = sight.world.tick, sight.hero.x, health
        self.times += stuck
        return stuck


class Planner:
    """One bot's decisions for one stage. It remembers errands, and whether it is stuck."""

    def __init__(self, moves: MoveModel, *, thorough: bool) -> None:
        """Unless it is thorough, it skips what a level does not need, and has no tricks."""
        self._moves, self._errands = moves, Errands(moves, thorough=thorough)
        self._escapes = _ALL_ESCAPES if thorough else _PLAIN_ESCAPES
        self._search, self._stuck = _KeySearch(), _StuckDetector()
        self._rescues = rescues.Rescues()
        self._experience, self._patience = Experience(), Patience()

    def plan(self, sight: Sight, forecast: Forecast) -> Thought[ActionPlan]:
        stakes = Stakes(len(sight.markers), self._patience.left(sight))
        score, free = Scorer(forecast, self._moves, stakes).score, self._moves.can_choose(forecast)
        if forecast.hero.state == State.SEIZED:
            return (yield from score(Option("struggle", struggle)))
        if free and self._stuck.is_stuck(sight):
            return (yield from self._anything_else(forecast))
        spot, usual, worth = self._business(sight, forecast, stakes)
        yield
        # An attack that pays less than his business is of use only as a way out of harm.
        least = worth if forecast.is_calm and not _is_blocked(forecast, spot) else 0
        approaches = (Approach(catches(forecast)), *strikes(forecast, self._moves)) if free else ()
        attacks = yield from self._experience.score_the_promising(approaches, score, least)
        rated = [_Rated(each.gain - each.cost, each) for each in attacks]
        if all(each.worth <= worth for each in rated):
            rated[:0] = yield from _ways_on(forecast, score, usual, spot, worth)
        for group in self._escapes:
            if not max(rated, key=_WORTH).plan.hurt:
                break
            for option in group(forecast):
                dodge = yield from score(option)
                worth = -_WORTH_OF_A_UNIT * abs(dodge.end_x - spot.x) / SUBUNITS
                worth -= _COST_OF_A_TICK * len(dodge.whole)
                rated.append(_Rated(worth + dodge.gain - dodge.cost, dodge))
        return max(rated, key=_WORTH).plan

    def _anything_else(self, forecast: Forecast) -> Thought[ActionPlan]:
        """Each time another move, played to its end."""
        plans = []
        for option in dodges(forecast) or [_NOTHING]:
            plans.append((yield from Scorer(forecast, self._moves).score(option)))
        plans = [each for each in plans if not each.hurt] or plans
        plan = plans[-self._stuck.times % len(plans)]
        return plan._replace(commands=plan.whole)

    def _business(
        self, sight: Sight, forecast: Forecast, stakes: Stakes
    ) -> tuple[Waypoint, Option, float]:
        """Where he is going when there is nobody to hit, how, and what that is worth."""
        hero = forecast.hero
        wary = forecast.has_hazard_within(_HAZARD_IS_NEAR)
        ticks = _LOOKS_FAR_AHEAD if wary or forecast.is_deserted else _LOOKS_AHEAD
        free = self._moves.can_choose(forecast)
        if not free or hero.attack or hero.state in HOLDING:
            return travel.spot_toward(forecast, hero.x, hero.y), _PAUSE if free else _NOTHING, 0
        if castoffs.is_over_one(forecast.world, hero.x, hero.y):
            spot = travel.spot_toward(forecast, forecast.ground.right, hero.footing)
            option = Option("travel", partial(travel.journey, spot=spot, ticks=ticks))
            return spot, option, _WORTH_OF_GETTING_OFF
        if body := self._rescues.choose(forecast):
            return body, Option("rescue", partial(rescues.run, body, ticks)), _WORTH_OF_A_RESCUE
        if answer := answers.find(forecast):
            option = Option("answer", partial(answers.pick, *answer, ticks))
            return answer[1], option, _WORTH_OF_AN_ANSWER
        searching = self._search.is_on(sight)
        if errand := self._errands.choose(sight, forecast, searching=searching):
            self._errands.spend(errand, sight.world.tick)
            option = Option("errand", partial(errands.run, errand, ticks))
            return errand.spot, option, _WORTH_OF_AN_ERRAND
        spot = _destination(sight, forecast, stakes, -sight.goal if searching else sight.goal)
        if not searching and _is_barred(sight, forecast, spot):
            self._search.begin(sight)
            self._errands.try_all_again()
        option = Option("travel", partial(travel.journey, spot=spot, ticks=ticks))
        worth = 0 if travel.is_at(forecast, spot) else _worth_of_moving_on(forecast, self._moves)
        return spot, option, worth


def _ways_on(
    forecast: Forecast,
    score: Callable[[Option], Thought[ActionPlan]],
    usual: Option,
    spot: Waypoint,
    worth: float,
) -> Thought[list[_Rated]]:
    """Going about his business or, if a body is in the way, rolling through it."""
    hero, plan, ways = forecast.hero, (yield from score(usual)), []
    if worth and _is_blocked(forecast, spot):
        for option in rolls(forecast, (toward(spot.x - hero.x),)):
            roll = yield from score(option)
            if abs(roll.end_x - spot.x) < abs(hero.x - spot.x):
                ways.append(_Rated(worth * _WORTH_OF_ROLLING_ON + roll.gain - roll.cost, roll))
        worth *= any(each.press for each in plan.whole)
    return [*ways, _Rated(worth + plan.gain - plan.cost, plan)]


def _is_blocked(forecast: Forecast, spot: Waypoint) -> bool:
    hero = forecast.hero
    body = motion.body_ahead(forecast.world, hero, toward(spot.x - hero.x), _IN_THE_WAY)
    return hero.grounded and body is not None


def _worth_of_moving_on(forecast: Forecast, moves: MoveModel) -> float:
    """What a plain blow pays on arriving: he does not stop for an attack that pays less."""
    rates = (
        each.attack.damage
        / (each.ticks + forecast.world.tuning.hit_stop.heavy + _TICKS_TO_CLOSE_IN)
        for each in moves.attacks(forecast, Stance.STAND)
        if each.attack and not each.press.down
    )
    return min(max(rates, default=0), _MOST_WORTH_OF_MOVING_ON)


def _is_barred(sight: Sight, forecast: Forecast, spot: Waypoint) -> bool:
    """Whether he has come as far as he can, short of the way out."""
    windy = any(each.kind.wind for each in zones.about(sight.world))
    hero = forecast.hero
    climbing = sight.climb and (spot.ledge.top > hero.footing or not hero.grounded)
    if climbing or sight.world.terrain.moving or forecast.world.tilt.now:
        return False
    if sight.world.arena or windy or any(map(is_a_threat, sight.enemies)):
        return False
    # A partner who lags holds the camera back, and so hides the way on.
    if any((forecast.hero.x - each.x) * sight.goal > _LEADS_BY / 2 for each in sight.partners):
        return False
    short = forecast.ground.left < spot.ledge.nearest(spot.x) == spot.x < forecast.ground.right
    return short and abs(forecast.hero.x - spot.x) < _STAND_OFF


def _destination(sight: Sight, forecast: Forecast, stakes: Stakes, goal: int) -> Waypoint:
    hero, ground = forecast.hero, forecast.ground
    under = forecast.world.terrain.under(hero.x, hero.footing)
    # Stairs may end at the way out, with no way down from them.
    floor = hero.footing if sight.world.section.tall or (under and under.stairs) else 0
    foe = min(
        filter(is_a_threat, sight.enemies),
        key=lambda e: (e.kind.minion, stakes.should_wait(e, forecast), abs(e.x - hero.x)),
        default=None,
    )
    if sight.markers and (foe is None or foe.kind.minion):
        x = max(ground.left, min(ground.right, hero.x + sight.markers[0] * SCREEN // 2))
        return travel.spot_toward(forecast, x, floor, _STAND_OFF)
    if foe:
        y = max(0, ground.floor(foe.x, foe.y))
        return travel.spot_toward(forecast, foe.x, y, _STAND_OFF + fixed(foe.kind.bulk))
    if sight.world.arena:
        return travel.spot_toward(forecast, (ground.left + ground.right) / 2, floor, SCREEN / 4)
    x = max(ground.left, min(ground.right, hero.x + goal * SCREEN))
    if hero.grounded and any((hero.x - other.x) * goal > _LEADS_BY for other in sight.partners):
        return travel.spot_toward(forecast, hero.x, hero.y)
    if sight.climb and goal == sight.goal and hero.footing < sight.climb[1]:
        # Partners can hold a low wall out of sight, and any step near by would then pass for it.
        low = sight.climb[1] - hero.footing < forecast.leap.height
        if not (low and sight.partners and not sight.world.on_screen(sight.climb[0])):
            return travel.way_up(forecast, *sight.climb)
    spot = travel.spot_toward(forecast, x, max(0, ground.floor(x, floor)), 0)
    # The way out of a section is to keep walking at its edge.
    return spot._replace(x=x + goal * SUBUNITS) if spot.x == x else spot


def _keys_and_powers(sight: Sight) -> set[str]:
    return {*sight.world.progress.keys, *sight.player.powers}
