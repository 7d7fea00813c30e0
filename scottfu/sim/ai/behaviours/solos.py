"""A solo that he cannot resist."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.moves import Count, Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.makes_room import leap_clear
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.ai.behaviours.whistles import Gang
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.cooldowns import Cooldown
from scottfu.sim.ai.turns import Riled, end_turn, interrupt
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.level import arrivals
from scottfu.sim.state import WorldState


class NextSolo(Cooldown, frozen=True):
    """The wait before he will play another."""


class OnStage(Memory, frozen=True):
    """Held from when he leaps clear until he begins."""


class Solos(Behaviour, frozen=True):
    """Now and then he leaps clear, calls in his fans, and plays with his eyes shut.

    If he gets to the end, every minion is riled and made tougher. Any blow cuts him off, for more
    damage and a daze.
    """

    bars: Annotated[tuple[str, ...], Meta(min_length=1)]
    """Animations, each of which leads to the next."""
    every: Positive
    distance: Positive
    """From the hero to where he would like to play."""
    fans: Annotated[tuple[Gang, ...], Meta(min_length=1)]
    """For each phase, the minions that he likes to have watching. They give no points."""
    extra_health: Count
    """What a minion then has, over his kind's."""
    extra_damage: Count
    begins: Callout
    ends: Callout
    cut_off: Callout

    def needs(self) -> Iterable[Need]:
        states = (*self.bars, State.JUMP, State.DIZZY)
        kinds = sorted({kind for gang in self.fans for kind in gang})
        return [*(Need("animation", each) for each in states), *(Need("fighter", k) for k in kinds)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not (me.alert and world.on_screen(me.x, world.margin)):
            return None
        if not me.remembers(NextSolo):
            NextSolo.start(world, me, self.every)
        if NextSolo.is_running(world, me):
            return None
        end_turn(me)
        if not me.remembers(OnStage) and leap_clear(world, me, hero, self.distance):
            me.remember(OnStage())
            return Intent(me.way_to(hero.x), act=State.JUMP)
        me.forget(OnStage)
        NextSolo.start(world, me, self.every)
        self._call_fans(world, me)
        self.begins.make(world, me)
        return Intent(me.way_to(hero.x), act=self.bars[0])

    def on_state_end(self, world: WorldState, me: Fighter) -> None:
        if me.state != self.bars[-1]:
            return
        self.ends.make(world, me)
        for fan in arrivals.enemies_up(world):
            if fan.kind.minion:
                fan.health = fan.full_health = fan.kind.health + self.extra_health
                fan.rest = 0
                fan.remember(Riled())

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return amount + self.extra_damage if me.state in self.bars else amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        if me.state not in self.bars:
            return None
        self.cut_off.make(world, me)
        interrupt(me, State.DIZZY)
        return None if blow.launches else True

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        me.forget(OnStage)

    def _call_fans(self, world: WorldState, me: Fighter) -> None:
        gang = for_phase(me, self.fans)
        wanted = min(len(gang) - arrivals.minions_up(world), arrivals.free_places(world))
        for kind in gang[: max(0, wanted)]:
            if fan := arrivals.summon(world, me, kind):
                arrivals.bring_on(world, fan, "entrance")


def is_soloing(fighter: Fighter) -> bool:
    solos = Solos.of(fighter.kind)
    return solos is not None and fighter.state in solos.bars
