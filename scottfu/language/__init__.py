"""Words, numbers and dates in the player's language. Other layers import them from here."""

from scottfu.language.agreement import Person, naming
from scottfu.language.causes import cause_of
from scottfu.language.formats import decimal, full_date, month_and_year, number, percent
from scottfu.language.in_use import ENGLISH, Language, current, per_language, speaking, use
from scottfu.language.messages import (
    N_,
    NP_,
    Phrase,
    _,
    all_of,
    any_of,
    from_data,
    from_id,
    joined,
    later,
    ngettext,
    per_shown_text,
    pgettext,
    shown,
)
from scottfu.language.stretched import STRETCHED

__all__ = [
    "ENGLISH",
    "NP_",
    "N_",
    "STRETCHED",
    "Language",
    "Person",
    "Phrase",
    "_",
    "all_of",
    "any_of",
    "cause_of",
    "current",
    "decimal",
    "from_data",
    "from_id",
    "full_date",
    "joined",
    "later",
    "month_and_year",
    "naming",
    "ngettext",
    "number",
    "per_language",
    "per_shown_text",
    "percent",
    "pgettext",
    "shown",
    "speaking",
    "use",
]
