"""One clip for a menu, without the wait for the hundreds of other drawings on its sheet."""

from functools import lru_cache

from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Clip, load_clip

_read = lru_cache(maxsize=10)(load_clip)


def excerpt(sheet_cache: SheetCache, sheet: str, clip: str) -> Clip:
    return sheet_cache.sheet(sheet)[clip] if sheet_cache.has(sheet) else _read(sheet, clip)
