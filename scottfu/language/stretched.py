"""A false language for tests: English that is accented, made longer and put between « and ».

Text that is cut off loses its », and text that was not translated has no accents.
"""

import re
from functools import lru_cache
from gettext import NullTranslations
from math import ceil

from scottfu.language.in_use import Language
from scottfu.language.messages import FIELD

OPENING, CLOSING = "«", "»"

_GROWTH = ((10, 0.7), (20, 0.5))
"""For a text of up to so many letters. Short ones grow the most when they are translated."""
_LEAST_GROWTH = 0.35
_ACCENTS = str.maketrans("aceinosuyzACEINOSUYZ", "áçéíñöšüýžÁÇÉÍÑÖŠÜÝŽ")
_FIELD_OR_LETTER = re.compile(rf"{FIELD.pattern}|[^\W\d_]")


@lru_cache(maxsize=1024)
def stretch(text: str) -> str:
    """Its fields and button marks are kept. The added length is spread over its vowels."""
    length = len(FIELD.sub("", text))
    growth = next((share for most, share in _GROWTH if length <= most), _LEAST_GROWTH)
    extra = max(0, ceil(length * growth) - len(OPENING + CLOSING))
    letters = [each for each in _FIELD_OR_LETTER.finditer(text) if not each[1]]
    long = [each for each in letters if each[0] in "aeiouAEIOU"] or letters
    added = {
        each.start(): (n + 1) * extra // len(long) - n * extra // len(long)
        for n, each in enumerate(long)
    }

    def stretched(part: re.Match[str]) -> str:
        if part[1]:
            return part[0]
        return part[0].translate(_ACCENTS) * (1 + added.get(part.start(), 0))

    return f"{OPENING}{_FIELD_OR_LETTER.sub(stretched, text)}{CLOSING}"


class _Stretching(NullTranslations):
    """A catalog that has every message."""

    def gettext(self, message: str) -> str:
        return stretch(message)

    def pgettext(self, context: str, message: str) -> str:
        return stretch(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return stretch(msgid1 if n == 1 else msgid2)


STRETCHED = Language("en_XA", _Stretching())
