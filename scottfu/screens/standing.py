"""A figure on a menu, with the shadow that puts it on the ground."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.excerpts import excerpt
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing
from scottfu.gfx.variants import variant
from scottfu.sim.command import RIGHT


def draw_standing(
    canvas: Canvas,
    sheet_cache: SheetCache,
    drawing: Drawing,
    ground: tuple[float, float],
    facing: int = RIGHT,
) -> None:
    excerpt(sheet_cache, "effects", "shadow").still.draw(canvas, *ground)
    variant(drawing, facing).draw(canvas, *ground)
