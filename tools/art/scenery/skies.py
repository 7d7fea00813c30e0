"""Stars, clouds and distant skylines."""

import math

import numpy as np

from tools.art.ink.color import WHITE, Color
from tools.art.ink.geometry import ellipse, rectangle, shifted, star, union
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.foliage import clump


def stars(easel: Easel, lowest: float, count: int) -> None:
    """Stars that fade out toward `lowest`."""
    for _ in range(count):
        x, y = easel.between(0, SCREEN_WIDTH), easel.between(0, lowest)
        easel.fill(ellipse(x, y, easel.between(0.4, 1)), WHITE, 0.85 - 0.75 * y / lowest)


def twinkle(easel: Easel, progress: float) -> None:
    size = 1.6 + 3 * math.sin(progress * math.pi) ** 6
    easel.fill(star(0, 0, size, 0.8, tips=4), "#fff0e0", 0.85)


def cloud(easel: Easel, reach: float, body: Color, underside: Color) -> None:
    """A long evening cloud about the origin, lit from below."""
    puffs = []
    for along in np.linspace(-0.75, 0.75, 10):
        middle = 1 - abs(along)
        lift = middle * reach * easel.between(0.03, 0.09)
        height = reach * (0.03 + middle * easel.between(0.03, 0.08))
        puffs.append(ellipse(along * reach, -lift, reach * easel.between(0.13, 0.24), height))
    outline = union(ellipse(0, 0, reach * 1.25, reach * 0.035), *puffs)
    easel.fill(outline, body)
    easel.rim_light(outline, underside, (easel.between(-1.5, 1.5), -reach * 0.03))
    wisp = easel.between(-0.9, -0.3) * reach
    easel.brush([(wisp, reach * 0.08), (wisp + reach * 1.3, reach * 0.08)], 2.5, underside, 0.7)


def cumulus(easel: Easel, reach: float, body: Color, underside: Color) -> None:
    """A heaped cloud on the origin, lit from the upper right."""
    with easel.inside(rectangle(-reach * 2, -reach, reach * 4, reach)):
        for spread, lift, count in ((0.3, 0.2, 3), (0.62, 0.08, 5), (0.95, 0, 8)):
            for along in np.linspace(-spread, spread, count):
                size = reach * easel.between(0.13, 0.2) * (1.15 - 0.6 * abs(along))
                x, y = along * reach, -lift * reach * easel.between(0.8, 1.15)
                puff = clump(easel, x, y, size * 1.3, 0.7, size * 0.9)
                easel.fill(puff, underside)
                with easel.inside(puff), easel.outside(shifted(puff, (-size * 0.3, size * 0.42))):
                    easel.fill(puff, body)
    easel.brush([(-reach * 1.28, 0), (reach * 1.28, 0)], 5, underside)
    easel.brush([(-reach * 0.3, 7), (reach * 1.1, 7)], 2.5, body, 0.8)


def skyline(easel: Easel, width: float, horizon: float, foot: float, color: Color) -> None:
    """City blocks from 0 to `width`, tallest in the middle and solid from `horizon` to `foot`."""
    easel.box(-3, horizon, width + 6, foot - horizon, color, edge=0)
    x = 0.0
    while x < width:
        across = easel.between(14, 32)
        top = horizon - easel.between(14, 54) * (0.35 + 0.75 * math.sin(math.pi * x / width))
        easel.box(x, top, across, horizon - top + 1, color, edge=0)
        if easel.random.random() < 0.4:
            easel.box(x + across / 4, top - 5, across / 2, 6, color, edge=0)
            easel.line((x + across / 2, top), (x + across / 2, top - 14), 1, color)
        for _ in range(6):
            lamp = rectangle(
                x + easel.between(2, across - 6), easel.between(top + 4, horizon), 1.6, 2
            )
            easel.fill(lamp, "#ffdc9a", 0.8)
        x += across * 0.9
