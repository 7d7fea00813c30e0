"""Playing attacks one after another, on the beat."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour, Intent
from scottfu.sim.ai.behaviours.phases import for_phase
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import Turn, end_turn, interrupt
from scottfu.sim.combat.hits import Blow, can_be_shrugged_off
from scottfu.sim.components import Need
from scottfu.sim.fighters.fighter import FREE, STUNNED, Fighter, Memory
from scottfu.sim.state import WorldState

Tune = Annotated[tuple[str, ...], Meta(min_length=2)]
Tunes = Annotated[tuple[Tune, ...], Meta(min_length=1)]


class Riff(Memory, frozen=True):
    """Held from the first note of a tune until the last has sounded."""

    left: tuple[str, ...] = ()
    next_beat: int = 0
    """On the world's clock."""


class Riffs(Behaviour, frozen=True):
    """An attack that begins one of his tunes leads on to the rest, a note to each beat.

    Fists and feet hurt him meanwhile, but do not stop him. A missile does, and one of his own that
    is sent back leaves him dizzy.
    """

    tunes: Annotated[tuple[Tunes, ...], Meta(min_length=1)]
    """For each phase. They are lists of attacks, and no two may begin alike."""
    beat: Positive
    """Ticks from note to note, on any difficulty."""
    feedback_damage: Positive
    feedback: Callout

    def needs(self) -> Iterable[Need]:
        notes = sorted({note for phase in self.tunes for tune in phase for note in tune})
        return [Need("animation", State.DIZZY), *(Need("attack", note) for note in notes)]

    def decide(self, world: WorldState, me: Fighter, hero: Fighter) -> Intent | None:
        if not me.remembers(Riff):
            return None
        riff = me.recall(Riff)
        due = world.clock + me.kind.attacks[riff.left[0]].contact_frame >= riff.next_beat
        return Intent(me.way_to(hero.x), act=riff.left[0] if due else None)

    def on_contact(self, world: WorldState, me: Fighter) -> None:
        if left := (me.recall(Riff).left or self._tune_begun(me))[1:]:
            me.remember(Riff(left, world.clock + self.beat))
        else:
            me.forget(Riff)

    def on_turn_end(self, me: Fighter) -> None:
        # A whole tune is one turn, or others would strike between the beats.
        if me.remembers(Riff):
            me.remember(Turn())

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        return self.feedback_damage if _is_his_own(me, blow) else amount

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        playing = me.remembers(Riff) or bool(self._tune_begun(me))
        shrugged_off = me.grounded and blow.move and can_be_shrugged_off(blow.attack)
        return True if playing and shrugged_off else None

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        if _is_his_own(me, blow) and me.state in STUNNED:
            interrupt(me, State.DIZZY)
            self.feedback.make(world, me)
        if me.remembers(Riff) and not (me.state in FREE or me.attack):
            me.forget(Riff)
            end_turn(me)

    def _tune_begun(self, me: Fighter) -> tuple[str, ...]:
        """The one whose first note is his present attack, if any."""
        return next((tune for tune in for_phase(me, self.tunes) if tune[0] == me.state), ())


def _is_his_own(me: Fighter, blow: Blow) -> bool:
    """A note's missile has the name of its attack."""
    return blow.missile in me.kind.attacks
