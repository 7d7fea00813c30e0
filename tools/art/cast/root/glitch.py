"""How Root comes apart when he logs out."""

from dataclasses import replace

import numpy as np

from tools.art.cast.root.cables import GLOW
from tools.art.ink.color import channels
from tools.art.ink.picture import Picture

_BAND = 5
_FARTHEST_SLIP = 26


def dissolved(picture: Picture, share: float) -> Picture:
    """Bands slip sideways and take the colour of his glasses, and `share` of them go."""
    random = np.random.default_rng(0)
    height, reach = round(_BAND * picture.density), round(_FARTHEST_SLIP * picture.density)
    pixels = np.pad(picture.pixels, ((0, 0), (reach, reach), (0, 0)))
    for top in range(0, len(pixels), height):
        band, luck, slip = pixels[top : top + height], random.random(), random.uniform(-1, 1)
        band[:] = np.roll(band, round(slip * share * reach), axis=1)
        if luck < share * 0.8:
            band[:] = 0
        elif luck < share * 1.4:
            band[..., :3] = channels(GLOW.base)
    x, y = picture.origin
    return replace(picture, pixels=pixels, origin=(x + _FARTHEST_SLIP, y))
