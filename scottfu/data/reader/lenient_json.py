"""Reads JSON as people type it, keeping each value's line and every key, repeated or not."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from scottfu.data.reader.problems import Problem, quoted

DEEPEST_NESTING = 32
MOST_VALUES = 50_000
LONGEST_TEXT = 1000
NOT_UTF_8 = "this is not UTF-8 text; in your text editor, use Save As with the encoding UTF-8"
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
    '"': "this text has no closing quote",
    "\0": NOT_UTF_8,
    "`": "``` marks off code in a web page and is no part of the file; remove this line",
    "/*": "this comment is never closed with */",
    **dict.fromkeys("'‘’“”„", 'text goes between straight double quotes, like "this"'),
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
            raise JsonError(_STRAYS.get(piece, f"{quoted(piece)} does not belong here"), line)
        else:
            yield _Token(kind, piece, line)
    yield _Token("end", "", line)


class _JsonParser:
    """A recursive-descent parser for one document."""

    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)
        self._next = next(self._tokens)
        self._values = 0

    def document(self) -> Node:
        if self._next.kind == "end":
            raise JsonError("the file is empty", 1)
        root = self._value(depth=1)
        if self._next.kind != "end":
            raise self._expected("the end of the file")
        return root

    def _value(self, depth: int) -> Node:
        token = self._next
        self._values += 1
        if self._values > MOST_VALUES:
            raise JsonError(f"more than the limit of {MOST_VALUES:,} values", token.line)
        if token.text in ("{", "[") and depth > DEEPEST_NESTING:
            raise JsonError(f"nested deeper than the limit of {DEEPEST_NESTING}", token.line)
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
        raise self._expected("a number, or text in double quotes")

    def _member(self, depth: int) -> tuple[str, Node]:
        if self._next.kind != "text":
            raise self._expected("a key in double quotes")
        key = self._text()
        if not self._take(":"):
            raise self._expected(f"a colon after {quoted(key)}")
        return key, self._value(depth + 1)

    def _until(self, closer: str) -> Iterator[None]:
        """Yields once for each entry that the caller should read before `closer`."""
        while not self._take(closer):
            yield
            if not self._take(",") and self._next.text != closer:
                raise self._expected(f'a comma or "{closer}"')

    def _text(self) -> str:
        token = self._advance()
        try:
            text: str = json.loads(token.text, strict=False)
            text.encode()
        except ValueError:
            cause = r"this text has a broken \ escape; write \\ for a backslash"
            raise JsonError(cause, token.line) from None
        if len(text) > LONGEST_TEXT:
            raise JsonError(f"text longer than the limit of {LONGEST_TEXT:,} letters", token.line)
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
        found = "the end of the file" if token.kind == "end" else quoted(token.text.strip('"'))
        return JsonError(f"expected {wanted} but found {found}", token.line)
