"""Stores scenery as lossy WebP, spending bytes only where the eye would miss them.

WebP keeps alpha exactly, and spends as much on a colour that barely shows as on a solid one. It
also smooths faint detail away first, which shows in a dark wall and not in a busy tree.
"""

import numpy as np
import webp
from PIL import Image
from scipy.ndimage import maximum_filter, minimum_filter, uniform_filter

from tools.art.ink.picture import Pixels

BUSYNESS, QUALITIES = (0.5, 1.5, 4, 10), (88, 83, 77, 68)
"""The quality for a drawing whose brightness changes by so many levels a pixel, on average."""
ALPHA_RANGES, ALPHA_STEPS = (6, 16, 64), (1, 3, 15, 51)
"""The steps in which alpha is kept, where neighbours differ by less than each range, or by more."""
FAINT_ALPHA, FAINT_BLUR = 48, 5
"""A pixel with less alpha takes on the colour of a square of this many pixels around it."""
EFFORT = 5
"""The next saves 3% more, and takes twenty times as long."""


def lossy_webp(drawing: Pixels) -> bytes:
    quality = np.interp(_busyness(drawing), BUSYNESS, QUALITIES)
    if drawing[..., 3].min() < 255:
        drawing = np.dstack((_calmed_colors(drawing), _stepped_alpha(drawing)))
    config = webp.WebPConfig.new(quality=round(quality), method=EFFORT)
    # Pillow cannot ask for this, and the usual filter smears a faint straight edge.
    config.ptr.autofilter = True
    file = webp.WebPPicture.from_pil(Image.fromarray(drawing)).encode(config)
    return bytes(file.buffer())


def _busyness(drawing: Pixels) -> float:
    light = np.asarray(Image.fromarray(drawing).convert("RGBa").getchannel("G"), np.int16)
    changes = sum(int(np.abs(np.diff(light, axis=axis)).sum()) for axis in (0, 1))
    return changes / max(1, int(np.count_nonzero(drawing[..., 3])))


def _stepped_alpha(drawing: Pixels) -> Pixels:
    """Coarse across an edge, and exact in a glow. Each step divides 255, so solid stays solid."""
    alpha = drawing[..., 3]
    spread = maximum_filter(alpha, 3) - minimum_filter(alpha, 3)
    step = np.array(ALPHA_STEPS, np.int16)[np.digitize(spread, ALPHA_RANGES)]
    stepped: Pixels = ((alpha + step // 2) // step * step).astype(np.uint8)
    return stepped


def _calmed_colors(drawing: Pixels) -> Pixels:
    """A faint pixel's own colour is mostly rounding error, and a clear one's is black."""
    colors, alpha = drawing[..., :3].astype(np.float32), drawing[..., 3:].astype(np.float32)
    around = uniform_filter(np.dstack((colors * alpha, alpha)), FAINT_BLUR, axes=(0, 1))
    usual = around[..., :3] / np.maximum(around[..., 3:], 0.01)
    calmed = usual + (colors - usual) * np.minimum(alpha / FAINT_ALPHA, 1)
    rounded: Pixels = np.clip(calmed + 0.5, 0, 255).astype(np.uint8)
    return rounded
