"""Travelling under the floor, to come up beneath the hero."""

from collections.abc import Iterable

from scottfu.data.fighters import Percent
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.components import Need
from scottfu.sim.fighters import motion
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Burrows(Behaviour, frozen=True):
    """For a share of the wind-up of `attack` he homes on the hero, and for the rest he keeps still.

    Walls and pits stop him, as they would above ground.
    """

    attack: str
    homes_for: Percent

    def needs(self) -> Iterable[Need]:
        return [Need("attack", self.attack)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.state == self.attack:
            left = percent(me.kind.attacks[self.attack].contact_frame, self.homes_for) - me.frame
            if left > 0 and (gap := world.nearest_hero(me.x).x - me.x):
                me.facing = me.way_to(me.x + gap)
                motion.step(world, me, me.facing, abs(gap) // left)
        return False
