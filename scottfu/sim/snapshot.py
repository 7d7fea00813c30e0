"""Copies and checksums of the simulation's state, which is all dataclasses, lists and values."""

from copy import copy
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import blake2b
from typing import Any, TypeVar

T = TypeVar("T")

FIXED = {"fixed": True}
"""Marks a field that play never changes in place: copies share it and checksums skip it."""


def clone(value: T) -> T:
    """Tuples are shared, so they must hold nothing that changes."""
    twin: Any = value
    kind: Any = type(value)
    if isinstance(value, list):
        twin = [clone(each) for each in value]
    elif isinstance(value, dict):
        twin = dict(value)
    elif is_dataclass(value):
        twin = copy(value)
        for name in _changing(kind):
            part = getattr(value, name)
            if not isinstance(part, int | str | tuple | None):
                setattr(twin, name, clone(part))
    return twin  # type: ignore[no-any-return]


def checksum(value: object) -> str:
    return blake2b(_canonical(value).encode(), digest_size=8).hexdigest()


def _canonical(value: Any) -> str:
    """Text that does not depend on any class's `repr`."""
    kind: Any = type(value)
    if is_dataclass(value):
        value = [getattr(value, name) for name in _changing(kind)]
    elif isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, tuple | list):
        return f"({','.join(map(_canonical, value))})"
    return str(value)


@cache
def _changing(kind: Any) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if each.metadata != FIXED)
