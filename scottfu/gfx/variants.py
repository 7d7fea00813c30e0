"""Mirrored, flashed and rotated drawings, kept in bounded caches."""

from functools import lru_cache

import pygame

from scottfu.gfx.colors import Color
from scottfu.gfx.sheets import Drawing
from scottfu.sim.command import LEFT

_VARIANTS_KEPT, _TURNS_KEPT = 160, 80
_TURN_STEP = 4


def variant(drawing: Drawing, facing: int, flash: Color | None = None) -> Drawing:
    return _made(drawing, facing, flash) if facing == LEFT or flash else drawing


@lru_cache(maxsize=_VARIANTS_KEPT)
def _made(drawing: Drawing, facing: int, flash: Color | None) -> Drawing:
    mirrored = facing == LEFT
    x, y = drawing.origin
    origin = drawing.size[0] - x if mirrored else x, y
    marks = {name: (across * facing, up) for name, (across, up) in drawing.marks.items()}
    return Drawing(
        drawing.source,
        origin,
        marks,
        drawing.cue,
        mirrored != drawing.mirrored,
        flash or drawing.flash,
    )


def turned(drawing: Drawing, degrees: float) -> Drawing:
    """Rotated anticlockwise about its origin."""
    return _turned(drawing, round(degrees / _TURN_STEP) * _TURN_STEP % 360)


@lru_cache(maxsize=_TURNS_KEPT)
def _turned(drawing: Drawing, degrees: int) -> Drawing:
    image = pygame.transform.rotozoom(drawing.image, degrees, 1)
    from_centre = pygame.Vector2(drawing.origin) - pygame.Vector2(drawing.size) / 2
    x, y = pygame.Vector2(image.get_size()) / 2 + from_centre.rotate(-degrees)
    turned_marks = {name: pygame.Vector2(at).rotate(-degrees) for name, at in drawing.marks.items()}
    marks = {name: (round(at.x), round(at.y)) for name, at in turned_marks.items()}
    return Drawing(image, (round(x), round(y)), marks)
