"""Fits parsed JSON to a msgspec type, forgiving its spelling and naming every real mistake."""

import math
import re
import unicodedata
from typing import Annotated

import msgspec
from msgspec import inspect as shapes

from scottfu.data.reader.lenient_json import Members, Node, number_in
from scottfu.data.reader.problems import (
    MOST_PROBLEMS_TOLD,
    Place,
    Problem,
    either,
    expected,
    nearest,
    over_the_limit,
    quoted,
    unknown,
)
from scottfu.language import N_, later, ngettext

Name = Annotated[str, msgspec.Meta(extra={"name": True})]
"""Names a thing in the game, so "Dr. X" and "dr_x" are the same."""


SCHEMA_KEY = "$schema"
"""Text editors find a schema by this key. Any document may have it, and the game ignores it."""

LARGEST_NUMBER = 2**53
"""Past this, other programs that read JSON lose digits."""
_LONGEST_NAME = 100


def plain_name(typed: str) -> str:
    # Normalising a long run of accents takes quadratic time, and no real name is long.
    short = len(typed) <= _LONGEST_NAME
    folded = (unicodedata.normalize("NFKC", typed) if short else typed).casefold()
    return "_".join(re.findall(r"[^\s\u200b\ufeff._-]+", folded))


def _told(number: float) -> str:
    return str(number) if math.isfinite(number) else N_("a number of over 300 digits")


def _limit(number: float) -> int | str:
    return number if isinstance(number, int) else f"{number:,}"


def _entries(count: int) -> str:
    # Translators: how long a list in a file is. The first form is for one entry.
    return later(lambda: ngettext("{count} entries", "{count} entries", count))


# Translators: a mistake in a JSON file, or what was expected or found there. A key is the name of
# a value in it, true and false are words of JSON, and {amount} is such as "3 entries".
class Conformer:
    """Turns a parsed document into plain values of a given type, and collects its problems."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.lines: dict[Place, int] = {}

    def fit(self, node: Node, shape: shapes.Type, place: Place = ()) -> object:
        """The value as `msgspec.convert` wants it. It means nothing if there are `problems`."""
        if self._told_enough:
            return None
        self.lines[place] = node.line
        match shape:
            case shapes.Metadata(type=inner, extra=extra):
                value = self.fit(node, inner, place)
                is_name = extra is not None and "name" in extra
                return plain_name(value) if is_name and isinstance(value, str) else value
            case shapes.UnionType(types=(inner, shapes.NoneType())):
                return None if node.value is None else self.fit(node, inner, place)
            case shapes.StructType():
                return self._struct(node, shape, place)
            case shapes.DictType():
                return self._mapping(node, shape, place)
            case shapes.VarTupleType() | shapes.ListType():
                return self._sequence(node, shape, place)
            case shapes.TupleType(item_types=parts):
                return self._row(node, parts, place)
            case shapes.IntType() | shapes.FloatType():
                return self._number(node, shape, place)
            case shapes.BoolType():
                return self._flag(node, place)
            case shapes.StrType():
                return self._text(node, shape, place)
            case shapes.LiteralType(values=values):
                return self._choice(node, [str(value) for value in values], place)
            case shapes.EnumType(cls=members):
                return self._choice(node, [member.value for member in members], place)
            case shapes.AnyType():
                return self._as_typed(node, place)
        raise TypeError(f"no way to read {shape}")

    @property
    def _told_enough(self) -> bool:
        return len(self.problems) > MOST_PROBLEMS_TOLD

    def _struct(self, node: Node, shape: shapes.StructType, place: Place) -> object:
        members = self._members(node, place)
        if members is None:
            return None
        fields = {plain_name(field.encode_name): field for field in shape.fields}
        unused = fields.keys() - members.keys()
        fitted = {}
        for key, member in members.items():
            if key in fields:
                # An optional key set to null is the same as one left out.
                if member.value is not None or fields[key].required:
                    stored = fields[key].encode_name
                    fitted[stored] = self.fit(member, fields[key].type, (*place, stored))
            elif key == SCHEMA_KEY and not place:
                self._text(member, shapes.StrType(), (key,))
            elif not self._told_enough:
                if meant := nearest(key, unused):
                    # A misspelt key is one mistake, so the right one is not also called missing.
                    unused.remove(meant)
                    advice = N_("did you mean {name}?", name=f'"{meant}"')
                else:
                    advice = N_("remove it, or use {choices}", choices=either(list(fields)))
                cause = N_("unknown key {key}; {advice}", key=quoted(key), advice=advice)
                self._refuse(member, place, cause)
        for key, field in fields.items():
            if field.required and key in unused:
                self._refuse(node, place, N_("{key} is missing; add it", key=f'"{key}"'))
        return fitted

    def _as_typed(self, node: Node, place: Place) -> object:
        """A value whose type is for someone else to check."""
        anything = shapes.AnyType()
        if isinstance(node.value, Members):
            return self._mapping(node, shapes.DictType(shapes.StrType(), anything), place)
        if isinstance(node.value, list):
            return self._sequence(node, shapes.ListType(anything), place)
        return node.value

    def _mapping(self, node: Node, shape: shapes.DictType, place: Place) -> object:
        fitted = {}
        for key, member in (self._members(node, place) or {}).items():
            name = self.fit(Node(key, member.line), shape.key_type, place)
            fitted[name] = self.fit(member, shape.value_type, (*place, key))
        return fitted

    def _members(self, node: Node, place: Place) -> dict[str, Node] | None:
        if not isinstance(node.value, Members):
            wanted = N_("keys and values between {opening} and {closing}", opening="{", closing="}")
            self._mismatch(node, place, wanted)
            return None
        members: dict[str, Node] = {}
        for typed, member in node.value.pairs:
            key = plain_name(typed)
            if key in members:
                cause = N_(
                    "{key} is already given on line {line}; keep one",
                    key=quoted(key),
                    line=str(members[key].line),
                )
                self._refuse(member, place, cause)
            members.setdefault(key, member)
        return members

    def _sequence(self, node: Node, shape: shapes.CollectionType, place: Place) -> object:
        if not isinstance(node.value, list):
            self._mismatch(node, place, N_("a list between [ and ]"))
            return None
        count, least, most = len(node.value), shape.min_length or 0, shape.max_length
        if most is not None and count > most:
            self._refuse(node, place, over_the_limit(_entries(count), most))
            return None
        if count < least:
            cause = N_("{amount}; give at least {least}", amount=_entries(count), least=least)
            self._refuse(node, place, cause)
        return [self.fit(each, shape.item_type, (*place, n)) for n, each in enumerate(node.value)]

    def _row(self, node: Node, parts: tuple[shapes.Type, ...], place: Place) -> object:
        if not isinstance(node.value, list):
            self._mismatch(node, place, N_("a list of {length} between [ and ]", length=len(parts)))
        elif len(node.value) != len(parts):
            amount = _entries(len(node.value))
            cause = N_("{amount}; give exactly {length}", amount=amount, length=len(parts))
            self._refuse(node, place, cause)
        else:
            return [self.fit(each, parts[n], (*place, n)) for n, each in enumerate(node.value)]
        return None

    def _number(self, node: Node, shape: shapes.IntType | shapes.FloatType, place: Place) -> object:
        number = number_in(node.value.strip()) if isinstance(node.value, str) else node.value
        whole = isinstance(shape, shapes.IntType)
        least = -LARGEST_NUMBER if shape.ge is None else shape.ge
        most = LARGEST_NUMBER if shape.le is None else shape.le
        if isinstance(number, bool) or not isinstance(number, int | float):
            self._mismatch(node, place, N_("a whole number") if whole else N_("a number"))
        elif number < least:
            cause = N_("{value} is too small; the least is {least}")
            self._refuse(node, place, cause.format(value=_told(number), least=_limit(least)))
        elif number > most:
            cause = N_("{value} is too large; the most is {most}")
            self._refuse(node, place, cause.format(value=_told(number), most=_limit(most)))
        elif whole and number != int(number):
            cause = N_("{value} is not a whole number; try {whole}")
            self._refuse(node, place, cause.format(value=str(number), whole=str(round(number))))
        else:
            return int(number) if whole else number
        return None

    def _flag(self, node: Node, place: Place) -> object:
        flag = None
        if isinstance(node.value, str | int):
            spelling = str(node.value).strip().lower()
            flag = {"true": True, "1": True, "false": False, "0": False}.get(spelling)
        if flag is None:
            self._mismatch(node, place, N_("true or false"))
        return flag

    def _text(self, node: Node, shape: shapes.StrType, place: Place) -> object:
        if not isinstance(node.value, str):
            self._mismatch(node, place, N_("text in double quotes"))
            return None
        text = unicodedata.normalize("NFC", " ".join(node.value.split()))
        if any(unicodedata.category(letter) == "Cc" for letter in set(text)):
            self._refuse(node, place, N_("the text holds a control character; remove it"))
        elif len(text) < (shape.min_length or 0):
            self._refuse(node, place, N_("the text is empty; write something"))
        elif shape.max_length is not None and len(text) > shape.max_length:
            letters = later(lambda: ngettext("{count} letter", "{count} letters", len(text)))
            self._refuse(node, place, over_the_limit(letters, shape.max_length))
        return text

    def _choice(self, node: Node, choices: list[str], place: Place) -> object:
        if not isinstance(node.value, str):
            self._mismatch(node, place, either(choices))
            return None
        name = plain_name(node.value)
        if name not in choices:
            self._refuse(node, place, unknown("name", name, choices))
        return name

    def _mismatch(self, node: Node, place: Place, wanted: str) -> None:
        match node.value:
            case Members():
                found = "{ … }"
            case list():
                found = N_("a list")
            case str(text):
                found = quoted(text)
            case float(number):
                found = _told(number)
            case other:
                found = msgspec.json.encode(other).decode()
        self._refuse(node, place, expected(wanted, found))

    def _refuse(self, node: Node, place: Place, cause: str) -> None:
        self.problems.append(Problem(cause, place, node.line))
