"""Holding the hero for someone else to hit."""

from collections.abc import Iterable

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.holds import keep_holding
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import FREE, Fighter
from scottfu.sim.state import WorldState


class Clings(Behaviour, frozen=True):
    """As her `hold` begins, she calls a colleague over. Unlike other holds, it is no shelter."""

    hold: str
    grace: Positive
    """Ticks that the hero has to struggle free, before anyone else can hit him."""
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("attack", self.hold)]

    def tick(self, world: WorldState, me: Fighter) -> bool:
        if (hero := keep_holding(world, me, self.hold)) and me.age == 1:
            self._call_for_help(world, me, hero)
        return False

    def _call_for_help(self, world: WorldState, me: Fighter, hero: Fighter) -> None:
        idle = [
            each
            for each in world.active
            if each.alert
            and each.state in FREE
            and world.on_screen(each.x)
            and not Clings.of(each.kind)
        ]
        idle.sort(key=lambda each: (each.kind.minion, abs(each.x - hero.x)))
        for colleague in idle:
            if brawler := Brawler.of(colleague.kind):
                brawler.take_turn(world, colleague, hero)
                self.callout.make(world, me)
                return


def shelters(captor: Fighter) -> bool:
    """Whether others must leave alone the hero whom he holds."""
    clings = Clings.of(captor.kind)
    return clings is None or captor.age < clings.grace
