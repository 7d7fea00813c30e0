"""Dangling something that looks worth picking up."""

from collections.abc import Iterable

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.turns import Turn
from scottfu.sim.combat import damage
from scottfu.sim.combat.effects.seize import Seize
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

DANGLE = "dangle"
_TOUCH = fixed(22)
_CLEAR_OF_THE_HERO = fixed(20)
"""Beyond touching, so that it is never let down on him."""


class NextBait(Cooldown, frozen=True):
    """The wait before he will try it again."""


class Baits(Behaviour, frozen=True):
    """Between turns he hangs out a false pickup. A hero who touches it on foot is in his `hold`."""

    hold: str
    ahead: Positive
    """How far in front of him it hangs."""
    live_after: Positive
    every: Positive
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("animation", DANGLE), Need("attack", self.hold)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        way, reach = me.way_to(hero.x), fixed(self.ahead)
        ready = me.alert and not me.remembers(Turn) and not NextBait.is_running(world, me)
        if not ready or hero.footing != me.y or not world.on_screen(me.x, world.margin):
            return None
        far_enough = abs(hero.x - me.x) > reach + _TOUCH + _CLEAR_OF_THE_HERO
        if not far_enough or world.terrain.walls_off(me.x, hero.x, me.y):
            return None
        NextBait.start(world, me, self.every)
        return Intent(way, act=DANGLE)

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state != DANGLE or me.age < self.live_after or not world.on_screen(me.x):
            return False
        bait = me.x + me.facing * fixed(self.ahead)
        for hero in world.heroes:
            bites = hero.y == me.y and abs(hero.x - bait) <= _TOUCH
            if bites and damage.can_be_hit(world, hero):
                Seize(self.hold, pulls=False).take_hold(world, me, hero)
            if hero.partner == me.id:
                self.callout.make(world, me)
                break
        return False
