"""The hash by which a custom level's top ten is found. Players have stored it: never change it."""

from hashlib import blake2b
from typing import Any

import msgspec

_SAYS_NOTHING = {"y": 0, "offset": 0, "after": 0, "phase": 0, "returns": False, "side": "right"}
"""In format 1, each of these is the same as leaving the key out."""
_SAYS_NOTHING_BESIDE = {"waves": {"width": 640}, "kinds": {"at_once": 4, "scored": 12}}
"""The same for format 2, by the key that marks a fight or its minions: terrain's width counts."""


def level_fingerprint(document: dict[str, Any]) -> str:
    """The same however the file is spelt, ordered or named, and different once it is edited.

    It is worked out from the file's own keys and values, so the `Level` type is free to change.
    """
    said = _said(document) | {"format": 1}
    return blake2b(msgspec.json.encode(said, order="sorted"), digest_size=8).hexdigest()


def _said(value: Any) -> Any:
    if isinstance(value, dict):
        nothing = dict(_SAYS_NOTHING)
        for mark in value.keys() & _SAYS_NOTHING_BESIDE.keys():
            nothing |= _SAYS_NOTHING_BESIDE[mark]
        return {
            key: _said(each)
            for key, each in value.items()
            if each not in (None, [], (), nothing.get(key))
        }
    return [_said(each) for each in value] if isinstance(value, list | tuple) else value
