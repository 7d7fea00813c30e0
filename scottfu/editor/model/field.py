"""One setting in the side panel, and the words for common sorts of value."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from scottfu.data.level_format import LONGEST_DELAY, Level
from scottfu.data.reader.problems import Place
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.palette import spelt
from scottfu.editor.model.places import at, put

HALF_SECONDS = range(0, LONGEST_DELAY + 1, TICKS_PER_SECOND // 2)


class Field(NamedTuple):
    """One editable property in the side panel."""

    label: str
    place: Place
    values: Sequence[Any] = ()
    """With none, it is typed. A range stops at its ends, and anything else goes round."""
    spell: Callable[[Any], str] = str

    def text(self, level: Level) -> str:
        return self.spell(at(level, self.place))

    def stepped(self, level: Level, way: int) -> Level:
        now, values = at(level, self.place), self.values
        if isinstance(values, range):
            beyond = (each for each in values[::way] if (each - (now or 0)) * way > 0)
            return put(level, self.place, next(beyond, now))
        index = values.index(now) + way if now in values else 0
        return put(level, self.place, values[index % len(values)])


def switch(label: str, *place: str | int) -> Field:
    return Field(label, place, (False, True), yes_or_no)


def seconds(ticks: int) -> str:
    return f"{round(ticks / TICKS_PER_SECOND, 1):g} sec"


def yes_or_no(flag: bool) -> str:
    return "Yes" if flag else "No"


def spelt_or(nothing: str) -> Callable[[str | None], str]:
    return lambda name: spelt(name) if name else nothing
