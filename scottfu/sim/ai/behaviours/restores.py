"""Coming back from a backup."""

from collections.abc import Iterable

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.burns_copies import copies_of
from scottfu.sim.ai.behaviours.gets_up import hurry
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.components import Need
from scottfu.sim.events import Vanished
from scottfu.sim.fighters import spawning
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Restores(Behaviour, frozen=True):
    """So many ticks into his count, if a copy of him still stands, it goes and he gets up."""

    after: Positive
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("behaviour", "burns_copies")]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if me.is_on_the_count and me.age == self.after and (copies := copies_of(world, me)):
            world.events.append(Vanished(copies[0].id))
            spawning.remove(world, copies[0])
            hurry(me, me.count)
            self.callout.make(world, me)
        return False
