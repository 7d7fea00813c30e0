"""Mirrored, flashed, tinted and rotated drawings. Each shares its image with the original."""

from functools import lru_cache

from scottfu.gfx.canvas import Transform
from scottfu.gfx.colors import Color
from scottfu.gfx.geometry import rotated
from scottfu.gfx.sheets import Drawing
from scottfu.sim.command import LEFT

_VARIANTS_KEPT, _TURNS_KEPT = 160, 80
_TURN_STEP = 4
"""Degrees. Few angles mean few pictures for a back end that keeps each ready-made."""


def variant(drawing: Drawing, facing: int, flash: Color | None = None) -> Drawing:
    """Mirrored if it is to face left, and with a colour added if it is to flash."""
    return _made(drawing, facing, flash) if facing == LEFT or flash else drawing


@lru_cache(maxsize=_VARIANTS_KEPT)
def _made(drawing: Drawing, facing: int, flash: Color | None) -> Drawing:
    was = drawing.transform or Transform()
    transform = was._replace(mirrored=(facing == LEFT) != was.mirrored, flash=flash or was.flash)
    marks = {name: (across * facing, up) for name, (across, up) in drawing.marks.items()}
    return Drawing(drawing.image, drawing.origin, marks, drawing.cue, transform)


@lru_cache(maxsize=_VARIANTS_KEPT)
def tinted(drawing: Drawing, tint: Color) -> Drawing:
    """With its colours multiplied by that one."""
    transform = (drawing.transform or Transform())._replace(tint=tint)
    return Drawing(drawing.image, drawing.origin, drawing.marks, drawing.cue, transform)


def turned(drawing: Drawing, degrees: float) -> Drawing:
    """Rotated anticlockwise about its origin."""
    return _turned(drawing, round(degrees / _TURN_STEP) * _TURN_STEP % 360)


@lru_cache(maxsize=_TURNS_KEPT)
def _turned(drawing: Drawing, degrees: int) -> Drawing:
    was = drawing.transform or Transform()
    # A transform rotates before it mirrors, and mirroring reverses a rotation.
    transform = was._replace(angle=(was.angle or 0) + (-degrees if was.mirrored else degrees))
    points = {name: rotated(at, degrees) for name, at in drawing.marks.items()}
    marks = {name: (round(x), round(y)) for name, (x, y) in points.items()}
    return Drawing(drawing.image, drawing.origin, marks, drawing.cue, transform)
