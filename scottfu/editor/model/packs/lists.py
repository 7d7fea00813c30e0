"""Edits that serve any of a pack's lists, and any name in them."""

from collections.abc import Callable, Container

from scottfu.data.packs.pack_work import PackWork
from scottfu.data.reader.conform import plain_name
from scottfu.data.reader.parts import parts_of
from scottfu.data.reader.problems import Place
from scottfu.editor.model.naming import free_name
from scottfu.editor.model.places import Document, changed, put

_OWN = "my_"
"""The game never uses a name that begins so."""
_LONGEST_STEM = 30


class RefusedError(Exception):
    """An edit cannot be made. The message says why, in whole sentences."""


def dropped(document: Document, place: Place) -> Document:
    """Without that entry of its list."""
    index = int(place[-1])
    return changed(document, place[:-1], lambda row: (*row[:index], *row[index + 1 :]))


def inserted(document: Document, place: Place, thing: object) -> Document:
    index = int(place[-1])
    return changed(document, place[:-1], lambda row: (*row[:index], thing, *row[index:]))


def swapped(document: Document, row: Place, one: int, other: int) -> Document:
    order = {one: other, other: one}
    return changed(document, row, lambda e: tuple(e[order.get(n, n)] for n in range(len(e))))


def own_kind(name: str, taken: Container[str]) -> str:
    """What levels can call a variant, backdrop or track of that name."""
    stem = plain_name(plain_name(name).removeprefix(_OWN)[:_LONGEST_STEM]) or "own"
    return free_name(_OWN + stem, taken)


def renamed_in(
    work: PackWork, sorts: Container[str], old: str, new: Callable[[Place], str | None]
) -> PackWork:
    """With every use of a name replaced, in its levels and its story. `sorts` are of `one_of`."""
    for place, name, marks in list(parts_of(work)):
        if name == old and marks.get("one_of", "") in sorts:
            work = put(work, place, new(place))
    return work


def levels_naming(work: PackWork, sorts: Container[str], name: str) -> list[str]:
    """The names of those that do."""
    return [
        level.name
        for level in work.levels
        if any(e.value == name and e.marks.get("one_of", "") in sorts for e in parts_of(level))
    ]
