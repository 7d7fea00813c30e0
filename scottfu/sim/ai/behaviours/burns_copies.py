"""Making cheap copies of himself."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.moves import Count, Positive
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.turns import end_turn
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.level import arrivals
from scottfu.sim.state import WorldState
from scottfu.sim.units import fixed

BURN = "burn"


class NextCopy(Cooldown, frozen=True):
    """The wait before he will make another."""


class Burnt(Memory, frozen=True):
    """Held from when the disc is done until the copy steps out."""


class BurnsCopies(Behaviour, frozen=True):
    """With room from the hero, he holds up a disc. Unless he is hit, a `kind` steps out of him."""

    kind: str
    most: Annotated[tuple[Positive, ...], Meta(min_length=1)]
    """Of that kind at once, whoever made them, for each phase."""
    every: Positive
    room: Count
    callout: Callout

    def needs(self) -> Iterable[Need]:
        return [Need("fighter", self.kind), Need("animation", BURN)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if me.remembers(Burnt):
            me.forget(Burnt)
            if arrivals.summon(world, me, self.kind):
                self.callout.make(world, me)
        if not me.alert or NextCopy.is_running(world, me) or world.is_shut_out(me):
            return None
        clear = abs(hero.x - me.x) >= fixed(self.room) and world.on_screen(me.x, world.margin)
        short = len(copies_of(world, me)) < for_phase(me, self.most)
        if not (clear and short and arrivals.free_places(world) > 0):
            return None
        NextCopy.start(world, me, self.every)
        end_turn(me)
        return Intent(me.way_to(hero.x), act=BURN)

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state == BURN:
            me.remember(Burnt())


def copies_of(world: WorldState, original: Fighter) -> list[Fighter]:
    """Those who are on their feet. One copy is as good as another."""
    if (burns := BurnsCopies.of(original.kind)) is None:
        return []
    return [each for each in world.active if each.kind_name == burns.kind and each.upright]
