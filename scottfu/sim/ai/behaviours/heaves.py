"""Tipping the ground over."""

from collections.abc import Iterable

from scottfu.data.moves import Count, Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.ai.behaviours.ships_cargo import cargo_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.turns import Turn
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.level import tilt
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

HEAVE = "heave"


class NextHeave(Cooldown, frozen=True):
    """The wait before he will do it again."""


class RollsBack(Memory, frozen=True):
    """When, on the world's clock, the ground will go over the other way, and which that is."""

    at: int = 0
    way: int = 0


class Heaves(Behaviour, frozen=True):
    """Between turns he faces the hero, and tips the ground so that his cargo slides at him."""

    at: Positive
    """Ticks into the heave."""
    degrees: Positive
    jolt: Count
    """So many of them come at once."""
    ticks: Positive
    every: Positive
    rolls_back_from: Count
    """From this phase, the ground then tips the other way by itself."""
    callout: Callout
    rollback: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("animation", HEAVE), Need("behaviour", "ships_cargo")]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not cargo_of(world, me):
            NextHeave.start(world, me, self.every // 2)
        busy = me.remembers(Turn) or me.remembers(RollsBack) or not hero.upright
        if busy or NextHeave.is_running(world, me) or not world.on_screen(me.x, world.margin):
            return None
        NextHeave.start(world, me, self.every)
        return Intent(me.way_to(hero.x), act=HEAVE)

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state == HEAVE and me.age == self.at:
            self._begin(world, me)
        elif me.remembers(RollsBack) and (due := me.recall(RollsBack)).at <= world.clock:
            me.forget(RollsBack)
            if me.health and cargo_of(world, me):
                tilt.heave(world, due.way * self.degrees, 2 * self.ticks)
                NextHeave.start(world, me, self.every)
                self.rollback.make(world, me)
        return False

    def _begin(self, world: WorldState, me: Fighter) -> None:
        hero = world.nearest_hero(me.x)
        me.facing = me.way_to(hero.x)
        nearest = min(cargo_of(world, me), key=lambda each: abs(each.x - hero.x), default=me)
        way = toward(hero.x - nearest.x, me.facing)
        tilt.heave(world, way * self.degrees, self.ticks)
        world.tilt.now = way * fixed(self.jolt)
        self.callout.make(world, me)
        if phase_of(me) >= self.rolls_back_from:
            me.remember(RollsBack(world.clock + self.ticks, -way))
