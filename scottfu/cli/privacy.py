"""Keeps the player's name and home folder out of what they may paste into a bug report."""

import getpass
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

HOME = "%USERPROFILE%" if sys.platform == "win32" else "~"
USER = "<user>"


def anonymous(text: str) -> str:
    homes, names = set(), set()
    # A system need not know either.
    with suppress(RuntimeError):
        homes = {each for each in (Path.home(), Path(os.path.realpath(Path.home()))) if each.name}
    with suppress(OSError, KeyError, ImportError):
        names = {getpass.getuser()}
    text = _replaced(text, {str(home) for home in homes}, HOME)
    return _replaced(text, names | {home.name for home in homes}, USER)


def _replaced(text: str, private: set[str], stand_in: str) -> str:
    """Whole words only, in any letter case, with either slash, and as errors quote them."""
    spellings = {spelt for each in private for spelt in (each, repr(each)[1:-1], ascii(each)[1:-1])}
    for spelling in sorted(spellings, key=len, reverse=True):
        path = r"[\\/]+".join(map(re.escape, re.split(r"[\\/]+", spelling)))
        text = re.sub(rf"(?<![^\W_]){path}(?![^\W_])", stand_in, text, flags=re.IGNORECASE)
    return text
