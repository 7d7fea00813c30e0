"""How far the players of one computer have come into an online stage that began without them."""

from collections.abc import Collection, Sequence

from msgspec.structs import asdict

from scottfu.sim.events import Event, Struck
from scottfu.sim.world import World


class Latecomer:
    """He watches, then drops in, and then fights. The stage is his too only once he has fought."""

    def __init__(self, world: World, seats: Collection[int]) -> None:
        self.world = world
        self.has_dropped_in = self.has_fought = self._is_seated(seats)
        self.tick, self.tallies = world.tick, asdict(world.score)
        """As they were when he dropped in."""

    def follow(self, seats: Collection[int], events: Sequence[Event]) -> None:
        """Call after each tick."""
        world = self.world
        if self.has_fought or not self._is_seated(seats):
            return
        if not self.has_dropped_in:
            self.has_dropped_in, self.tick, self.tallies = True, world.tick, asdict(world.score)
        strikes = any(isinstance(each, Struck) and each.attacker in seats for each in events)
        self.has_fought = not world.is_decided and (strikes or world.arena is not None)

    def _is_seated(self, seats: Collection[int]) -> bool:
        return any(each.id in seats for each in self.world.heroes)
