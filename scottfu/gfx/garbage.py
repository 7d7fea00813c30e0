"""Frees memory at loads, because a full pass of the collector takes longer than a frame."""

import ctypes
import gc
import sys

_NEVER = 2**31 - 1
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_KEPT_FREE = 16 * 2**20


def collect_only_when_asked() -> None:
    """The quick passes over young objects go on as usual."""
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    spare_what_is_imported()


def spare_what_is_imported() -> None:
    """Leaves all that exists now out of the passes that are asked for. Call before any game."""
    if gc.get_threshold()[2] == _NEVER:
        gc.freeze()


def keep_apart(large_block: int) -> None:
    """Blocks of so many bytes get pages of their own: slow to get, but they leave no holes."""
    _tell_glibc("mallopt", _M_MMAP_THRESHOLD, large_block)
    # Above what a graphics driver takes and frees on each frame, or it faults those pages in anew.
    _tell_glibc("mallopt", _M_TRIM_THRESHOLD, _KEPT_FREE)


def collect() -> None:
    gc.collect()
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(function: str, *arguments: int) -> None:
    """Left to itself it keeps the holes that pictures leave: 60 MB over a campaign."""
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)
