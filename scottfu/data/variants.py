"""Reads a fighter's file, which may be `like` another and give only what differs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.fighters import FighterKind
from scottfu.data.loading import load_content
from scottfu.data.reader import documents
from scottfu.data.reader.conform import Name
from scottfu.data.reader.problems import ContentError, Place, Problem, quoted, unknown

Written = dict[Name, Any]
"""A file's own keys and values."""


def is_variant(rules: str, name: str) -> bool:
    return "like" in load_content(Written, Content.FIGHTER, rules, name)


def read_fighter(rules: str, name: str) -> FighterKind:
    """Raises `ContentError`, naming the file that has the mistake."""
    if not is_variant(rules, name):
        return load_content(FighterKind, Content.FIGHTER, rules, name)
    whole = _in_full(rules, (name,))
    try:
        return msgspec.convert(whole, FighterKind)
    except msgspec.ValidationError as error:
        # A mistake that he has only inherited is told of the file that has it.
        read_fighter(rules, whole["like"])
        file = CATALOG.path(Content.FIGHTER, rules, name)
        raise ContentError(file, *_explained(whole) or [Problem(str(error))]) from error


def _in_full(rules: str, lineage: tuple[str, ...]) -> Written:
    """The last of the `lineage`, in which each is like the next."""
    own = load_content(Written, Content.FIGHTER, rules, lineage[-1])
    if "like" not in own:
        return own
    like, file = str(own["like"]), CATALOG.path(Content.FIGHTER, rules, lineage[-1])
    if like in lineage:
        cause = f"{quoted(like)} would be like himself; name another fighter"
        raise ContentError(file, Problem(cause, ("like",)))
    if not CATALOG.has(Content.FIGHTER, rules, like):
        cause = unknown("fighter", like, CATALOG.ids(Content.FIGHTER, rules))
        raise ContentError(file, Problem(cause, ("like",)))
    original = _in_full(rules, (*lineage, like))
    keys = FighterKind.__struct_fields__
    misspelt = (Problem(unknown("key", key, keys)) for key in own if key not in keys)
    if problems := list(misspelt) or list(_dropped_in_vain(original, own)):
        raise ContentError(file, *problems)
    return _merged(original, own)


def _merged(original: Written, changes: Written) -> Written:
    """Objects merge key by key, `null` drops a key, and any other value replaces.

    Behaviours are asked in order, so a new key goes after the one before it in `changes`, or first.
    """
    order, place = list(original), 0
    merged = dict(original)
    for key, change in changes.items():
        if key not in original:
            order.insert(place, key)
        if change is not None:
            place = order.index(key) + 1
        was = original.get(key)
        both = isinstance(was, dict) and isinstance(change, dict)
        merged[key] = _merged(original[key], change) if both else change
    return {key: merged[key] for key in order if merged[key] is not None}


def _dropped_in_vain(original: Written, changes: Written, place: Place = ()) -> Iterator[Problem]:
    for key, change in changes.items():
        if change is None and key not in original:
            yield Problem(unknown("key", key, original), place)
        elif isinstance(change, dict) and isinstance(was := original.get(key), dict):
            yield from _dropped_in_vain(was, change, (*place, key))


def _explained(whole: Written) -> list[Problem]:
    """In the words of the reader for hand-typed files. Its lines would not be the file's."""
    try:
        documents.build(documents.parse_bytes(msgspec.json.encode(whole), ""), FighterKind, "")
    except ContentError as error:
        return [replace(each, line=None) for each in error.problems]
    return []
