"""Keeps the collector's full passes, which take longer than a frame, out of play."""

import gc

_NEVER = 2**31 - 1


def collect_only_when_asked() -> None:
    """Call once everything is imported. The quick passes over young objects go on as usual."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
