"""A rank's medal, small enough to stand beside a score."""

import pygame

from scottfu.gfx.sheet_cache import SheetCache


def small_medal(sheet_cache: SheetCache, rank: int, height: int) -> pygame.Surface:
    medal = sheet_cache.sheet("badges")[f"rank_{rank}"].still.image
    return pygame.transform.smoothscale_by(medal, height / medal.get_height())
