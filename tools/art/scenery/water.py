"""Reflections, for ponds and wet streets."""

import math

import numpy as np

from tools.art.ink.color import Color
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel, to_pixels
from tools.art.scenery.painting import Painting
from tools.art.scenery.workshop import animate
from tools.art.sheet import Reel

_RIPPLE = 14
"""The farthest that a row of a reflection is pushed sideways, in pixels."""


def reflection(
    painting: Painting,
    waterline: float,
    depth: float,
    strength: float,
    squash: float = 1,
    ripple: float = 1,
) -> Painting:
    """A piece upside down below `waterline`, fading out over `depth`. Polish has no `ripple`.

    It is placed at the same spot as the piece. Register it with `Workshop.veil`.
    """
    level, density = to_pixels(waterline), painting.density
    rows = np.arange(to_pixels(depth))
    columns = ((np.arange(painting.size[0]) + 0.5) * density).astype(int)
    sources = ((level + painting.origin[1] - 0.5 - rows / squash) * density).astype(int)
    padded = np.pad(painting.pixels[:, columns], ((1, 1), (_RIPPLE, _RIPPLE), (0, 0)))
    mirrored = padded[np.clip(sources + 1, 0, len(padded) - 1)]
    for row in rows:
        down = row / len(rows)
        wave = (math.sin(row * 0.9) * 0.6 + math.sin(row * 0.37) * 0.4) * ripple
        mirrored[row] = np.roll(mirrored[row], round(wave * _RIPPLE * (0.15 + 0.6 * down)), axis=0)
        mirrored[row, :, 3] = mirrored[row, :, 3] * strength * (1 - down**2) * (0.88 + 0.12 * wave)
    return Painting(mirrored, (painting.origin[0] + _RIPPLE, -level)).trimmed()


def glitter(color: Color, reach: float, depth: float) -> Reel:
    """The path of a low sun or moon on water, widening downward from the origin."""

    def draw(easel: Easel, progress: float) -> None:
        for y in np.arange(1, depth, 2.5):
            spread = reach * (0.5 + 0.5 * y / depth)
            for _ in range(2):
                swell = math.sin((progress + easel.between(0, 1)) * math.tau)
                x = easel.between(-0.6, 0.6) * spread + swell * 3
                half = spread * easel.between(0.15, 0.4) * (0.6 + 0.4 * swell)
                easel.brush([(x - half, y), (x + half, y)], 1.3 + y / depth, color)

    return Reel(animate(draw, Bounds(-reach - 6, -3, reach + 6, depth + 3), 12), ticks=96)
