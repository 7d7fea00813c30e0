"""A rank's medal, small enough to stand beside a score."""

from scottfu.gfx.canvas import Image
from scottfu.gfx.sheet_cache import SheetCache


def small_medal(sheet_cache: SheetCache, rank: int, height: int) -> Image:
    medal = sheet_cache.sheet("badges")[f"rank_{rank}"].still.image
    return medal.resized_by(height / medal.height)
