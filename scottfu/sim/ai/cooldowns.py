"""A wait before an enemy may do something again."""

from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Cooldown(Memory, frozen=True):
    """The base of memories that hold such a wait. Each subclass is a separate one."""

    until: int = 0
    """On the world's clock."""

    @classmethod
    def start(cls, world: WorldState, fighter: Fighter, ticks: int) -> None:
        fighter.remember(cls(world.clock + ticks))

    @classmethod
    def is_running(cls, world: WorldState, fighter: Fighter) -> bool:
        return world.clock < fighter.recall(cls).until
