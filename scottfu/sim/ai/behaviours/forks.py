"""A fork bomb: doubling the minions."""

from collections.abc import Iterable

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.level import arrivals
from scottfu.sim.state import WorldState


class Forking(Memory, frozen=True):
    """Held from when his attack goes off until the copies come."""


class Forks(Behaviour, frozen=True):
    """After any of his `attacks`, a minion drops in, and another for each who is still up.

    They give no points.
    """

    attacks: tuple[str, ...]
    kind: str
    most: Positive
    """Minions up at once."""

    def needs(self) -> Iterable[Need]:
        return [Need("fighter", self.kind), *(Need("attack", each) for each in self.attacks)]

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        if me.state in self.attacks:
            me.remember(Forking())

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if me.remembers(Forking):
            me.forget(Forking)
            self._fork(world, me)
        return None

    def _fork(self, world: WorldState, me: Fighter) -> None:
        minions = arrivals.minions_up(world)
        for _ in range(min(minions + 1, self.most - minions, arrivals.free_places(world))):
            if copy := arrivals.summon(world, me, self.kind):
                arrivals.bring_on(world, copy, "above")
