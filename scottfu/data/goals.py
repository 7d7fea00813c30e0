"""Goals: unlocks and achievements, each met when some deeds add up to a target."""

from typing import Annotated

from msgspec import Meta

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.moves import Positive
from scottfu.data.reader.conform import Name
from scottfu.data.words import words

UNLOCK, ACHIEVEMENT = "unlock/", "achievement/"
"""Every goal's name begins with one of these."""


class Goal(Record, frozen=True):
    """One entry of `assets/goals.json`."""

    title: Annotated[str, words("The name of an achievement or an unlock, often a pun.")]
    how: Annotated[str, words("What the player must do to earn it.")]
    """What the player must do."""
    of: Annotated[tuple[str, ...], Meta(min_length=1)]
    """The deeds that count toward it. One that ends in `*` stands for all that begin so."""
    target: Positive = 1
    distinct: bool = False
    """Each of those deeds counts once, however often it has been done."""
    unaided: bool = False
    """A game with an assist or a rule change does not count."""
    note: Annotated[str, words("What an unlock gives, or a tip toward an achievement.")] = ""
    """What an unlock gives, or a tip toward an achievement."""
    badge: Name | None = None
    """A clip of the `goals` sheet, if not the last part of its name."""
    portrait: Name | None = None
    """The sheet of a fighter whose face goes on the badge."""

    def counts(self, deed: str) -> bool:
        return any(
            deed.startswith(each[:-1]) if each.endswith("*") else deed == each for each in self.of
        )


@CATALOG.cached
def load_goals() -> dict[str, Goal]:
    """In the order in which they are shown."""
    return load_content(dict[str, Goal], Content.GOALS)


def goals_named(prefix: str) -> dict[str, Goal]:
    return {name: goal for name, goal in load_goals().items() if name.startswith(prefix)}


@CATALOG.cached
def goals_counting(deed: str) -> dict[str, Goal]:
    return {name: goal for name, goal in load_goals().items() if goal.counts(deed)}


def must_be_unaided(deed: str) -> bool:
    return any(goal.unaided for goal in goals_counting(deed).values())
