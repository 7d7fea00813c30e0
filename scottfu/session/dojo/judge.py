"""Judges one try at an exercise: which steps have been done, and what went wrong."""

from enum import Enum, auto

from scottfu.data.dojo import load_dojo, name_of
from scottfu.data.dojo_format import Exercise
from scottfu.data.moves import State
from scottfu.language import N_, from_data
from scottfu.session.dojo.faults import why_it_missed, why_not_caught
from scottfu.session.dojo.witness import HURT, Witness, is_a_blow, move_of
from scottfu.sim.events import Struck, Unleashed
from scottfu.sim.state import WorldState


class Verdict(Enum):
    """How a try has ended."""

    PASSED = auto()
    FAILED = auto()


class Judge:
    """Call `see` after every step of the world, until there is a `verdict`."""

    def __init__(self, exercise: Exercise, world: WorldState) -> None:
        self.exercise = exercise
        self.done = 0
        """How many of the steps."""
        self.verdict: Verdict | None = None
        self.remark = ""
        """What went wrong. A slip that can be made up for is remarked on too."""
        self._world = world
        self._witness = Witness(world)
        self._hits = 0
        """The combo counter on the tick before."""
        self._last_blow = ""
        """The latest of the steps that are blows."""
        self._miss = ""
        """Why the move that is due would miss, if it has been made."""

    @property
    def due(self) -> str:
        steps = self.exercise.steps
        return steps[min(self.done, len(steps) - 1)]

    def see(self) -> None:
        if self.verdict:
            return
        world, deeds = self._world, self._witness.see(self._world)
        hits, before = world.players[0].combo.hits, self._hits
        self._hits = hits
        self._note_miss()
        if HURT in deeds and not self.exercise.hurts:
            self._fail(self._why_hurt())
        elif self._in_combo and hits < before + self._blows_landed():
            self._fail(self._why_dropped())
        for deed in deeds:
            if not self.verdict:
                self._weigh(deed)
        if self.verdict:
            return
        if world.arena is None or world.outcome:
            # Translators: In the dojo. {step} is the name of what was to be done, in capitals.
            self._fail(N_("The fight ended without this: {step}.", step=self._name(self.due)))
        elif self._miss and not world.hero.attack and not self._in_combo:
            self.remark, self._miss = self._miss.format(move=self._name(self.due)), ""

    @property
    def _in_combo(self) -> bool:
        return self.exercise.combo and bool(self._last_blow)

    def _weigh(self, deed: str) -> None:
        blow = is_a_blow(self._world.hero, deed)
        if deed == self.due:
            self.done, self.remark, self._miss = self.done + 1, "", ""
            self._last_blow = deed if blow else self._last_blow
            if self.done == len(self.exercise.steps):
                self.verdict = Verdict.PASSED
        elif deed in self.exercise.avoid:
            self._fail(from_data(load_dojo().deeds[deed].fault))
        elif blow and self.exercise.combo:
            self._fail(self._why_wrong(deed))
        elif blow and is_a_blow(self._world.hero, self.due):
            self.remark = self._why_wrong(deed)

    def _fail(self, why: str) -> None:
        self.verdict, self.remark = Verdict.FAILED, why

    def _blows_landed(self) -> int:
        """The counter goes up by as many, unless someone could have got out of one."""
        hero = self._world.hero.id
        return sum(isinstance(e, Struck) and e.attacker == hero for e in self._world.events)

    def _note_miss(self) -> None:
        world, hero = self._world, self._world.hero
        for event in world.events:
            match event:
                case Unleashed(hero.id, attack) if move_of(hero, attack) == self.due:
                    self._miss = why_it_missed(world, attack)

    def _why_hurt(self) -> str:
        if self.due == State.CATCH:
            return why_not_caught(self._world)
        deed = load_dojo().deeds.get(self.due)
        return from_data(deed.advice) if deed and deed.advice else N_("You were hit.")

    # Translators: In the dojo: why a combo was broken off. Each field is a move's name, in
    # capitals. To get clear is to recover, and be free to move.
    def _why_dropped(self) -> str:
        due = self._name(self.due)
        if self._miss and not self._witness.landed:
            return self._miss.format(move=due)
        if self._witness.move == self.due and self._world.hero.attack:
            return N_("{move} came too late: he had got clear.", move=due)
        if (deed := load_dojo().deeds.get(self.due)) and not deed.keys:
            return N_("The combo ended without this: {step}.", step=due)
        last = self._name(self._last_blow)
        return N_("Dropped: he got clear between {last} and {move}.", last=last, move=due)

    # Translators: In the dojo, after the wrong move. Each field is a move's name, in capitals.
    def _why_wrong(self, blow: str) -> str:
        last = self._world.hero.kind.attacks.get(self._last_blow)
        made, due = self._name(blow), self._name(self.due)
        if last and blow not in last.follow_ups.values() and self.due in last.follow_ups.values():
            cue = self._name(self._last_blow)
            return N_(
                "That was {made}. For {move}, press as {last} lands.", made=made, move=due, last=cue
            )
        if self.done:
            return N_("That was {made}. Next is {move}.", made=made, move=due)
        return N_("That was {made}. First is {move}.", made=made, move=due)

    def _name(self, deed: str) -> str:
        return name_of(self._world.hero.kind_name, deed).upper()
