"""The little looping scene that shows what a rule change does."""

from collections.abc import Sequence
from math import pi, sin

from scottfu.data.media.gallery import Actor
from scottfu.gfx.big_heads import big_headed
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import IN_SHADOW
from scottfu.gfx.geometry import IntVec
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.variants import variant
from scottfu.screens.extras.badges import draw_scaled
from scottfu.sim.command import LEFT, RIGHT


def draw_skit(
    canvas: Canvas,
    sheet_cache: SheetCache,
    actors: Sequence[Actor],
    floor: IntVec,
    age: float,
    *,
    big_heads: bool = False,
    lit: bool = True,
) -> None:
    shadow = sheet_cache.clip("effects", "shadow").still
    for actor in actors:
        turn = (age - actor.late) / actor.ticks % 1
        coming_back = actor.returns and turn > 0.5
        gone = 1 - abs(1 - 2 * turn) if actor.returns else turn
        x, y = floor[0] + actor.x + actor.travels * gone, floor[1] + actor.y
        clip = sheet_cache.clip(actor.sheet, actor.clip)
        if clip.stride:
            drawing = clip.at(abs(actor.travels) * turn * (1 + actor.returns) / clip.stride % 1)
        else:
            drawing = clip.looped(age - actor.late) if clip.ticks else clip.at(turn)
        if "head" in drawing.marks:
            shadow.draw(canvas, x, floor[1] if actor.hops else y)
        drawing = big_headed(drawing) if big_heads else drawing
        drawing = variant(drawing, LEFT if actor.facing_left != coming_back else RIGHT)
        place = x, y - actor.hops * sin(pi * turn)
        draw_scaled(canvas, drawing, place, tint=None if lit else IN_SHADOW)
