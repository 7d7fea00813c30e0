"""A boss's phases."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from scottfu.data.fighters import Percent
from scottfu.data.loading import Record
from scottfu.data.moves import State
from scottfu.data.rules import percent
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.turns import Turn
from scottfu.sim.combat.hits import Blow
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState

T = TypeVar("T")


class Rage(Record, frozen=True):
    """The start of a phase: at this share of his health, and with this share of his rest."""

    health: Percent
    rest: Percent = 100


class CurrentPhase(Memory, frozen=True):
    """Which phase he is in, counted from 0."""

    number: int = 0


class Phases(Behaviour, frozen=True):
    """He rages as his health falls. His attack options and a wave's arrivals can name a phase."""

    rages: tuple[Rage, ...]

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.RAGE)]

    def thresholds(self, me: Fighter) -> tuple[int, ...]:
        """The health at which each rage is due."""
        return tuple(percent(me.full_health, rage.health) for rage in self.rages)

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        phase = phase_of(me)
        if phase == len(self.rages) or not me.grounded:
            return None
        if me.health > self.thresholds(me)[phase]:
            return None
        me.remember(CurrentPhase(phase + 1))
        me.forget(Turn)
        me.vx = 0
        me.enter(State.RAGE)
        return True

    def on_turn_end(self, me: Fighter) -> None:
        if phase := phase_of(me):
            me.rest = percent(me.rest, self.rages[phase - 1].rest)


def phase_of(fighter: Fighter) -> int:
    return fighter.recall(CurrentPhase).number


def for_phase(fighter: Fighter, settings: Sequence[T]) -> T:
    """The one for the phase that he is in. The last serves for any later phase."""
    return settings[min(phase_of(fighter), len(settings) - 1)]
