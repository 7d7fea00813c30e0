"""Turns a drawing from the Neighborhood into a memory of it."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_gradient_magnitude

from tools.art.ink.color import Color, channels, mix
from tools.art.ink.geometry import Points, points, rectangle
from tools.art.ink.picture import Bounds, Picture
from tools.art.scenery.easel import SCALE, Easel
from tools.art.scenery.mood import LUMA, Mood
from tools.art.scenery.workshop import Draw, paint
from tools.art.settings.cyberspace.wire import VOID, checkered

PHOSPHOR = "#40f0a8"

_FAINTEST_EDGE, _FULL_EDGE = 5, 15
"""Changes of brightness, in levels to a pixel."""
_BLOCK = 18


def remembered(
    easel: Easel, draw: Draw, bounds: Bounds, lost_from: float, color: Color = PHOSPHOR
) -> None:
    """To the right of about `lost_from` only its edges are left, and a few bands have slipped."""
    whole = paint(draw, bounds, "memory").under(Mood(), 0)
    outline, lost = _traced(whole, color), _ragged(easel, bounds, lost_from)
    with easel.outside(lost):
        whole.paste(easel, scale=1 / SCALE)
    with easel.lit(), easel.inside(lost):
        outline.paste(easel, scale=1 / SCALE)
    if not bounds.left < lost_from < bounds.right:
        return
    top = -whole.origin[1] / SCALE
    for index in range(4):
        y = top + whole.size[1] / SCALE * (index + easel.between(0.5, 1)) / 4.6
        with easel.lit(), easel.inside(rectangle(lost_from - 50, y, 130, easel.between(4, 9))):
            whole.paste(easel, (easel.between(12, 34), 0), 1 / SCALE, 0.8)
    with easel.lit():
        y = top + whole.size[1] / SCALE * 0.45
        checkered(
            easel, rectangle(lost_from - _BLOCK, y, 2 * _BLOCK, _BLOCK * 1.5), _BLOCK / 2, "#a82098"
        )


def _traced(picture: Picture, color: Color) -> Picture:
    """A dark shape with a line wherever the picture changes."""
    alpha = picture.pixels[..., 3]
    brightness = (picture.pixels[..., :3] @ LUMA + 90) * (alpha / 255)
    change = gaussian_gradient_magnitude(brightness, 1)
    line = np.clip((change - _FAINTEST_EDGE) / (_FULL_EDGE - _FAINTEST_EDGE), 0, 1)[..., None]
    dark, lit = (np.array(channels(each)) for each in (mix(VOID, color, 0.07), color))
    pixels = np.dstack((dark + (lit - dark) * line * 0.8, np.maximum(alpha, line[..., 0] * 255)))
    return replace(picture, pixels=pixels.astype(np.uint8))


def _ragged(easel: Easel, bounds: Bounds, x: float) -> Points:
    edge = []
    for y in np.arange(bounds.top, bounds.bottom, _BLOCK):
        across = x + _BLOCK * easel.random.randint(-2, 2)
        edge += [(across, y), (across, y + _BLOCK)]
    beyond = max(x, bounds.right) + 3 * _BLOCK
    return points([*edge, (beyond, edge[-1][1]), (beyond, bounds.top)])
