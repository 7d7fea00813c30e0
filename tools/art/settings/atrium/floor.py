"""Polished marble in two greens, inlaid with brass, in which the chandeliers shine."""

from itertools import pairwise

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, linear
from tools.art.ink.geometry import ellipse, vector
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import pool, streak
from tools.art.scenery.workshop import Workshop
from tools.art.settings.atrium.regalia import BRASS, BRASS_SHADOW, CANDLE, badge

FLOOR_TOP = 420
TILE, CHANDELIER_X = 900, 270
"""A chandelier hangs over each tile, clear of Story's lift shafts, and lights its marble."""
_SLAB = 90
_COURSES = (FLOOR_TOP + 8, 440, 456, 477, 504, 544)
_ROPE_SPAN = 300


def _slabs(easel: Easel) -> None:
    for row, (far, near) in enumerate(pairwise(_COURSES)):
        back, front = ((y - FLOOR_TOP) * ground.SLANT for y in (far, near))
        for x in range(row % 2 * _SLAB, TILE, 2 * _SLAB):
            slab = [(x - back, far), (x + _SLAB - back, far)]
            slab += [(x + _SLAB - front, near), (x - front, near)]
            easel.fill(slab, easel.varied("#2c6858", 0.1, "#d8f0c0"))
            easel.stroke(slab, 0.7, BRASS, 0.55)
    for _ in range(90):
        start = vector(easel.between(0, TILE), easel.between(_COURSES[0], SCREEN_HEIGHT))
        steps = [(easel.between(4, 20), easel.between(-2.5, 2.5)) for _ in range(5)]
        easel.brush(start + np.cumsum(steps, axis=0), 0.9, "#a0e0c0", easel.between(0.06, 0.2))


def _floor(easel: Easel) -> None:
    ground.band(easel, FLOOR_TOP, SCREEN_HEIGHT, "#102c30", "#143434")
    with easel.wrapped(TILE):
        _slabs(easel)
    medallion = ellipse(CHANDELIER_X, 478, 150, 30)
    easel.fill(medallion, "#30143c")
    easel.stroke(medallion, 2, BRASS)
    easel.stroke(ellipse(CHANDELIER_X, 478, 136, 26), 0.8, BRASS)
    easel.fill(badge((CHANDELIER_X, 478), 80, 0.21), BRASS, 0.4)
    easel.line((-9, _COURSES[0]), (TILE + 9, _COURSES[0]), 1.4, BRASS)
    easel.wash(linear((0, FLOOR_TOP), (0, 440), (0, INK, 0.45), (1, INK, 0)))
    ground.vignette(easel)
    with easel.wrapped(TILE):
        pool(easel, CHANDELIER_X, CANDLE, 360, 0.9)
        with easel.lit():
            streak(easel, CHANDELIER_X, (FLOOR_TOP, 570), 60, "#ffa038", 0.5, ripple=0)
            for x in range(-72, 73, 24):
                span = (FLOOR_TOP + 14, 560 - abs(x) * 0.6)
                streak(easel, CHANDELIER_X + x, span, 4, CANDLE, 0.3, ripple=0)


def floor(workshop: Workshop) -> Layer:
    return workshop.strip("floor", _floor, Bounds(0, FLOOR_TOP, TILE, SCREEN_HEIGHT), 1)


def _rope(easel: Easel) -> None:
    with easel.wrapped(_ROPE_SPAN):
        swag = f"M0,528 Q{_ROPE_SPAN / 2},558 {_ROPE_SPAN},528"
        for width, color in ((8, INK), (5.5, "#c02848")):
            easel.stroke(swag, width, color, closed=False)
    for x in (0, _ROPE_SPAN):
        easel.box(x - 5, 524, 10, 30, BRASS_SHADOW)
        easel.block(ellipse(x, 522, 8), BRASS)
        with easel.lit():
            easel.rim_light(ellipse(x, 522, 8), "#a07838", (-1, 2))


def velvet_rope(workshop: Workshop) -> Layer:
    return workshop.strip("rope", _rope, Bounds(0, 507, _ROPE_SPAN, SCREEN_HEIGHT), 1.25)
