"""Calling a meeting, which nobody may sleep through."""

from collections.abc import Iterable

from scottfu.data.fighters import Role
from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.turns import Riled
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

MEETING = "meeting"
_IDLE = FREE | {State.TAUNT}


class NextMeeting(Cooldown, frozen=True):
    """The wait before he will call another."""


class CallsMeetings(Behaviour, frozen=True):
    """He rings a bell and, unless a blow stops him, those near him are riled or hurry to rise."""

    every: Positive
    within: Positive
    count_left: Positive
    """The most ticks that one who is knocked out will then lie for."""
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("animation", MEETING)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        due = me.alert and not NextMeeting.is_running(world, me)
        if not (due and world.on_screen(me.x, world.margin) and self._staff(world, me)):
            return None
        NextMeeting.start(world, me, self.every)
        return Intent(me.way_to(hero.x), act=MEETING)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state != MEETING:
            return
        self.callout.make(world, me)
        for each in self._staff(world, me):
            if each.health:
                each.rest = 0
                each.remember(Riled())
            else:
                each.count = min(each.count, self.count_left)

    def _staff(self, world: WorldState, me: Fighter) -> list[Fighter]:
        return [
            each
            for each in world.active
            if each.kind.role is Role.ENEMY
            and each.kind is not me.kind
            and each.alert
            and abs(each.x - me.x) <= fixed(self.within)
            and (each.state in _IDLE if each.health else each.count)
        ]
