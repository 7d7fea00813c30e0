"""One clip for a menu, without the wait for the hundreds of other drawings on its sheet."""

from functools import lru_cache

from scottfu.ui.library import Library
from scottfu.ui.sheets import Clip, load_clip

_read = lru_cache(maxsize=10)(load_clip)


def excerpt(library: Library, sheet: str, clip: str) -> Clip:
    return library.sheet(sheet)[clip] if library.has(sheet) else _read(sheet, clip)
