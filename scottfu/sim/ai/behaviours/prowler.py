"""How Classic's thug fights."""

from collections.abc import Iterable

from scottfu.data.moves import Count, Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent, Ranges
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import SUBUNITS


class Prowler(Behaviour, frozen=True):
    """He closes in once he sees the hero, then draws lots for when to strike."""

    sight: Count
    attack_range: Count
    draw_interval: Positive
    draw_from: Positive
    draws: tuple[str, ...]
    """The attack for drawing 0, 1 and so on. Any higher number does nothing."""

    def needs(self) -> Iterable[Need]:
        return [Need("attack", name) for name in self.draws]

    def ranges(self) -> Ranges:
        return Ranges(self.sight, self.attack_range, self.attack_range)

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent:
        distance, way = abs(hero.x - me.x), me.way_to(hero.x)
        if distance >= self.sight * SUBUNITS:
            return Intent()
        if distance > self.attack_range * SUBUNITS:
            return Intent(way, way)
        # Offsetting by id keeps a crowd from drawing, and so striking, in unison.
        if (world.tick + me.id) % self.draw_interval == 0:
            number = world.rng.below(self.draw_from)
            if number < len(self.draws):
                return Intent(way, act=self.draws[number])
        return Intent(way)
