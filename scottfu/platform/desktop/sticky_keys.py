"""Keeps Windows' accessibility shortcuts out of a fight.

Five taps of Shift offer Sticky Keys, holding right Shift offers Filter Keys, and holding Num Lock
offers Toggle Keys. Each opens a box that takes the focus.
"""

import ctypes
import logging
import sys
from collections.abc import Callable
from typing import NamedTuple

FEATURE_ON = 0x1
SHORTCUT_ON = 0x4

_SIZE, _FLAGS = 0, 1
_UNTIL_SIGN_OUT = 0
"""Without `SPIF_UPDATEINIFILE`, nothing is written to the player's profile."""

_log = logging.getLogger(__name__)

KeysRecord = ctypes.Array[ctypes.c_uint32]
SystemParametersInfo = Callable[[int, int, KeysRecord, int], int]


class Feature(NamedTuple):
    """An accessibility feature, and the numbers of the system calls that read and write it."""

    name: str
    get: int
    set: int
    words: int
    """Its record is this many 32-bit words: the size, the flags, then any timings."""


FEATURES = (
    Feature("Sticky Keys", get=0x3A, set=0x3B, words=2),
    Feature("Filter Keys", get=0x32, set=0x33, words=6),
    Feature("Toggle Keys", get=0x34, set=0x35, words=2),
)


class AccessibilityShortcuts:
    """Turns the features' keyboard shortcuts off, and back on as they were."""

    def __init__(self, system: SystemParametersInfo | None) -> None:
        self._system = system
        self._suspended: set[Feature] = set()

    def suspend(self) -> None:
        for feature in FEATURES:
            record = self._read(feature)
            # Someone who uses the feature needs its shortcut.
            if record and record[_FLAGS] & (FEATURE_ON | SHORTCUT_ON) == SHORTCUT_ON:
                record[_FLAGS] &= ~SHORTCUT_ON
                if self._call(feature, feature.set, record):
                    self._suspended.add(feature)

    def restore(self) -> None:
        for feature in list(self._suspended):
            # Read afresh, so that whatever else the player has changed meanwhile stands.
            if record := self._read(feature):
                record[_FLAGS] |= SHORTCUT_ON
                if self._call(feature, feature.set, record):
                    self._suspended.remove(feature)

    def _read(self, feature: Feature) -> KeysRecord | None:
        record = (ctypes.c_uint32 * feature.words)()
        record[_SIZE] = ctypes.sizeof(record)
        return record if self._call(feature, feature.get, record) else None

    def _call(self, feature: Feature, action: int, record: KeysRecord) -> bool:
        if self._system is None:
            return False
        done = bool(self._system(action, record[_SIZE], record, _UNTIL_SIGN_OUT))
        if not done:
            _log.warning("Windows refused call %#x for %s", action, feature.name)
        return done


def this_system() -> SystemParametersInfo | None:
    """Only Windows has these shortcuts on by default."""
    if sys.platform == "win32":
        return ctypes.WinDLL("user32").SystemParametersInfoW
    return None
