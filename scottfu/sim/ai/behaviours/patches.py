"""Patching whatever the hero repeats, and crashing when he repeats nothing."""

from collections.abc import Iterable

from msgspec.structs import replace

from scottfu.data.moves import Positive, State
from scottfu.sim.ai.behaviour import Behaviour
from scottfu.sim.ai.callouts import Callout
from scottfu.sim.ai.turns import interrupt
from scottfu.sim.combat.hits import Blow
from scottfu.sim.combat.techniques import Technique, technique_of
from scottfu.sim.components import Need
from scottfu.sim.events import Crashed, Exploited
from scottfu.sim.fighters.fighter import Fighter, Memory
from scottfu.sim.state import WorldState


class PatchNotes(Memory, frozen=True):
    """What has been done to him since he last crashed."""

    patched: tuple[Technique, ...] = ()
    """Oldest first."""
    reported: tuple[Technique, ...] = ()
    """One for each blow that he has yet to patch."""
    bugs: tuple[Technique, ...] = ()
    """The different techniques that have told since a patch last held."""
    held: int = 0
    """Blows that his patches have stopped since one chipped him."""


class Patches(Behaviour, frozen=True):
    """A technique that has hurt him `after` times is patched, and then only chips.

    Each different technique that tells is a bug, and a blow against a patch closes them all.
    With `crashes_at` bugs open he crashes: he is dizzy, and loses the patches that he has made.
    """

    after: Positive
    holds: Positive
    """With more patches than this, the oldest falls off."""
    crashes_at: Positive
    chips_every: Positive
    """One in so many blows against a patch does a point of damage."""
    patched: Callout
    """With `{}` for the technique."""
    held: Callout
    """For a blow against a patch."""
    ships_with: tuple[Technique, ...] = ()
    """The patches that he starts with, and has again after a crash."""

    def needs(self) -> Iterable[Need]:
        return [Need("animation", State.DIZZY)]

    def notes(self, me: Fighter) -> PatchNotes:
        if me.state == State.DIZZY:
            return PatchNotes()
        return me.recall(PatchNotes) if me.remembers(PatchNotes) else PatchNotes(self.ships_with)

    def damage_taken(self, me: Fighter, blow: Blow, amount: int) -> int:
        notes = self.notes(me)
        if technique_of(blow) not in notes.patched:
            return amount
        return min(amount, int(notes.held + 1 == self.chips_every))

    def stands_firm(self, world: WorldState, me: Fighter, blow: Blow) -> bool | None:
        return technique_of(blow) in self.notes(me).patched or None

    def on_hurt(self, world: WorldState, me: Fighter, blow: Blow) -> None:
        technique, notes = technique_of(blow), self.notes(me)
        if technique is None or not me.health or me.state == State.DIZZY:
            return
        if technique in notes.patched:
            me.remember(replace(notes, bugs=(), held=(notes.held + 1) % self.chips_every))
            self.held.make(world, me)
        elif not self._crashes(world, me, technique) and technique.can_be_patched:
            self._report(world, me, technique)

    def on_caught(self, world: WorldState, me: Fighter) -> bool:
        return self._crashes(world, me, Technique.CATCH)

    def _crashes(self, world: WorldState, me: Fighter, technique: Technique) -> bool:
        """Opens a bug, and returns whether that was one too many."""
        notes = self.notes(me)
        if technique not in notes.bugs:
            notes = replace(notes, bugs=(*notes.bugs, technique))
            me.remember(notes)
            world.events.append(Exploited(me.id))
        # A rage is not cut short, so the crash waits for the next blow.
        if len(notes.bugs) < self.crashes_at or me.state == State.RAGE:
            return False
        interrupt(me, State.DIZZY)
        me.forget(PatchNotes)
        me.vx = 0
        world.events.append(Crashed(me.id))
        return True

    def _report(self, world: WorldState, me: Fighter, technique: Technique) -> None:
        notes = self.notes(me)
        patched, reported = notes.patched, (*notes.reported, technique)
        if reported.count(technique) >= self.after:
            patched = (*patched, technique)[-self.holds :]
            reported = tuple(each for each in reported if each != technique)
            self.patched.make(world, me, technique)
        me.remember(replace(notes, patched=patched, reported=reported))
