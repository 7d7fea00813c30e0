"""Becoming two, each time that he is cut short."""

from collections.abc import Iterable

from msgspec.structs import replace

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.leaps import leap
from scottfu.sim.ai.turns import end_turn
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.level import arrivals
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

SPLIT = "split"

_POPS_OFF_BY = fixed(60)


class Halves(Memory, frozen=True):
    """How often he has split, and how far he is with the next."""

    made: int = 0
    cut: bool = False
    """He has been floored, and has yet to start."""
    ripe: bool = False


class Splits(Behaviour, frozen=True):
    """Each time that he gets up he splits off a `kind`, unless he is hit while he swells."""

    kind: str
    most: Positive

    def needs(self) -> Iterable[Need]:
        return [Need("fighter", self.kind), Need("animation", SPLIT)]

    def on_get_up(self, world: WorldState, me: Fighter) -> None:
        halves = me.recall(Halves)
        me.remember(replace(halves, cut=halves.made < self.most))

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        halves = me.recall(Halves)
        if halves.ripe:
            me.remember(Halves(halves.made + 1))
            self._pop(world, me)
        elif halves.cut:
            me.remember(Halves(halves.made))
            if arrivals.free_places(world) > 0:
                end_turn(me)
                return Intent(act=SPLIT)
        return None

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state == SPLIT:
            me.remember(replace(me.recall(Halves), ripe=True))

    def _pop(self, world: WorldState, me: Fighter) -> None:
        if half := arrivals.summon(world, me, self.kind):
            leap(world, half, me.x - me.facing * _POPS_OFF_BY, me.y)
