"""Fetching weapons that lie about."""

from collections.abc import Iterable

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.combat.hits import Blow
from scottfu.sim.command import toward
from scottfu.sim.components import Need
from scottfu.sim.fighters import weapons
from scottfu.sim.fighters.fighter import FLYING, Fighter, Memory
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_LOOKS_EVERY_TICKS = 20
_STOOPS_FROM = fixed(16)


class Errand(Memory, frozen=True):
    """Where the weapon lies that he is going for."""

    x: int = 0


class Fetches(Behaviour, frozen=True):
    """Between turns, he picks up the nearest weapon `within` so far. A blow makes him drop it."""

    within: Positive
    only: str | None = None
    """The one kind of weapon that he wants."""
    firm_grip: bool = False
    """He drops it only when he is sent flying."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.PICK_UP)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not me.weapon and (world.tick + me.id) % _LOOKS_EVERY_TICKS == 0:
            self._look(world, me)
        if not me.remembers(Errand):
            return None
        gap = me.recall(Errand).x - me.x
        way = toward(gap, me.facing)
        if abs(gap) > _STOOPS_FROM:
            return Intent(way, way)
        me.forget(Errand)
        return Intent(way, act=State.PICK_UP)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        pickup = weapons.within_reach(world, me) if me.state == State.PICK_UP else None
        if pickup and self.only in (None, pickup.kind):
            weapons.take(world, me, pickup)

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if not self.firm_grip or me.state in FLYING:
            weapons.drop(world, me)

    def _look(self, world: WorldState, me: Fighter) -> None:
        reach = fixed(self.within)
        places = [
            each.x
            for each in world.pickups
            if each.uses
            and self.only in (None, each.kind)
            and each.resting
            and each.y == me.y
            and abs(each.x - me.x) <= reach
            and world.on_screen(each.x, world.margin)
            and not world.terrain.walls_off(me.x, each.x, me.y)
        ]
        if places:
            me.remember(Errand(min(places, key=lambda x: abs(x - me.x))))
        else:
            me.forget(Errand)
