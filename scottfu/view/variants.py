"""Mirrored and flashed drawings. Their pixels are made when they are first drawn."""

from functools import lru_cache

from scottfu.sim.command import LEFT
from scottfu.ui.colors import Color
from scottfu.ui.sheets import Drawing

_VARIANTS_KEPT = 160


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
