"""Being finished on the floor."""

from collections.abc import Iterable

from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.gets_up import Lengthened
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Squashes(Behaviour, frozen=True):
    """Whatever would lengthen his count, such as a stamp, keeps him down for good.

    List it before `gets_up`.
    """

    fixed: Callout
    """For when he is finished."""
    reopened: Callout
    """For when he gets up from a count instead."""

    def needs(self) -> Iterable[Need]:
        return [Need("behaviour", "gets_up")]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.count and me.remembers(Lengthened):
            me.count = 0
            self.fixed.make(world, me)
        return False

    def on_get_up(self, world: WorldState, me: Fighter) -> None:
        if not me.health:
            self.reopened.make(world, me)
