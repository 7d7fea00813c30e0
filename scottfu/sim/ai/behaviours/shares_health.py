"""Twins with one pool of health between them."""

from collections.abc import Iterable

from scottfu.data.moves import Count, Positive
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.laps import twin_of
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.components import Need
from scottfu.sim.events import Healed
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class SharesHealth(Behaviour, frozen=True):
    """`from_phase`, while both have health, he passes his weaker twin a point `every` so often."""

    from_phase: Count
    every: Positive

    def needs(self) -> Iterable[Need]:
        return [Need("behaviour", "laps")]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if world.clock % self.every or phase_of(me) < self.from_phase:
            return False
        twin = twin_of(world, me)
        if twin and 0 < twin.health < min(me.health - 1, twin.full_health):
            me.health -= 1
            twin.health += 1
            world.events.append(Healed(twin.id))
        return False
