"""Shipping containers, from the side, from the end, and stacked in the distance."""

from collections.abc import Sequence

import numpy as np

from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import rectangle
from tools.art.ink.palette import NIGHT
from tools.art.scenery.easel import Easel, darker
from tools.art.scenery.signs import fitted

LIVERIES = ("#b84438", "#2c7c98", "#c88830", "#3c8460", "#7c5098", "#a8a8a0", "#34589c")
RUST = "#6c3420"
STENCIL = "#f0e8d8"


def side(easel: Easel, x: float, foot: float, size: Sequence[float], color: Color) -> None:
    """Its left edge is at `x`."""
    width, height = size
    top, rail = foot - height, height / 16
    easel.box(x, top, width, height, color, min(1.2, height / 50))
    pitch = max(5, height / 8)
    for rib in np.arange(x + pitch, x + width - pitch, pitch):
        easel.fill(rectangle(rib, top, pitch * 0.34, height), NIGHT, 0.26)
        easel.fill(rectangle(rib + pitch * 0.34, top, pitch * 0.12, height), WHITE, 0.13)
    shade = linear((0, top), (0, foot), (0, NIGHT, 0), (1, NIGHT, 0.34))
    easel.fill(rectangle(x, top, width, height), shade)
    easel.fill(rectangle(x, top, width, rail), mix(color, WHITE, 0.2))
    easel.fill(rectangle(x, foot - rail, width, rail), darker(color, 0.5))
    for post in (x, x + width - rail * 1.3):
        easel.fill(rectangle(post, top, rail * 1.3, height), darker(color, 0.28))
    if height > 60:
        _rust(easel, x, top, width, height)


def labelled(
    easel: Easel, x: float, foot: float, size: Sequence[float], color: Color, words: str
) -> None:
    side(easel, x, foot, size, color)
    width, height = size
    letters = fitted(words, (x + width / 2, foot - height * 0.58), height / 4.2, width * 0.78)
    easel.fill(letters, STENCIL, 0.8)


def end(easel: Easel, x: float, foot: float, height: float, color: Color) -> None:
    """Its doors, which are as wide as they are tall."""
    top = foot - height
    easel.box(x, top, height, height, darker(color, 0.25))
    for door in (0.06, 0.51):
        easel.box(x + door * height, top + height * 0.07, height * 0.43, height * 0.86, color, 0.8)
    for bar in x + np.array((0.2, 0.4, 0.6, 0.8)) * height:
        easel.line((bar, top + 3), (bar, foot - 3), height / 50, "#c8c8c0")
        easel.line((bar, foot - height * 0.36), (bar + height / 11, foot - height * 0.36), 1.6)
    _rust(easel, x, top, height, height)


def stacks(
    easel: Easel, width: int, foot: float, size: Sequence[int], tiers: tuple[int, int]
) -> None:
    """A tile's worth of piles, each of between so many `tiers`."""
    for x in range(0, width, size[0] + 2):
        for tier in range(easel.random.randint(*tiers)):
            side(easel, x, foot - tier * size[1], size, easel.random.choice(LIVERIES))


def _rust(easel: Easel, x: float, top: float, width: float, height: float) -> None:
    for _ in range(round(width / 36)):
        at = x + easel.between(6, width - 6)
        drip = [(at, top + 2), (at, top + height * easel.between(0.15, 0.6))]
        easel.brush(drip, easel.between(2, 6), RUST, 0.4, ends=(1, 0))
