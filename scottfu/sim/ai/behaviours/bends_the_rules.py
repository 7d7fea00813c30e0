"""Bringing a zone with him, onto any ground."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.fighters import FighterKind
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class BendsTheRules(Behaviour, frozen=True):
    """Until he is beaten, the `gravity` and `wraps` of his phase's zone hold wherever he is."""

    zones: Annotated[tuple[str | None, ...], Meta(min_length=1)]

    def needs(self) -> Iterable[Need]:
        return [Need("zone", name) for name in self.zones if name]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if zone := for_phase(me, self.zones):
            world.progress.brought[me.id] = zone
        else:
            world.progress.brought.pop(me.id, None)
        return False


def zones_brought_by(kind: FighterKind) -> list[str]:
    bends = BendsTheRules.of(kind)
    return [need.name for need in bends.needs()] if bends else []
