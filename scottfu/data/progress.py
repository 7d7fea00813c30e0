"""How far a game has got, in terms that outlive changes to the rules."""

from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Count, Positive
from scottfu.data.reader.conform import Name

START = ""
"""The name of the checkpoint at a level's start."""
FORK = "(the fork)"
"""That of the one at the end of a level that has been won, where a way has yet to be chosen."""


class Loadout(Struct, frozen=True):
    """One seat's hero, and what he carries."""

    hero: Name
    weapon: Name | None = None
    uses: Count = 0
    meter: Count = 0
    powers: dict[Name, Positive] = {}
    """Ticks left."""
    seated: bool = True
    """Otherwise he waits for a player to join."""
    health: Positive | None = None
    """Without it, all of it."""
    debt: Count = 0
    """Health that he has borrowed, and can still win back."""
    special: Name | None = None
    """Which of his `specials` he has chosen. Without it, the first."""
    colors: Count = 0
    """Which of his `colors` he wears, unless another player of that hero already does."""
    points: Count = 0
    """His share of the score."""

    def played_as(self, other: "Loadout") -> "Loadout":
        """With the other's choices, and what this one carries."""
        return replace(
            self, hero=other.hero, seated=other.seated, special=other.special, colors=other.colors
        )

    def empty_handed(self) -> "Loadout":
        """With only what was chosen before the game."""
        return Loadout(self.hero).played_as(self)


Cast = Sequence[str | Loadout]
"""Each player's hero, by name or with all that was chosen for him."""


class Progress(Struct, frozen=True):
    """A place in one level. Whatever it names that the rules no longer have is passed over."""

    party: Annotated[tuple[Loadout, ...], Meta(min_length=1)]
    """One for each seat."""
    checkpoint: Annotated[str, Meta(max_length=200)] = START
    lives: Positive | None = None
    """Without it, a full set."""
    ticks: Count = 0
    score: dict[Name, Count] = {}
    keys: tuple[Name, ...] = ()
    helped: bool = False
    captive: Name | None = None
    """Which hero Dr. X holds."""
    flags: Annotated[tuple[Name, ...], Meta(max_length=2000)] = ()
    visited: Annotated[tuple[str, ...], Meta(max_length=2000)] = ()
    """The names of the rooms that have been gone through."""
    habits: dict[Name, dict[Name, Count]] = {}
    """How often each hero has landed each of his moves."""
    rule_changes: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    """They are chosen as a game begins, and stay to its end."""

    @property
    def marked(self) -> bool:
        """Whether an assist or a rule change keeps the game from setting any record."""
        return self.helped or bool(self.rule_changes)


def free_colors(kind: FighterKind, wanted: int, worn: Collection[int]) -> int:
    """Those that he wants or, if he lacks them or they are worn, the first that are not."""
    free = [each for each in range(len(kind.colors)) if each not in worn]
    return wanted if wanted in free else next(iter(free), 0)


def fresh(*heroes: str) -> Progress:
    return Progress(tuple(map(Loadout, heroes)))
