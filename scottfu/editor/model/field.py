"""The rows of a form, and the words for common sorts of value. They work on any frozen struct."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from scottfu.data.level_format import LONGEST_DELAY, LONGEST_NAME
from scottfu.data.reader.problems import Place
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.editor.model.places import Document, at, changed_all, put
from scottfu.language import N_, _, decimal, later, number, percent

HALF_SECONDS = range(0, LONGEST_DELAY + 1, TICKS_PER_SECOND // 2)
# Translators: the selected things have different values for this setting.
MIXED = N_("Mixed")

Edit = Callable[[Any], Any]
"""Takes a document, and returns it changed."""


class Field(NamedTuple):
    """One property, of one thing or of many at once."""

    label: str
    place: Place
    """Within each of the `owners`."""
    values: Sequence[Any] = ()
    """With none, it is typed. A range stops at its ends."""
    spell: Callable[[Any], str] = str
    owners: tuple[Place, ...] = ((),)
    read: Callable[[Any], Any] | None = None
    write: Callable[[Any, Any], Any] | None = None
    """These two take an owner, for a value that is not simply the one at `place`."""
    remove: Edit | None = None
    """For a row that can be struck out."""
    longest: int = LONGEST_NAME
    """Of one that is typed."""
    goes_round: bool = True
    prompt: str = ""
    """Over one that is typed, where its key will not do."""

    def value(self, document: object) -> Any:
        """The first owner's."""
        return self._of(at(document, self.owners[0]))

    def text(self, document: object) -> str:
        first = self.value(document)
        alike = all(self._of(at(document, each)) == first for each in self.owners[1:])
        return self.spell(first) if alike else MIXED

    def beside(self, now: Any, way: int) -> Any:
        """The value one step from that one."""
        values = self.values
        if isinstance(values, range):
            index = ((now or 0) - values.start) // values.step
            index += way > 0 or -((now or 0) in values)
            index = max(index, 0) if way > 0 else min(index, len(values) - 1)
            return values[index] if 0 <= index < len(values) else now
        index = values.index(now) + way if now in values else 0
        return values[index % len(values)] if self.goes_round or 0 <= index < len(values) else now

    def stepped(self, document: Document, way: int) -> Document:
        return self.set(document, self.beside(self.value(document), way))

    def set(self, document: Document, value: Any) -> Document:
        def change(owner: Any) -> Any:
            return self.write(owner, value) if self.write else put(owner, self.place, value)

        return changed_all(document, self.owners, change)

    def _of(self, owner: Any) -> Any:
        return self.read(owner) if self.read else at(owner, self.place)


class Aim(NamedTuple):
    """A choice that is made by pointing at a thing in the level."""

    prompt: str
    options_at: Callable[[Place], list["Option"]]
    """None for a thing that will not do."""


class Option(NamedTuple):
    """One entry in a list to choose from. Without an outcome, it is greyed out."""

    label: str
    outcome: Edit | Aim | None
    chosen: bool = False


class Choice(NamedTuple):
    """A row that opens a list. With no options, it only reads out something to strike out."""

    label: str
    words: str
    options: Callable[[], list[Option]] | None = None
    remove: Edit | None = None


Row = Field | Choice


def options_of(field: Field, document: object) -> list[Option]:
    def setting(value: Any) -> Edit:
        return lambda document: field.set(document, value)

    now = field.value(document)
    return [Option(field.spell(each), setting(each), each == now) for each in field.values]


def switch(label: str, *place: str | int) -> Field:
    return Field(label, place, (False, True), yes_or_no)


def seconds(ticks: int) -> str:
    # Translators: seconds, abbreviated. {seconds} may have a fraction.
    return later(lambda: _("{seconds} sec", seconds=tenths(ticks / TICKS_PER_SECOND)))


def tenths(value: float) -> str:
    """With a fraction only if it has one."""
    return decimal(value, 1) if round(value, 1) % 1 else number(round(value))


def percentage(value: int) -> str:
    return later(partial(percent, value))


def side_words(side: str) -> str:
    return N_("Left") if side == "left" else N_("Right")


def yes_or_no(flag: bool) -> str:
    return N_("Yes") if flag else N_("No")


def or_else(spell: Callable[[Any], str], nothing: str) -> Callable[[Any], str]:
    return lambda value: spell(value) if value else nothing
