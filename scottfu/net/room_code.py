"""The code that names a room and is also its only secret."""

import secrets
import unicodedata
from dataclasses import dataclass, field

from scottfu.language import N_

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Five bits each. The letters that look like another symbol are left out."""
LENGTH = 12
GROUP = 4

_LOOK_ALIKES = str.maketrans("OILU", "011V")
# Spaces, dashes, and the invisible marks that a chat program adds to what is pasted.
_IGNORED_CATEGORIES = ("Zs", "Zl", "Zp", "Pd", "Pc", "Cc", "Cf")
_MINUS = "\N{MINUS SIGN}"


class BadCodeError(ValueError):
    """Its text tells the player what is wrong."""


@dataclass(frozen=True)
class RoomCode:
    """Sixty random bits, written like 7K2M-Q9XD-4HTB."""

    symbols: str = field(repr=False)
    """Kept out of `repr`, and so out of logs."""

    @classmethod
    def random(cls) -> "RoomCode":
        return cls("".join(secrets.choice(SYMBOLS) for _ in range(LENGTH)))

    @classmethod
    def parse(cls, text: str) -> "RoomCode":
        """Raises `BadCodeError`."""
        symbols = tidy(text)
        if not set(symbols) <= set(SYMBOLS):
            raise BadCodeError(N_("A room code has only digits and the letters A to Z."))
        if len(symbols) != LENGTH:
            raise BadCodeError(
                # Translators: {length} is always 12, and {typed} is a bare figure.
                N_(
                    "A room code has {length} letters and digits, and this one has {typed}.",
                    length=LENGTH,
                    typed=len(symbols),
                )
            )
        return cls(symbols)

    def __str__(self) -> str:
        return grouped(self.symbols)


def tidy(text: str) -> str:
    """What was typed so far, in capitals, with no dashes and with look-alikes put right."""
    kept = (
        letter
        for letter in unicodedata.normalize("NFKC", text)
        if letter != _MINUS and unicodedata.category(letter) not in _IGNORED_CATEGORIES
    )
    return "".join(kept).upper().translate(_LOOK_ALIKES)


def grouped(symbols: str) -> str:
    return "-".join(symbols[start : start + GROUP] for start in range(0, len(symbols), GROUP))
