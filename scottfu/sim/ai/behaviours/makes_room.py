"""Leaping clear of the hero, to attack from afar."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.leaps import leap
from scottfu.sim.ai.turns import Turn, end_turn
from scottfu.sim.command import LEFT, RIGHT
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import SCREEN, WorldState
from scottfu.sim.units import clamp, fixed

_CLEAR_OF_THE_WINGS = fixed(90)
_LEAP_HEIGHT = fixed(70)
_SAFE_TICKS = 30
"""Most of a leap."""


class NextLeapClear(Cooldown, frozen=True):
    """The wait before he will make room again."""


class MakesRoom(Behaviour, frozen=True):
    """If the hero is close, he leaps clear untouched, and is ready to attack as he lands."""

    within: Positive
    distance: Positive
    """From the hero to where he would like to land."""
    every: Positive
    """The fewest ticks between leaps, unless he has just got up."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.JUMP)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        crowded = me.alert and abs(me.x - hero.x) < fixed(self.within) and hero.footing == me.y
        on_his_way = me.state == State.WALK and me.remembers(Turn)
        if not crowded or on_his_way or NextLeapClear.is_running(world, me):
            return None
        NextLeapClear.start(world, me, self.every)
        if not leap_clear(world, me, hero, self.distance):
            return None
        end_turn(me)
        me.rest = 0
        return Intent(me.way_to(hero.x), act=State.JUMP)

    def on_get_up(self, world: WorldState, me: Fighter) -> None:
        # A blow timed to meet him as he rises would otherwise keep him from ever attacking.
        me.forget(NextLeapClear)
        me.safe = me.animation.ticks + 1


def leap_clear(world: WorldState, me: Fighter, hero: Fighter, distance: int) -> bool:
    """Back, or over the hero if that side of the screen has more room. False if he stays put."""
    if abs(me.x - hero.x) >= fixed(distance):
        return False
    left, right = world.camera.left, world.camera.left + SCREEN
    wanted = (hero.x + way * fixed(distance) for way in (hero.way_to(me.x), LEFT, RIGHT))
    spots = (clamp(x, left + _CLEAR_OF_THE_WINGS, right - _CLEAR_OF_THE_WINGS) for x in wanted)
    if not leap(world, me, max(spots, key=lambda x: abs(x - hero.x)), me.y, me.y + _LEAP_HEIGHT):
        return False
    me.safe = _SAFE_TICKS
    return True
