"""Whistling up men."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.command import LEFT
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.level import arrivals
from scottfu.sim.state import WorldState

WHISTLE = "whistle"

Gang = Annotated[tuple[str, ...], Meta(min_length=1)]


class NextWhistle(Cooldown, frozen=True):
    """The wait before he will whistle again."""


class Whistles(Behaviour, frozen=True):
    """Between turns, when he is short of men, he whistles for more. They give no points."""

    gangs: Annotated[tuple[Gang, ...], Meta(min_length=1)]
    """For each phase, the kinds that he keeps about him. The last goes for any later phase."""
    every: Positive
    """The fewest ticks between whistles."""

    def needs(self) -> Iterable[Need]:
        kinds = sorted({kind for gang in self.gangs for kind in gang})
        return [Need("animation", WHISTLE), *(Need("fighter", kind) for kind in kinds)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if NextWhistle.is_running(world, me):
            return None
        gang = for_phase(me, self.gangs)
        wanted = min(len(gang) - arrivals.minions_up(world), arrivals.free_places(world))
        if wanted <= 0:
            return None
        NextWhistle.start(world, me, self.every)
        way = me.way_to(hero.x)
        for number, kind in enumerate(gang[:wanted]):
            if man := arrivals.summon(world, me, kind):
                # The first comes from behind him, and so ends up where he can be bowled back.
                behind_him = "right" if way == LEFT else "left"
                arrivals.bring_on(world, man, "entrance" if number else behind_him)
        return Intent(way, act=WHISTLE)
