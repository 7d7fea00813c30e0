"""Whistling up men."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.moves import Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import phase_of
from scottfu.sim.command import LEFT, toward
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.fighters.spawning import spawn
from scottfu.sim.level import arrivals
from scottfu.sim.state import WorldState

WHISTLE = "whistle"

Gang = Annotated[tuple[str, ...], Meta(min_length=1)]


class Whistled(Memory, frozen=True):
    """The time on the world's clock before which he will not whistle again."""

    until: int = 0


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
        if world.clock < me.recall(Whistled).until:
            return None
        up = [each for each in world.active if each.health and each.kind.role.hostile]
        gang = self.gangs[min(phase_of(me), len(self.gangs) - 1)]
        short = len(gang) - sum(each.kind.minion for each in up)
        wanted = min(short, arrivals.most_standing(world) - len(up))
        if wanted <= 0:
            return None
        me.remember(Whistled(world.clock + self.every))
        way = toward(hero.x - me.x, me.facing)
        for number, kind in enumerate(gang[:wanted]):
            if man := spawn(world, kind, me.x):
                man.in_fight, man.falls = me.in_fight, 1
                # The first comes from behind him, and so ends up where he can be bowled back.
                behind_him = "right" if way == LEFT else "left"
                arrivals.bring_on(world, man, "entrance" if number else behind_him)
        return Intent(way, act=WHISTLE)
