"""Waiting for a turn at a distance from the hero."""

from scottfu.data.moves import Count, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

_SLACK = fixed(14)
"""How far off his station he gets before he bothers to move."""


class Station(Memory, frozen=True):
    """How far from the hero the crowd has told him to wait."""

    distance: int = 0


class KeepsAway(Behaviour, frozen=True):
    """He walks to his station. Once he is there, later behaviours decide."""

    distance: Count
    """The station that he would like. The crowd moves it to make room for others."""
    behind_minions: bool = False
    """It is beyond those of any minions on his side of the hero."""

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        beyond, way = abs(hero.x - me.x) - me.recall(Station).distance, me.way_to(hero.x)
        slack, step = 0 if me.state == State.WALK else _SLACK, fixed(me.kind.walk_speed)
        if beyond > slack + (slack or step):
            return Intent(way, way)
        if beyond < -slack - step:
            room = world.on_screen(me.x - way * _SLACK, world.margin)
            return Intent(way, -way if room else 0)
        return None
