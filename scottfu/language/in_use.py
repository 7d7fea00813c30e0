"""The language in use."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache, wraps
from gettext import NullTranslations
from typing import Any, ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    """A language's code, such as `pt_BR`, and its catalog."""

    code: str
    catalog: NullTranslations


ENGLISH = Language("en", NullTranslations())

_chosen = [ENGLISH]
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def current() -> Language:
    return _for_now.get() or _chosen[0]


def use(language: Language) -> None:
    _chosen[0] = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Uses another language for the length of a block, on this thread only."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def per_language(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose result depends on the language."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize, typed=True)
        def remembered(language: Language, /, *arguments: Any, **named: Any) -> T:
            return function(*arguments, **named)

        @wraps(function)
        def cached(*arguments: Any, **named: Any) -> T:
            return remembered(current(), *arguments, **named)

        return cached

    return decorate
