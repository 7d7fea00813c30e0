"""What is done to each of his drawings: a second outline beside it, and now and then a tear."""

from dataclasses import replace

import numpy as np

from tools.art.cast.double.figure import DOUBLE
from tools.art.cast.double.head import CYAN, MAGENTA
from tools.art.ink.color import channels
from tools.art.ink.picture import Picture
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import reel_of, sprite
from tools.art.sheet import Reel

_GHOST = 5
_BAND, _FARTHEST_SLIP = 11, 44
_SOLID = 240


def reel(poses: list[Pose], ticks: int = 0, stride: int = 0) -> Reel:
    return reel_of(lambda pose: _doubled(sprite(DOUBLE, pose)), poses, ticks, stride)


def torn(picture: Picture, share: float) -> Picture:
    """Bands slip sideways. The greater the `share`, the more are flat colour, or missing."""
    random = np.random.default_rng(round(share * 100))
    height, reach = round(_BAND * picture.density), round(_FARTHEST_SLIP * picture.density)
    pixels = np.pad(picture.pixels, ((0, 0), (reach, reach), (0, 0)))
    for top in range(0, len(pixels), height):
        band, luck = pixels[top : top + height], random.random()
        band[:] = np.roll(band, round(random.uniform(-1, 1) * share * reach), axis=1)
        if luck < share**2 * 0.7:
            band[:] = 0
        elif luck < share:
            band[..., :3] = channels(CYAN.base if top // height % 2 else MAGENTA.base)
    x, y = picture.origin
    return replace(picture, pixels=pixels, origin=(x + _FARTHEST_SLIP, y))


def _doubled(picture: Picture) -> Picture:
    """Over his own silhouette, a little behind him."""
    reach = round(_GHOST * picture.density)
    pixels = np.pad(picture.pixels, ((0, 0), (reach, 0), (0, 0)))
    ghost = np.roll(pixels[..., 3], -reach, axis=1) > _SOLID
    cover = pixels[ghost, 3:] / 255
    pixels[ghost, :3] = pixels[ghost, :3] * cover + np.array(channels(CYAN.base)) * (1 - cover)
    pixels[ghost, 3] = 255
    x, y = picture.origin
    return replace(picture, pixels=pixels, origin=(x + _GHOST, y))
