"""Chooses what to do next: the best-paying option that foresight says is safe."""

from collections.abc import Iterable
from functools import partial

from scottfu.bots.agile import errands, travel
from scottfu.bots.agile.dodges import dodges, struggle
from scottfu.bots.agile.errands import Errands
from scottfu.bots.agile.move_model import move_for
from scottfu.bots.agile.patience import Rut, Search
from scottfu.bots.agile.scorer import ActionPlan, can_choose, judge
from scottfu.bots.agile.sketch import Body, Sketch
from scottfu.bots.agile.strikes import Option, strikes
from scottfu.bots.agile.travel import Waypoint
from scottfu.bots.sight import Sight
from scottfu.data.moves import Button, Stance, State
from scottfu.data.rules import SCREEN_WIDTH

_STAND_OFF = 64
_LEADS_BY = 340
"""Any farther ahead of a partner, and he waits."""
_LOOKS_AHEAD = 12
_LOOKS_PAST_HAZARDS = 32
_HAZARD_IS_NEAR = 110
_TICKS_TO_CLOSE_IN = 25
_MOST_WORTH_OF_MOVING_ON = 0.1
"""Less than any harm costs."""
_WORTH_OF_AN_ERRAND = 0.07
_WORTH_OF_A_UNIT = 0.00002
"""Among dodges, of ending nearer to where he is going."""
_COST_OF_A_TICK = 0.0001
_NOTHING = Option("recover", lambda _: iter(()))


class Planner:
    def __init__(self, *, thorough: bool) -> None:
        self._errands = Errands(thorough=thorough)
        self._search, self._rut = Search(), Rut()

    def plans(self, sight: Sight, scene: Sketch) -> list[ActionPlan]:
        """Best first."""
        if scene.hero.pose.state == State.SEIZED:
            return [judge(Option("struggle", struggle), scene, sight)]
        if can_choose(scene) and self._rut.is_in_one(sight):
            return [self._anything_else(sight, scene)]
        spot, usual, worth = self._business(sight, scene)
        plan = judge(usual, scene, sight)
        rated = [(worth + plan.gain - plan.cost, plan)]
        for attack in _judged(strikes(scene) if can_choose(scene) else (), scene, sight):
            if attack.gain > 0:
                rated.append((attack.gain - attack.cost, attack))
        if max(rated, key=lambda each: each[0])[1].hurt:
            for dodge in _judged(dodges(scene), scene, sight):
                worth = -_WORTH_OF_A_UNIT * abs(dodge.end.hero.x - spot.x)
                worth -= _COST_OF_A_TICK * (dodge.end.clock - scene.clock)
                rated.append((worth + dodge.gain - dodge.cost, dodge))
        return [plan for _, plan in sorted(rated, key=lambda each: -each[0])]

    def _anything_else(self, sight: Sight, scene: Sketch) -> ActionPlan:
        """Each time another move, played to its end."""
        plans = _judged(dodges(scene), scene, sight) or [judge(_NOTHING, scene, sight)]
        plans = [each for each in plans if not each.hurt] or plans
        plan = plans[-self._rut.times % len(plans)]
        return plan._replace(commands=plan.whole)

    def _business(self, sight: Sight, scene: Sketch) -> tuple[Waypoint, Option, float]:
        """Where he is going when there is nobody to hit, how, and what that is worth."""
        hero = scene.hero
        wary = any(abs(each.x - hero.x) < _HAZARD_IS_NEAR for each in scene.hazards)
        ticks = _LOOKS_PAST_HAZARDS if wary else _LOOKS_AHEAD
        if not can_choose(scene) or hero.pose.attack or hero.pose.state == State.HOLD:
            return travel.spot_toward(scene, hero.x, hero.y), _NOTHING, 0
        searching = self._search.is_on(sight)
        if errand := self._errands.choose(sight, scene, searching=searching):
            self._errands.spend(errand, sight.tick)
            option = Option("errand", partial(errands.run, errand, ticks))
            return errand.spot, option, _WORTH_OF_AN_ERRAND
        spot = _destination(sight, scene, -sight.goal if searching else sight.goal)
        if not searching and _is_barred(sight, scene, spot):
            self._search.begin(sight)
            self._errands.try_all_again()
        option = Option("travel", partial(travel.journey, spot=spot, ticks=ticks))
        return spot, option, 0 if travel.is_at(scene, spot) else _worth_of_moving_on(hero)


def _worth_of_moving_on(hero: Body) -> float:
    """What a plain blow pays on arriving: he does not stop for an attack that pays less."""
    moves = filter(
        None, (move_for(hero, Stance.STAND, each) for each in (Button.PUNCH, Button.KICK))
    )
    poses = (hero.facts.poses[move] for move in moves)
    rates = (
        each.attack.damage / (each.ticks + _TICKS_TO_CLOSE_IN) for each in poses if each.attack
    )
    return min(max(rates, default=0), _MOST_WORTH_OF_MOVING_ON)


def _is_barred(sight: Sight, scene: Sketch, spot: Waypoint) -> bool:
    """Whether he has come as far as he can, short of the way out."""
    if sight.locked or any(each.is_a_threat for each in sight.enemies) or scene.gusts:
        return False
    # A partner who lags holds the camera back, and so hides the way on.
    if any((scene.hero.x - x) * sight.goal > _LEADS_BY / 2 for x in sight.partners):
        return False
    short = scene.ground.left < spot.ledge.nearest(spot.x) == spot.x < scene.ground.right
    return short and abs(scene.hero.x - spot.x) < _STAND_OFF


def _destination(sight: Sight, scene: Sketch, goal: int) -> Waypoint:
    hero, ground = scene.hero, scene.ground
    foes = [each for each in sight.enemies if each.is_a_threat]
    if foes:
        foe = min(foes, key=lambda each: abs(each.x - hero.x))
        floor = max(0, ground.floor(foe.x, foe.y))
        return travel.spot_toward(scene, foe.x, floor, _STAND_OFF + foe.kind.bulk)
    if sight.locked:
        return travel.spot_toward(scene, (ground.left + ground.right) / 2, 0, SCREEN_WIDTH / 4)
    x = max(ground.left, min(ground.right, hero.x + goal * SCREEN_WIDTH))
    if hero.grounded and any((hero.x - other) * goal > _LEADS_BY for other in sight.partners):
        return travel.spot_toward(scene, hero.x, hero.y)
    spot = travel.spot_toward(scene, x, 0, 0)
    # The way out of a section is to keep walking at its edge.
    return spot._replace(x=x + goal) if spot.x == x else spot


def _judged(options: Iterable[Option], scene: Sketch, sight: Sight) -> list[ActionPlan]:
    return [judge(option, scene, sight) for option in options]
