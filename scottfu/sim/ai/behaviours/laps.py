"""The phases of a pair of bosses, each of which is won by having both down at once."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.fighters import Percent
from scottfu.data.loading import Record
from scottfu.data.moves import Positive, State
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.gets_up import Lengthened
from scottfu.sim.ai.behaviours.phases import CurrentPhase, for_phase, phase_of
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import end_turn
from scottfu.sim.components import Need
from scottfu.sim.events import Healed
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class Lap(Record, frozen=True):
    """One phase, with its share of his count and of his rest."""

    health: Positive = 100
    """In percent of the lap before."""
    count: Percent = 100
    rest: Percent = 100
    callout: Callout | None = None


class NewLap(Memory, frozen=True):
    """Held from the end of a lap until he is up and has raged."""


class Laps(Behaviour, frozen=True):
    """With him and his `twin` both down, they get up whole for the next lap, if there is one.

    Without a twin he runs only the lap that he is on. List it after `gets_up`.
    """

    twin: str
    laps: Annotated[tuple[Lap, ...], Meta(min_length=1)]
    breather: Positive
    """Ticks between laps for which neither can be hit."""

    def needs(self) -> Iterable[Need]:
        return [Need("fighter", self.twin), Need("animation", State.RAGE)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not me.remembers(NewLap):
            return None
        me.forget(NewLap)
        end_turn(me)
        if callout := for_phase(me, self.laps).callout:
            callout.make(world, me)
        return Intent(me.way_to(hero.x), act=State.RAGE)

    def on_beaten(self, world: WorldState, me: Fighter) -> None:
        if (following := phase_of(me) + 1) >= len(self.laps):
            return
        if (twin := twin_of(world, me)) and not twin.health:
            for each in (me, twin):
                self._start_lap(world, each, following)

    def on_knocked_out(self, world: WorldState, me: Fighter) -> None:
        me.count = percent(me.count, for_phase(me, self.laps).count)

    def on_turn_end(self, me: Fighter) -> None:
        me.rest = percent(me.rest, for_phase(me, self.laps).rest)

    def _start_lap(self, world: WorldState, fighter: Fighter, number: int) -> None:
        fighter.full_health = max(1, percent(fighter.full_health, self.laps[number].health))
        fighter.health, fighter.falls, fighter.safe = fighter.full_health, 0, self.breather
        fighter.picked_up, fighter.thrown_by, fighter.paid_for = True, None, 0
        if fighter.state == State.DOWN:
            fighter.count = self.breather // 2
        fighter.forget(Lengthened)
        fighter.remember(CurrentPhase(number))
        fighter.remember(NewLap())
        world.events.append(Healed(fighter.id))


def twin_of(world: WorldState, me: Fighter) -> Fighter | None:
    """The one whom he runs his laps with, up or down. One whose wave is over stays beaten."""
    for each in _twins_among(world.active, me):
        if _has_had_his_wave(world, each) == _has_had_his_wave(world, me):
            return each
    return None


def lacks_his_twin(me: Fighter, company: Iterable[Fighter]) -> bool:
    return Laps.of(me.kind) is not None and not _twins_among(company, me)


def _has_had_his_wave(world: WorldState, fighter: Fighter) -> bool:
    return not fighter.in_fight and any(fighter.id in each.fighters for each in world.plan.arenas)


def _twins_among(company: Iterable[Fighter], me: Fighter) -> list[Fighter]:
    if (laps := Laps.of(me.kind)) is None:
        return []
    return [e for e in company if laps.twin in (e.kind_name, e.kind.like) and e is not me]
