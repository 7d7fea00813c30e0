"""Polished marble in two greens, with a purple runner down the middle."""

from itertools import pairwise

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.workshop import Workshop
from tools.art.settings.atrium.regalia import BRASS, BRASS_LIGHT, BRASS_SHADOW, badge

FLOOR_TOP = 420
_TILE, _SLAB = 720, 60
_COURSES = (FLOOR_TOP, 429, 441, 456, 475, 498, 524, 556)
_RUNNER = (462, 510)
_ROPE_SPAN = 300


def _floor(easel: Easel) -> None:
    ground.band(easel, FLOOR_TOP, SCREEN_HEIGHT, "#1c4844", "#1c5048")
    top, foot = _RUNNER
    with easel.wrapped(_TILE):
        for row, (far, near) in enumerate(pairwise(_COURSES)):
            back, front = ((y - FLOOR_TOP) * ground.SLANT for y in (far, near))
            for x in range(row % 2 * _SLAB, _TILE, 2 * _SLAB):
                slab = [(x - back, far), (x + _SLAB - back, far)]
                slab += [(x + _SLAB - front, near), (x - front, near)]
                easel.fill(slab, easel.varied("#4c8c74", 0.14, "#d8f0c0"))
        shine = linear((0, FLOOR_TOP), (0, top), (0, BRASS_LIGHT, 0.35), (1, BRASS_LIGHT, 0))
        for x in range(40, _TILE, 144):
            easel.fill(rectangle(x, FLOOR_TOP, easel.between(10, 34), 44), shine, blur=3)
    easel.fill(rectangle(-9, top - 1, _TILE + 18, foot - top + 4), INK, 0.5)
    ground.band(easel, top, foot, "#6c3078", "#54246c")
    for y, width in ((top + 3, 2), (top + 7, 0.7), (foot - 8, 0.9), (foot - 3, 2.6)):
        easel.line((-9, y), (_TILE + 9, y), width, BRASS)
    for x in range(60, _TILE, 120):
        easel.fill(badge((x, 486), 26, 0.36), BRASS, 0.35)
    with easel.wrapped(_TILE):
        ground.grit(easel, Bounds(0, top + 8, _TILE, foot - 8), 500, ("#b060b0", INK))
    easel.wash(linear((0, FLOOR_TOP), (0, 440), (0, INK, 0.45), (1, INK, 0)))
    ground.vignette(easel)


def floor(workshop: Workshop) -> Layer:
    return workshop.strip("floor", _floor, Bounds(0, FLOOR_TOP, _TILE, SCREEN_HEIGHT), 1)


def _rope(easel: Easel) -> None:
    with easel.wrapped(_ROPE_SPAN):
        swag = f"M0,528 Q{_ROPE_SPAN / 2},556 {_ROPE_SPAN},528"
        for width, color in ((8, INK), (5.5, "#701c38")):
            easel.stroke(swag, width, color, closed=False)
    for x in (0, _ROPE_SPAN):
        easel.box(x - 5, 520, 10, 30, BRASS_SHADOW)
        easel.block(ellipse(x, 517, 8), BRASS_SHADOW)
        easel.rim_light(ellipse(x, 517, 8), BRASS_LIGHT, (-1.5, 2))


def velvet_rope(workshop: Workshop) -> Layer:
    return workshop.strip("rope", _rope, Bounds(0, 507, _ROPE_SPAN, SCREEN_HEIGHT), 1.25)
