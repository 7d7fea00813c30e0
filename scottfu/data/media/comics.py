"""The story's comic panels, and which of them a game is shown."""

from collections.abc import Container
from typing import Annotated

from msgspec import field

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.fighters import HexColor
from scottfu.data.loading import Record, load_content
from scottfu.data.reader.conform import Name
from scottfu.data.words import words


class Conditional(Record, frozen=True, kw_only=True):
    """A part of the story that only some games have."""

    to: Name | None = None
    """The level that must come next."""
    flag: Name | None = field(default=None, name="if")
    unless: Name | None = None

    def suits(self, following: str | None, flags: Container[str]) -> bool:
        return (
            self.to in (None, following)
            and (self.flag is None or self.flag in flags)
            and self.unless not in flags
        )


class ComicPanel(Conditional, frozen=True):
    """One picture of a cutscene, with its caption."""

    picture: Name
    caption: Annotated[str, words("A comic's caption. [a|b] is a for one hero, and b for more.")]
    by_hero: dict[Name, Annotated[str, words("A comic's caption, when this hero is played.")]] = {}
    """Other captions, for a game whose first player is that hero."""
    by_captive: dict[
        Name, Annotated[str, words("A comic's caption, when this is who was kidnapped.")]
    ] = {}
    """These come before `by_hero`."""


class Place(Record, frozen=True):
    """Where a picture has a third or fourth player, who is drawn from his own fighter's sheet."""

    clip: Name
    feet: tuple[int, int]
    scale: int
    """In percent."""
    at: float = 0
    """How far through the clip."""
    left: bool = False
    """Whether he faces that way."""
    front: bool = False
    """Whether he goes over the picture's own figures."""
    cut_at: int | None = None
    """Below this, something in the picture hides him."""
    tint: HexColor = "#ffffff"


class Ending(Conditional, frozen=True):
    """The last panels of a game, and their title card."""

    title: Annotated[str, words("The title of an ending.")]
    clue: Annotated[str, words("How to earn an ending.")]
    """How to earn it, for whoever earned another."""
    after: Name
    """The last level."""
    panels: tuple[ComicPanel, ...]


class Comics(Record, frozen=True):
    """Story's cutscenes: the opening, one after each level, and the endings."""

    opening: tuple[ComicPanel, ...]
    after: dict[Name, tuple[ComicPanel, ...]]
    """By the level that they follow."""
    endings: tuple[Ending, ...]
    places: dict[Name, tuple[Place, ...]] = {}
    """By picture."""

    def ending(self, level: str | None, flags: Container[str]) -> Ending | None:
        """For a game that is won in `level`."""
        earned = (each for each in self.endings if each.after == level and each.suits(None, flags))
        return next(earned, None)

    def panels(
        self, level: str | None, following: str | None, flags: Container[str]
    ) -> list[ComicPanel]:
        """From one level to the next or, with none `following`, to the end."""
        ending = None if following else self.ending(level, flags)
        panels = (*self.after.get(level or "", ()), *(ending.panels if ending else ()))
        return [each for each in panels if each.suits(following, flags)]


@CATALOG.cached
def load_comics() -> Comics:
    return load_content(Comics, Content.COMICS)
