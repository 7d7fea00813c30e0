"""Numbers, dates and lists as each language writes them, by Babel.

Babel is imported only when it is first needed, so that the title need not wait for it.
"""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Literal

from scottfu.language.in_use import ENGLISH, current, per_language

if TYPE_CHECKING:
    from babel import Locale

ENGLISH_LOCALE = "en_GB"
"""The game's English is British: "3 Sept 2026", and "a, b and c"."""
_SMALLEST_GROUPED = 1000
_CACHED_NUMBERS = 256


def number(value: int) -> str:
    """As in 12,345. The gap between groups may be a space that must not be wrapped at."""
    return str(value) if 0 <= value < _SMALLEST_GROUPED else decimal(value, 0)


@per_language(_CACHED_NUMBERS)
def decimal(value: float, places: int) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, f"#,##0.{'0' * places}".rstrip("."), _locale())


@per_language(_CACHED_NUMBERS)
def percent(value: int) -> str:
    """50 gives 50%."""
    from babel.numbers import format_percent

    return format_percent(value / 100, locale=_locale())


@per_language(_CACHED_NUMBERS)
def full_date(day: date) -> str:
    """As in 3 Sept 2026."""
    from babel.dates import format_date

    return format_date(day, "medium", _locale())


@per_language(1)
def month_and_year(day: date) -> str:
    """As in Sept 2026."""
    from babel.dates import format_date

    return format_date(day, _locale().datetime_skeletons["yMMM"], _locale())


def listed(items: Sequence[str], style: Literal["standard", "or"]) -> str:
    from babel.lists import format_list

    return format_list(items, style, _locale())


def load_formats() -> None:
    """Takes about a frame, which would otherwise be lost to the first large score."""
    number(_SMALLEST_GROUPED)


def own_name(code: str) -> str:
    """What a language calls itself, such as "Português (Brasil)"."""
    if code == ENGLISH.code:
        # The first launch then need not wait for Babel.
        return "English"
    locale = _known_locale(code)
    name = (locale and locale.display_name) or code
    return name[0].upper() + name[1:]


def _locale() -> "Locale":
    code = current().code
    locale = (code != ENGLISH.code and _known_locale(code)) or _known_locale(ENGLISH_LOCALE)
    assert locale
    return locale


@cache
def _known_locale(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code, resolve_likely_subtags=False)
    except (UnknownLocaleError, ValueError):
        return None
