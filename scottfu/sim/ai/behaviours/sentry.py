"""How Classic's Dr. X fights."""

from collections.abc import Iterable

from scottfu.data.moves import Count, State
from scottfu.sim.ai.behaviour import Behaviour, Intent, Ranges
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import SUBUNITS


class Sentry(Behaviour, frozen=True):
    """He holds his ground and punches whoever comes near."""

    attack_range: Count

    def needs(self) -> Iterable[Need]:
        return [Need("attack", State.PUNCH)]

    def ranges(self) -> Ranges:
        return Ranges(0, self.attack_range, self.attack_range)

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent:
        near = abs(hero.x - me.x) <= self.attack_range * SUBUNITS and not me.rest
        return Intent(me.way_to(hero.x), act=State.PUNCH if near else None)
