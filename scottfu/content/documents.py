"""Loads a JSON file into a type: the one way in for anything that a person may have edited."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import msgspec

from scottfu.content.conform import Conformer
from scottfu.content.encodings import decode_text
from scottfu.content.lenient_json import JsonError, Members, Node, parse
from scottfu.content.problems import ContentError, Problem

T = TypeVar("T")

LARGEST_FILE = 2 * 1024 * 1024


class UnreadableError(ContentError):
    """The system would not hand the file over, so nothing is known about what is in it."""


class TooNewError(ContentError):
    """The file was written by a later release."""


def load(file: Path, kind: type[T], check: Callable[[T], Iterable[Problem]] = lambda _: ()) -> T:
    return build(read(file), kind, file, check)


def read(file: Path) -> Node:
    try:
        if file.is_dir():
            raise UnreadableError(file, Problem("this is a folder, not a file"))
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UnreadableError(file, Problem(f"cannot be read: {error.strerror}")) from error
    if len(data) > LARGEST_FILE:
        raise ContentError(file, Problem(f"larger than the limit of {LARGEST_FILE >> 20} MB"))
    try:
        return parse(decode_text(data))
    except UnicodeDecodeError as error:
        raise ContentError(file, Problem("this is not text; save it as UTF-8")) from error
    except JsonError as error:
        raise ContentError(file, error.problem) from error


def build(
    root: Node,
    kind: type[T],
    source: object,
    check: Callable[[T], Iterable[Problem]] = lambda _: (),
) -> T:
    """`check` finds the mistakes that a type cannot express; they are given their lines here."""
    conformer = Conformer()
    plain = conformer.fit(root, msgspec.inspect.type_info(kind))
    if conformer.problems:
        raise ContentError(source, *conformer.problems)
    value = msgspec.convert(plain, kind)
    problems = [replace(each, line=conformer.lines.get(each.place)) for each in check(value)]
    if problems:
        raise ContentError(source, *problems)
    return value


def format_of(root: Node, source: object, newest: int) -> int | None:
    """The document's format number, if it has a usable one. Raises `TooNewError`.

    This comes before anything else is judged, because a later format may hold unknown keys.
    """
    conformer = Conformer()
    pairs = root.value.pairs if isinstance(root.value, Members) else []
    for key, node in pairs:
        if key.strip().casefold() == "format":
            number = conformer.fit(node, msgspec.inspect.IntType(ge=1))
            if isinstance(number, int) and number > newest:
                cause = f"format {number} needs a newer Scott Fu; this one reads up to {newest}"
                raise TooNewError(source, Problem(cause, line=node.line))
            return number if isinstance(number, int) else None
    return None
