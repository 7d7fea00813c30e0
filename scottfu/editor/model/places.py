"""Gets and sets a document's parts by path (`Place`). Each change returns a new document."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from scottfu.data.level_format import Arrival, Enemy, Level
from scottfu.data.reader.problems import Place

START: Place = ("start",)
PARTS = (
    *("set_pieces", "doorways", "entrances", "terrain", "zones", "tips", "triggers", "fights"),
    *("sections", "checkpoints", "props", "hazards", "items", "enemies"),
)
"""A level's lists of things that have a position, from back to front."""

Document = TypeVar("Document")
"""A level, or any other frozen struct."""


def at(document: object, place: Place) -> Any:
    value: Any = document
    for step in place:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def exists(document: object, place: Place) -> bool:
    try:
        return at(document, place) is not None
    except (IndexError, AttributeError):
        return False


def is_member(place: Place) -> bool:
    """Whether it is an enemy in a wave, among its minions or in an entrance: he has no position."""
    return len(place) > 2


def kind_of(enemy: Enemy | Arrival | str) -> str:
    """A minion, or one whom an entrance holds, is only a name."""
    return enemy if isinstance(enemy, str) else enemy.kind


def by_part(places: Iterable[Place]) -> dict[str, list[int]]:
    """The indexes in each list, in order. It passes over members and the start."""
    found: dict[Any, list[Any]] = defaultdict(list)
    for place in places:
        if len(place) == 2:
            found[place[0]].append(place[1])
    return {part: sorted(indexes) for part, indexes in found.items()}


def put(document: Document, place: Place, value: object) -> Document:
    return changed(document, place, lambda _: value)


def amended(document: Document, place: Place, **changes: object) -> Document:
    return changed(document, place, lambda thing: replace(thing, **changes))


def added(document: Document, row: Place, thing: object) -> tuple[Document, Place]:
    """With the thing at the end of that list, and its place there."""
    return changed(document, row, lambda things: (*things, thing)), (*row, len(at(document, row)))


def changed(document: Document, place: Place, change: Callable[[Any], object]) -> Document:
    def within(value: Any, steps: Place) -> Any:
        if not steps:
            return change(value)
        step, rest = steps[0], steps[1:]
        if isinstance(step, int):
            return (*value[:step], within(value[step], rest), *value[step + 1 :])
        return replace(value, **{step: within(getattr(value, step), rest)})

    result: Document = within(document, place)
    return result


def changed_all(
    document: Document, places: Iterable[Place], change: Callable[[Any], object]
) -> Document:
    """Each list is copied once, however many of its things change."""
    rows: dict[Place, list[int]] = defaultdict(list)
    for place in places:
        if place and isinstance(index := place[-1], int):
            rows[place[:-1]].append(index)
        else:
            document = changed(document, place, change)
    for row, indexes in rows.items():
        things = list(at(document, row))
        for index in indexes:
            things[index] = change(things[index])
        document = put(document, row, tuple(things))
    return document


def removed(level: Level, place: Place) -> Level:
    """A wave's minions go with their last kind, it with its last enemy, and a fight with it."""
    row, index = place[:-1], place[-1]
    rest = tuple(each for number, each in enumerate(at(level, row)) if number != index)
    if rest or len(row) == 1 or row[-1] == "holds":
        return put(level, row, rest)
    return put(level, row[:-1], None) if row[-1] == "kinds" else removed(level, row[:-1])


def removed_all(level: Level, places: Collection[Place]) -> Level:
    """The start stays."""
    members = [each for each in places if is_member(each) and each[:2] not in places]
    whole = by_part(places)
    # From the last, since a fight may go with its members, and those after it then move up.
    for place in sorted([*members, *(("fights", n) for n in whole.pop("fights", ()))])[::-1]:
        level = removed(level, place)
    for part, indexes in whole.items():
        gone = set(indexes)
        kept = [each for index, each in enumerate(getattr(level, part)) if index not in gone]
        level = put(level, (part,), tuple(kept))
    return level
