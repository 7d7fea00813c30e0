"""Mirrored and flashed drawings, made when needed and kept in a bounded cache."""

from functools import lru_cache

import pygame

from scottfu.sim.command import LEFT
from scottfu.ui.colors import Color
from scottfu.ui.sheets import Drawing

_VARIANTS_KEPT = 160


def variant(drawing: Drawing, facing: int, flash: Color | None = None) -> Drawing:
    return _made(drawing, facing, flash) if facing == LEFT or flash else drawing


@lru_cache(maxsize=_VARIANTS_KEPT)
def _made(drawing: Drawing, facing: int, flash: Color | None) -> Drawing:
    mirrored = facing == LEFT
    image = pygame.transform.flip(drawing.image, mirrored, False)
    if flash:
        # Adding a surface is vectorised; an additive fill is many times slower.
        light = pygame.Surface(image.get_size(), pygame.SRCALPHA)
        light.fill((*flash, 0))
        image.blit(light, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    x, y = drawing.origin
    marks = {name: (across * facing, up) for name, (across, up) in drawing.marks.items()}
    return Drawing(image, (image.get_width() - x if mirrored else x, y), marks, drawing.cue)
