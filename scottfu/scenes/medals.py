"""A rank's medal, small enough to stand beside a score."""

import pygame

from scottfu.ui.library import Library


def small_medal(library: Library, rank: int, height: int) -> pygame.Surface:
    medal = library.sheet("badges")[f"rank_{rank}"].still.image
    return pygame.transform.smoothscale_by(medal, height / medal.get_height())
