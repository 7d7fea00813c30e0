"""What a player has done in all his games, and what that has opened."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from scottfu.data.goals import ACHIEVEMENT, UNLOCK, Goal, goals_named, load_goals
from scottfu.data.moves import Count
from scottfu.data.reader.conform import Name
from scottfu.data.unlocks import rule_unlock
from scottfu.storage.formats import Format
from scottfu.storage.scores import Sources, Text

BEGUN = "begun"
"""Done with a career's first change. Until then, what older files have earned may be added."""


class Feat(NamedTuple):
    """A deed that is either done or not."""

    name: str


class Tally(NamedTuple):
    """A deed that adds up."""

    name: str
    amount: int = 1


class Best(NamedTuple):
    """A deed of which only the greatest is kept."""

    name: str
    amount: int


Deed = Feat | Tally | Best


class Career(Struct, frozen=True):
    """The contents of `career.json`. Names that the game does not know are kept."""

    format: int
    done: dict[Text, Text] = {}
    """The day on which each was first done, by names such as `unlock/jukebox` or `met/thug`."""
    tallies: dict[Text, Count] = {}
    bests: dict[Text, Count] = {}
    rule_changes: tuple[Name, ...] = ()
    """Those that are switched on for new games."""
    sources: Sources = field(default_factory=Sources)
    """Of the tallies."""

    def has(self, name: str) -> bool:
        return name in self.done

    def switched_on(self) -> tuple[str, ...]:
        """The rule changes for a new game, less any that is unknown or still locked."""
        if not self.rule_changes:
            return ()
        # Imported here so that a title with none need not wait for it.
        from scottfu.data.rule_changes import load_rule_changes

        chosen = (each for each in load_rule_changes() if each in self.rule_changes)
        return tuple(each for each in chosen if self.has(rule_unlock(each)))

    def with_done(self, *names: str) -> "Career":
        return replace(self, done=dict.fromkeys(names, date.today().isoformat()) | self.done)

    def with_deeds(self, deeds: Iterable[Deed]) -> "Career":
        tallies, bests, feats = dict(self.tallies), dict(self.bests), []
        for deed in deeds:
            match deed:
                case Tally(name, amount):
                    tallies[name] = tallies.get(name, 0) + amount
                case Best(name, amount):
                    bests[name] = max(bests.get(name, 0), amount)
                case Feat(name):
                    feats.append(name)
        return replace(self, tallies=tallies, bests=bests).with_done(*feats)

    def with_goals_met(self) -> "Career":
        return self.with_done(*self.newly_met(load_goals()))

    def newly_met(self, goals: dict[str, Goal]) -> list[str]:
        """Those that have reached their targets, and are not yet `done`."""
        unmet = (name for name in goals if not self.has(name))
        return [name for name in unmet if self.progress(goals[name]) == goals[name].target]

    def progress(self, goal: Goal) -> int:
        """From 0 to its target."""
        amounts = [1 for name in self.done if goal.counts(name)]
        for numbers in (self.tallies, self.bests):
            amounts += [each for name, each in numbers.items() if each and goal.counts(name)]
        return min(goal.target, len(amounts) if goal.distinct else sum(amounts))

    def next_goal(self) -> str | None:
        """The unlock that is nearest to opening or, once all are open, the nearest achievement."""
        for sort in (UNLOCK, ACHIEVEMENT):
            unmet = {name: goal for name, goal in goals_named(sort).items() if not self.has(name)}
            if unmet:
                return max(unmet, key=lambda name: self.progress(unmet[name]) / unmet[name].target)
        return None


CAREER: Format[Career] = Format("career.json", Career, lambda: Career(CAREER.newest))
