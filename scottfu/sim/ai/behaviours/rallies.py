"""Batting a missile back to the hero who has caught it."""

from collections.abc import Iterable

from scottfu.data.moves import Count, Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.ai.behaviours.privileged import add_to_backlog
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import FREE, Fighter, Memory
from scottfu.sim.snapshot import Missile
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

VOLLEY = "volley"


class Rally(Memory, frozen=True):
    """How often he has returned the missile that he last threw."""

    returns: int = 0


class Rallies(Behaviour, frozen=True):
    """He waits to see what comes of his `missile` and, in one phase, returns it a few times."""

    missile: str
    phase: Count
    flights: tuple[Positive, ...]
    """The ticks that each return takes to reach the hero, from however far. He misses the next."""
    reach: Positive
    room_to_swing: Positive
    """He returns nothing to a hero who is nearer, and so could not see it coming."""
    recoil: Positive
    """The speed at which a return slides him back."""

    def needs(self) -> Iterable[Need]:
        return [Need("missile", self.missile), Need("animation", VOLLEY)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        in_play = (each for each in world.missiles if each.kind == self.missile)
        if any(not each.struck and (hero.x - each.x) * each.vx > 0 for each in in_play):
            return Intent(me.way_to(hero.x))
        return Intent() if self._coming_back(world, me) else None

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        me.forget(Rally)

    def tick(self, world: WorldState, me: Fighter) -> bool:
        missile = self._coming_back(world, me) if world.missiles else None
        near = missile and abs(missile.x - me.x) <= fixed(self.reach) + abs(missile.vx)
        if missile and near and self._is_ready(me):
            self._return(world, me, missile)
        return False

    def _coming_back(self, world: WorldState, me: Fighter) -> Missile | None:
        for each in world.missiles:
            caught = each.kind == self.missile and world.is_hero(world.fighters[each.owner])
            if caught and (me.x - each.x) * each.vx > 0:
                return each
        return None

    def _is_ready(self, me: Fighter) -> bool:
        free = me.state in FREE or me.state == VOLLEY or me.unleashed
        return free and phase_of(me) == self.phase and me.recall(Rally).returns < len(self.flights)

    def _return(self, world: WorldState, me: Fighter, missile: Missile) -> None:
        hero, way = world.fighters[missile.owner], -toward(missile.vx)
        if (hero.x - me.x) * way < fixed(self.room_to_swing):
            return
        returns = me.recall(Rally).returns
        gap = abs(hero.x - missile.x) - fixed(world.tuning.body_gap) // 2
        missile.send_back(me, way * max(1, gap // self.flights[returns]))
        me.remember(Rally(returns + 1))
        add_to_backlog(me)
        interrupt(me, VOLLEY)
        me.facing, me.vx = way, -way * fixed(self.recoil)
