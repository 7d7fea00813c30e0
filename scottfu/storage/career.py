"""What a player has done in all his games, and what that has opened."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from scottfu.storage.formats import Format
from scottfu.storage.scores import Text


class Career(Struct, frozen=True):
    """The contents of `career.json`. Names that the game does not know are kept."""

    format: int
    done: dict[Text, Text] = {}
    """The day on which each was first done, by names such as `unlock/jukebox` or `met/thug`."""

    def has(self, name: str) -> bool:
        return name in self.done

    def with_done(self, *names: str) -> "Career":
        return replace(self, done=dict.fromkeys(names, date.today().isoformat()) | self.done)


CAREER: Format[Career] = Format("career.json", Career, lambda: Career(CAREER.newest))
