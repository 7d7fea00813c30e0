"""A sprint, and the burnout that follows it."""

from collections.abc import Iterable

from msgspec.structs import replace

from scottfu.data.moves import Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.turns import Riled, interrupt
from scottfu.sim.combat.hits import Blow, can_be_shrugged_off
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.level import arrivals
from scottfu.sim.state import WorldState

KICK_OFF = "kick_off"


class Sprint(Cooldown, frozen=True):
    """Held from his bell until he burns out, which is as soon as he is free once it has run."""


class NextSprint(Cooldown, frozen=True):
    """The wait before he will start another."""


class Sprints(Behaviour, frozen=True):
    """He rings a bell, and then is fast, tireless and only chipped by fists and feet.

    When the time is up, he and every colleague who is on his feet stand dizzy.
    """

    every: Positive
    """From one burnout to the next bell."""
    ticks: Positive
    pace: Positive
    """His walking speed, in percent."""
    rest: Count
    """Between his attacks."""
    recovery: Positive
    """The pace at which a burnout wears off, as a percentage of that of a daze."""
    extra_damage: Count
    """From a blow that finds him dizzy."""
    begins: Callout
    ends: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("animation", KICK_OFF), Need("animation", State.DIZZY)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if me.remembers(Sprint) or NextSprint.is_running(world, me):
            return None
        if not (me.alert and world.on_screen(me.x, world.margin)):
            return None
        Sprint.start(world, me, self.ticks)
        self.begins.make(world, me)
        return Intent(me.way_to(hero.x), act=KICK_OFF)

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if not (me.health and me.remembers(Sprint)):
            return False
        if Sprint.is_running(world, me) or not _can_drop(me):
            me.remember(Riled())
            return False
        me.forget(Sprint)
        NextSprint.start(world, me, self.every)
        self.ends.make(world, me)
        for each in filter(_can_drop, arrivals.enemies_up(world)):
            if each.can(State.DIZZY):
                interrupt(each, State.DIZZY)
                each.haste = self.recovery
        return True

    def amend(self, me: Fighter, intent: Intent) -> Intent:
        return replace(intent, pace=self.pace) if me.remembers(Sprint) else intent

    def on_turn_end(self, me: Fighter) -> None:
        if me.remembers(Sprint):
            me.rest = self.rest

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        if _is_shrugged_off(me, blow):
            return min(amount, 1)
        return amount + self.extra_damage if me.state == State.DIZZY else amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        return _is_shrugged_off(me, blow) or None


def _can_drop(fighter: Fighter) -> bool:
    return fighter.grounded and (fighter.state in FREE or fighter.state == State.TAUNT)


def _is_shrugged_off(me: Fighter, blow: Blow) -> bool:
    return me.remembers(Sprint) and me.grounded and can_be_shrugged_off(blow.attack)
