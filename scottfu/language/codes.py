"""Finds the language that suits what a system, a browser or a player asks for."""

import re
from collections.abc import Iterable, Sequence


def best_match(wanted: Iterable[str], known: Sequence[str]) -> str | None:
    """For the first of `wanted` that can be had, even if only as another country speaks it.

    They may be spelt as in `pt-br` or `fr_CA.UTF-8`.
    """
    for code in wanted:
        parts = _parts_of(code)
        alike = [each for each in known if _parts_of(each)[0] == parts[0]]
        if alike:
            return min(alike, key=lambda each: (not set(_parts_of(each)) <= set(parts), -len(each)))
    return None


def _parts_of(code: str) -> list[str]:
    return re.split("[-_]", re.split("[.@]", code)[0].strip().lower())
