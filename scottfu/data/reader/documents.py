"""Loads a JSON file into a type, forgivingly: for any file that a player may have edited."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from scottfu.data.reader.conform import Conformer, plain_name
from scottfu.data.reader.lenient_json import NOT_UTF_8, JsonError, Members, Node, parse
from scottfu.data.reader.parts import shape_of
from scottfu.data.reader.problems import MOST_PROBLEMS_TOLD, ContentError, Place, Problem
from scottfu.language import N_, cause_of

T = TypeVar("T")

LARGEST_FILE = 2 * 1024 * 1024

_OPENING_FORMAT = re.compile(rb'\s*\{\s*"format"\s*:\s*(\d{1,9})\s*,')


class UnreadableError(ContentError):
    """The operating system could not read the file, so its contents are unknown."""


class TooNewError(ContentError):
    """The file was written by a later release."""


def load(file: Path, kind: type[T], check: Callable[[T], Iterable[Problem]] = lambda _: ()) -> T:
    return build(parse_bytes(read_bytes(file), file), kind, file, check)


def read_bytes(file: Path) -> bytes:
    """Stops just past the limit, however large the file."""
    try:
        if file.is_dir():
            raise UnreadableError(file, Problem(N_("this is a folder, not a file")))
        with file.open("rb") as stream:
            return stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UnreadableError(file, unreadable(error)) from error


def unreadable(error: OSError) -> Problem:
    # Translators: it follows a file's name and a colon.
    return Problem(N_("cannot be read: {cause}", cause=cause_of(error)))


def read_text(file: Path) -> str:
    """Raises `ContentError` if it is unreadable, too large, or not UTF-8, UTF-16 or UTF-32."""
    return decode(read_bytes(file), file)


def decode(data: bytes, source: object) -> str:
    if len(data) > LARGEST_FILE:
        # Translators: it follows a file's name and a colon.
        cause = N_("larger than the limit of {most} MB", most=LARGEST_FILE >> 20)
        raise ContentError(source, Problem(cause))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = len(error.object[: error.end].splitlines())
        raise ContentError(source, Problem(NOT_UTF_8, line=line)) from error


def parse_bytes(data: bytes, source: object) -> Node:
    try:
        return parse(decode(data, source))
    except JsonError as error:
        raise ContentError(source, error.problem) from error


def build(
    root: Node,
    kind: type[T],
    source: object,
    check: Callable[[T], Iterable[Problem]] = lambda _: (),
) -> T:
    """`check` finds the mistakes that a type cannot express; they are given their lines here."""
    return build_and_tidy(root, kind, source, check)[0]


def build_and_tidy(
    root: Node, kind: type[T], source: object, check: Callable[[T], Iterable[Problem]]
) -> tuple[T, Any]:
    """As `build`, and also the file's own keys and values, in their standard spelling."""
    conformer = Conformer()
    plain = conformer.fit(root, shape_of(kind))
    if conformer.problems:
        raise ContentError(source, *conformer.problems)
    try:
        value = msgspec.convert(plain, kind)
    except msgspec.ValidationError as error:
        # A constraint that the conformer has no words of its own for.
        raise ContentError(source, Problem(str(error))) from error

    def line_of(place: Place) -> int:
        # A value that was left out has no line, so the one around it stands in.
        return conformer.lines.get(place) or line_of(place[:-1])

    if problems := list(islice(check(value), MOST_PROBLEMS_TOLD + 1)):
        raise ContentError(source, *(replace(each, line=line_of(each.place)) for each in problems))
    return value, plain


def parse_versioned(data: bytes, source: object, newest: int) -> tuple[Node, int | None]:
    """The document and its format number, if it has a usable one. Raises `TooNewError`.

    The number is judged first, because a later format may have other keys and other limits.
    """

    def refuse_newer(number: int | None, line: int | None = None) -> None:
        if number is not None and number > newest:
            cause = N_(
                "format {format} needs a newer Scott Fu; this one reads up to {newest}",
                format=str(number),
                newest=newest,
            )
            raise TooNewError(source, Problem(cause, line=line))

    try:
        root = parse_bytes(data, source)
    except ContentError:
        if opening := _OPENING_FORMAT.match(data):
            refuse_newer(int(opening[1]))
        raise
    for key, node in root.value.pairs if isinstance(root.value, Members) else []:
        if plain_name(key) == "format":
            number = Conformer().fit(node, msgspec.inspect.IntType(ge=1))
            if isinstance(number, int):
                refuse_newer(number, node.line)
                return root, number
    return root, None
