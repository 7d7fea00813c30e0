"""Cuts Babel's 30 MB of locale data down to what the game's own languages use."""

import pickle
from collections.abc import Callable
from typing import Any

from scottfu.data.languages import known_codes
from scottfu.language.formats import ENGLISH_LOCALE

_GLOBAL, _FOLDER = "babel/global.dat", "babel/locale-data/"
_FORMATS = (
    *("default_numbering_system", "number_symbols", "decimal_formats", "percent_formats"),
    *("date_formats", "datetime_skeletons", "days", "months", "eras", "list_patterns"),
)
_NAMES = ("languages", "scripts", "territories", "variants")
"""Of these, a language needs only those that make up its own name."""
_PROTOCOL = 4


def is_locale_data(name: str) -> bool:
    return name == _GLOBAL or (name.startswith(_FOLDER) and name.endswith(".dat"))


def trimmed(read: Callable[[str], bytes]) -> dict[str, bytes]:
    """What takes its place. `read` gives one of Babel's files, by its path in the wheel."""
    shared, codes = pickle.loads(read(_GLOBAL)), [ENGLISH_LOCALE, *known_codes()]
    parents, likely = shared["parent_exceptions"], shared["likely_subtags"]
    parts = {part for code in codes for part in code.split("_")}
    files: dict[str, Any] = {
        _GLOBAL: {
            "parent_exceptions": parents,
            "likely_subtags": {key: each for key, each in likely.items() if key in parts},
        }
    }
    for code in codes:
        while (name := f"{_FOLDER}{code}.dat") not in files:
            data = pickle.loads(read(name))
            files[name] = {key: data[key] for key in _FORMATS if key in data} | {
                key: {part: each for part, each in data.get(key, {}).items() if part in parts}
                for key in _NAMES
            }
            code = parents.get(code) or code.rpartition("_")[0] or "root"
    return {name: pickle.dumps(data, _PROTOCOL) for name, data in files.items()}
