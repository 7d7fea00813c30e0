"""Translates messages: at once, or as a `Phrase` that is translated whenever it is shown."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, wraps
from typing import Any, Concatenate, Final, Literal, ParamSpec, Self, TypeVar

from scottfu.language.formats import listed, number
from scottfu.language.in_use import ENGLISH, current, speaking

T = TypeVar("T")
P = ParamSpec("P")

FIELD = re.compile(r"\{(\w+)\}")
"""One that is given no value, such as a button's mark, is left as it is."""
DATA_CONTEXT: Final = "data"

IdSort = Literal["data", "thing", "tip", "pose", "technique"]
"""An id's context. Ids are unique only within a sort: `duck` is a prop, and a tip about a move."""

Value = str | int
"""Of a field. A whole number is grouped as the language does it, and a `Phrase` is translated."""


def _(message: str, /, **fields: Value) -> str:
    # To gettext, the empty message is the catalog's header.
    return _fill(message and current().catalog.gettext(message), fields)


def pgettext(context: str, message: str, /, **fields: Value) -> str:
    """For a short message whose English has several meanings."""
    return _fill(message and current().catalog.pgettext(context, message), fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: Value) -> str:
    """The count is also the field `{count}`."""
    return _fill(current().catalog.ngettext(singular, plural, count), {"count": count, **fields})


class Phrase(str):
    """Words that are kept for later. As a string it is English, and `shown` translates it.

    So it follows a change of language on screen, and stays English in the log and on the command
    line. Joining or slicing one gives plain English.
    """

    _word: Callable[[], str]
    _language = ENGLISH
    _worded: str

    def __new__(cls, word: Callable[[], str]) -> Self:
        with speaking(ENGLISH):
            english = str(word())
        phrase = super().__new__(cls, english)
        phrase._word, phrase._worded = word, english
        return phrase

    def translated(self) -> str:
        if (language := current()) is not self._language:
            self._worded, self._language = shown(self._word()), language
        return self._worded

    def upper(self) -> "Phrase":
        return Phrase(lambda: self.translated().upper())

    def format(self, **fields: Value) -> "Phrase":  # type: ignore[override]
        return Phrase(lambda: _fill(self.translated(), fields))

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Another process gets the English."""
        return str, (str(self),)

    def __deepcopy__(self, memo: object) -> Self:
        return self


def shown(words: str) -> str:
    """A `Phrase` in the language in use. Any other text, such as a player's, is left as it is."""
    return words.translated() if type(words) is Phrase else words


def per_shown_text(
    maxsize: int,
) -> Callable[[Callable[Concatenate[str, P], T]], Callable[Concatenate[str, P], T]]:
    """`lru_cache`, for a function of some words. They are translated before it is asked."""

    def decorate(function: Callable[Concatenate[str, P], T]) -> Callable[Concatenate[str, P], T]:
        remembered: Callable[..., T] = lru_cache(maxsize)(function)

        @wraps(function)
        def cached(words: str, /, *others: Any, **named: Any) -> T:
            return remembered(shown(words), *others, **named)

        return cached

    return decorate


def later(word: Callable[[], str]) -> str:
    """A `Phrase` of whatever `word` says in each language, as in `lambda: ngettext(...)`."""
    return Phrase(word)


def N_(message: str, /, **fields: Value) -> str:  # noqa: N802
    """As `_`, but a `Phrase`, for words that are kept: a constant, a label, an error's cause."""
    return Phrase(lambda: _(message, **fields)) if fields else _constant(None, message)


def NP_(context: str, message: str, /, **fields: Value) -> str:  # noqa: N802
    """As `pgettext`, but a `Phrase`, for words that are kept."""
    if fields:
        return Phrase(lambda: pgettext(context, message, **fields))
    return _constant(context, message)


@cache
def _constant(context: str | None, message: str) -> str:
    """Made once, so that it costs nothing to ask for on every frame."""
    return Phrase(lambda: _(message) if context is None else pgettext(context, message))


def from_data(text: str) -> str:
    """A `Phrase` of words from one of the game's own files. Never give it a player's."""
    if isinstance(text, Phrase):
        return text
    if text not in _from_data:
        # One that is only marks and figures, such as "{punch}", is in no catalog.
        has_words = any(map(str.isalpha, FIELD.sub("", text)))
        _from_data[text] = NP_(DATA_CONTEXT, text) if has_words else text
    return _from_data[text]


_from_data: dict[str, str] = {}


def from_id(name: str, sort: IdSort = DATA_CONTEXT) -> str:
    """One of the game's own ids that is shown as words: "flying_kick" is "Flying Kick"."""
    return _constant(sort, name.replace("_", " ").title())


def joined(between: str, *parts: str) -> str:
    """A `Phrase` of whole sentences or separate labels. Any that is empty is left out."""
    return Phrase(lambda: between.join(shown(each) for each in parts if each))


def all_of(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    return listed([shown(each) for each in items], "standard")


def any_of(items: Iterable[str]) -> str:
    """As in "a, b or c"."""
    return listed([shown(each) for each in items], "or")


def _fill(text: str, fields: Mapping[str, Value]) -> str:
    """In one pass, so that a value may itself hold braces."""

    def value_of(field: re.Match[str]) -> str:
        value = fields.get(field[1], field[0])
        return shown(value) if isinstance(value, str) else number(value)

    return FIELD.sub(value_of, text) if fields else text
