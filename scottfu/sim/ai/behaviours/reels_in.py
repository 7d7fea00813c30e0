"""Winding in a hero who has been hooked from afar."""

from collections.abc import Iterable

from scottfu.data.moves import Speed
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.holds import keep_holding
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import clamp, fixed


class ReelsIn(Behaviour, frozen=True):
    """Through the wind-up of his `hold` he drags the hero to him, but never over an edge."""

    hold: str
    speed: Speed

    def needs(self) -> Iterable[Need]:
        return [Need("attack", self.hold)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if (hero := keep_holding(world, me, self.hold)) is None:
            return False
        slack = (hero.x - me.x) * me.facing - fixed(world.tuning.body_gap)
        pull = world.room(hero.x, hero.y, -me.facing, clamp(slack, 0, fixed(self.speed)))
        if world.terrain.holds(x := hero.x - me.facing * pull, hero.y):
            hero.x = x
        return False
