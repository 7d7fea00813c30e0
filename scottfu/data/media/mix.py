"""The format of `mix.json`: sound priorities, music ducking, and each scenery's ambience."""

from enum import IntEnum
from fnmatch import fnmatchcase

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.moves import Positive
from scottfu.data.reader.conform import Name


class Priority(IntEnum):
    """Which sound keeps its channel when there are too few."""

    MINOR = 0
    USUAL = 1
    VITAL = 2


class Mix(Record, frozen=True):
    """The mixing rules for sound effects."""

    vital: tuple[str, ...]
    """Patterns for the sounds that always win a channel. Any enemy's wind-up does too."""
    minor: tuple[str, ...]
    """Patterns for the first to give way."""
    ducks: dict[Name, Positive]
    """Ticks for which each of these holds the music down."""
    ambience: dict[Name, Name]
    """By scenery."""
    states: dict[Name, Name]
    """For a state whose animation names no sound."""
    plain_steps: tuple[Name, ...]
    """A surface's own step replaces these, and is added to any other."""
    voiced: tuple[Name, ...]
    """Attacks' sounds that have a shout in them already."""
    shared_windups: tuple[Name, ...]
    """An enemy always adds his voice to these, so that he can be told from the others."""

    def priority(self, sound: str) -> Priority:
        for patterns, priority in ((self.vital, Priority.VITAL), (self.minor, Priority.MINOR)):
            if any(fnmatchcase(sound, pattern) for pattern in patterns):
                return priority
        return Priority.USUAL


@CATALOG.cached
def load_mix() -> Mix:
    return load_content(Mix, Content.MIX)
