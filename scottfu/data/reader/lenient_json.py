"""Reads JSON as people type it, keeping each value's line and every key, repeated or not."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from scottfu.data.reader.problems import Problem, expected, quoted
from scottfu.language import N_, later, ngettext

DEEPEST_NESTING = 32
MOST_VALUES = 50_000
LONGEST_TEXT = 1000
NOT_UTF_8 = N_("this is not UTF-8 text; in your text editor, use Save As with the encoding UTF-8")
_MOST_EXACT_DIGITS = 40
_DOS_END_OF_FILE = "\x1a"

_TOKEN = re.compile(
    r"""
      (?P<skip>  (?: [\s\u200b\ufeff]+ | (?://|\#)[^\n]* | /\*.*?\*/ )++ )
    | (?P<mark>  [][{}:,] )
    | (?P<text>  "(?:[^"\\\n]++|\\[^\n])*+" )
    | (?P<word>  [\w.+-]+ )
    | (?P<stray> /\*|. )
    """,
    re.VERBOSE | re.DOTALL,
)
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_NUMBER = re.compile(r"[+-]?(\d++\.?\d*+|\.\d++)([eE][+-]?\d++)?", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None}
_STRAYS = {
    '"': N_("this text has no closing quote"),
    "\0": NOT_UTF_8,
    "`": N_("``` marks off code in a web page and is no part of the file; remove this line"),
    "/*": N_("this comment is never closed with */"),
    **dict.fromkeys("'‘’“”„", N_('text goes between straight double quotes, like "this"')),
}


class Node(NamedTuple):
    """A JSON value and its line number."""

    value: "bool | int | float | str | list[Node] | Members | None"
    line: int


class Members(NamedTuple):
    """A JSON object's keys and values, in order, with any repeated keys."""

    pairs: list[tuple[str, Node]]


class JsonError(Exception):
    """A syntax error, with its line."""

    def __init__(self, cause: str, line: int) -> None:
        self.problem = Problem(cause, line=line)
        super().__init__(str(self.problem))


class _Token(NamedTuple):
    """A piece of JSON text, and its line."""

    kind: str
    text: str
    line: int


def parse(text: str) -> Node:
    """Comments and trailing commas are allowed. Raises `JsonError`."""
    return _JsonParser(_LINE_END.sub("\n", text.rstrip(_DOS_END_OF_FILE))).document()


def has_comments(text: str) -> bool:
    skipped = (found.group() for found in _TOKEN.finditer(text) if found.lastgroup == "skip")
    return any("/" in piece or "#" in piece for piece in skipped)


def number_in(text: str) -> int | float | None:
    """One that is too large for a float is infinite."""
    if not _NUMBER.fullmatch(text):
        return None
    # `int` takes quadratic time over many digits, and `float` does not.
    exact = len(text) <= _MOST_EXACT_DIGITS and text.lstrip("+-").isdigit()
    return int(text) if exact else float(text)


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for found in _TOKEN.finditer(text):
        kind, piece = str(found.lastgroup), found.group()
        if kind == "skip":
            line += piece.count("\n")
        elif kind == "stray":
            cause = _STRAYS.get(piece) or N_("{mark} does not belong here", mark=quoted(piece))
            raise JsonError(cause, line)
        else:
            yield _Token(kind, piece, line)
    yield _Token("end", "", line)


# Translators: a mistake in a JSON file, or what was expected or found there.
class _JsonParser:
    """A recursive-descent parser for one document."""

    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)
        self._next = next(self._tokens)
        self._values = 0

    def document(self) -> Node:
        if self._next.kind == "end":
            raise JsonError(N_("the file is empty"), 1)
        root = self._value(depth=1)
        if self._next.kind != "end":
            raise self._expected(N_("the end of the file"))
        return root

    def _value(self, depth: int) -> Node:
        token = self._next
        self._values += 1
        if self._values > MOST_VALUES:
            cause = later(
                lambda: ngettext(
                    "more than the limit of {count} value",
                    "more than the limit of {count} values",
                    MOST_VALUES,
                )
            )
            raise JsonError(cause, token.line)
        if token.text in ("{", "[") and depth > DEEPEST_NESTING:
            cause = N_("nested deeper than the limit of {most}", most=DEEPEST_NESTING)
            raise JsonError(cause, token.line)
        if self._take("{"):
            return Node(Members([self._member(depth) for _ in self._until("}")]), token.line)
        if self._take("["):
            return Node([self._value(depth + 1) for _ in self._until("]")], token.line)
        if token.kind == "text":
            return Node(self._text(), token.line)
        if token.text.lower() in _WORDS:
            return Node(_WORDS[self._advance().text.lower()], token.line)
        if (number := number_in(token.text)) is not None:
            return Node(number, self._advance().line)
        raise self._expected(N_("a number, or text in double quotes"))

    def _member(self, depth: int) -> tuple[str, Node]:
        if self._next.kind != "text":
            raise self._expected(N_("a key in double quotes"))
        key = self._text()
        if not self._take(":"):
            raise self._expected(N_("a colon after {key}", key=quoted(key)))
        return key, self._value(depth + 1)

    def _until(self, closer: str) -> Iterator[None]:
        """Yields once for each entry that the caller should read before `closer`."""
        while not self._take(closer):
            yield
            if not self._take(",") and self._next.text != closer:
                raise self._expected(N_("a comma or {mark}", mark=f'"{closer}"'))

    def _text(self) -> str:
        token = self._advance()
        try:
            text: str = json.loads(token.text, strict=False)
            text.encode()
        except ValueError:
            cause = N_(r"this text has a broken \ escape; write \\ for a backslash")
            raise JsonError(cause, token.line) from None
        if len(text) > LONGEST_TEXT:
            cause = later(
                lambda: ngettext(
                    "text longer than the limit of {count} letter",
                    "text longer than the limit of {count} letters",
                    LONGEST_TEXT,
                )
            )
            raise JsonError(cause, token.line)
        return text

    def _take(self, mark: str) -> bool:
        found = self._next.text == mark
        if found:
            self._advance()
        return found

    def _advance(self) -> _Token:
        token, self._next = self._next, next(self._tokens)
        return token

    def _expected(self, wanted: str) -> JsonError:
        token = self._next
        found = N_("the end of the file") if token.kind == "end" else quoted(token.text.strip('"'))
        return JsonError(expected(wanted, found), token.line)
