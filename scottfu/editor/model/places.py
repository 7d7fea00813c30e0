"""Gets and sets a level's parts by path (`Place`). Each change returns a new level."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from scottfu.data.level_format import Level
from scottfu.data.reader.problems import Place

START: Place = ("start",)


def at(level: Level, place: Place) -> Any:
    value: Any = level
    for step in place:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def exists(level: Level, place: Place) -> bool:
    try:
        return all(at(level, place[: n + 1]) is not None for n in range(len(place)))
    except IndexError:
        return False


def is_member(place: Place) -> bool:
    """Whether it is an enemy in a wave, among its minions or in an entrance: he has no position."""
    return len(place) > 2


def put(level: Level, place: Place, value: object) -> Level:
    return _changed(level, place, lambda _: value)


def amended(level: Level, place: Place, **changes: object) -> Level:
    return _changed(level, place, lambda thing: replace(thing, **changes))


def added(level: Level, row: Place, thing: object) -> tuple[Level, Place]:
    """With the thing at the end of that list, and its place there."""
    return _changed(level, row, lambda things: (*things, thing)), (*row, len(at(level, row)))


def removed(level: Level, place: Place) -> Level:
    """A wave's minions go with their last kind, it with its last enemy, and a fight with it."""
    row, index = place[:-1], place[-1]
    rest = tuple(each for number, each in enumerate(at(level, row)) if number != index)
    if rest or len(row) == 1 or row[-1] == "holds":
        return put(level, row, rest)
    return put(level, row[:-1], None) if row[-1] == "kinds" else removed(level, row[:-1])


def _changed(level: Level, place: Place, change: Callable[[Any], object]) -> Level:
    def within(value: Any, steps: Place) -> Any:
        if not steps:
            return change(value)
        step, rest = steps[0], steps[1:]
        if isinstance(step, int):
            return (*value[:step], within(value[step], rest), *value[step + 1 :])
        return replace(value, **{step: within(getattr(value, step), rest)})

    changed: Level = within(level, place)
    return changed
