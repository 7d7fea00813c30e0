"""Jeering at the hero."""

from collections.abc import Iterable

from scottfu.data.moves import State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState


class Taunts(Behaviour, frozen=True):
    """He taunts now and then, when no earlier behaviour has anything for him to do."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.TAUNT)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if world.rng.below(world.tuning.crowd.taunt_one_in):
            return None
        return Intent(me.way_to(hero.x), act=State.TAUNT)
