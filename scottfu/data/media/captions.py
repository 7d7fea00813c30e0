"""The format of `captions.json`: which sounds warn, and the words that stand for each."""

from fnmatch import fnmatchcase
from typing import Annotated, Literal

from msgspec import Meta

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.reader.conform import Name
from scottfu.data.words import verbatim, words

Blow = Literal["any", "high", "low", "uncatchable_any", "uncatchable_high", "uncatchable_low"]


class Caption(Record, frozen=True):
    """What is shown for a sound that warns."""

    text: Annotated[str, words("A caption for a sound that warns, read in mid-fight. Be brief.")]
    sounds: tuple[str, ...] = ()
    """Names or patterns."""
    source: Literal["its place", "above", "below", "right", "nowhere"] = "its place"
    rank: Annotated[int, Meta(ge=0, le=2)] = 1
    """Where there are too many, the lowest gives way. Those of rank 2 stand out."""


class Captions(Record, frozen=True):
    """All of them."""

    warnings: tuple[Caption, ...]
    blows: dict[Blow, Caption]
    """For an enemy's wind-up that is not among the warnings."""
    shown_otherwise: dict[Name, Annotated[str, verbatim()]]
    """Warning sounds that need no caption, each with what is seen in its place."""

    def of(self, sound: str) -> Caption | None:
        listing = (e for e in self.warnings if any(fnmatchcase(sound, each) for each in e.sounds))
        return next(listing, None)


@CATALOG.cached
def load_captions() -> Captions:
    return load_content(Captions, Content.CAPTIONS)
