"""Dr. X's teleport, made by scrambling the finished pictures of his beam attack."""

from dataclasses import replace
from random import Random

import numpy as np

from tools.art.ink.color import channels
from tools.art.ink.palette import TOXIC
from tools.art.ink.picture import Picture
from tools.art.sheet import Reel

SCAN_LINE = 7
"""The height of each of the bands that he is put together from."""


def blinking(beam: Reel) -> Reel:
    """He breaks up, is elsewhere on contact, and spends the recovery re-forming and firing."""
    _, gathering, *firing = beam.pictures
    fading = [_scrambled(gathering, amount) for amount in (0.25, 0.6, 1)]
    head = {"head": gathering.marks["head"]}
    gone = replace(fading[-1], marks=head | {"strike": gathering.marks["glint"]})
    arriving = [fading[1], fading[0], gathering, *firing]
    unmarked = [replace(each, marks={"head": each.marks["head"]}) for each in arriving]
    return Reel([*beam.pictures[:2], *fading, gone, *unmarked])


def _scrambled(picture: Picture, amount: float) -> Picture:
    """Torn into green bands, like a picture on a bad cable."""
    chance, reach, density = Random(1), round(36 * amount), int(picture.density)
    pixels = np.pad(picture.pixels, ((0, 0), (reach * density,) * 2, (0, 0)))
    pixels[..., :3] = pixels[..., :3] * (1 - 0.8 * amount) + np.multiply(
        channels(TOXIC.base), 0.8 * amount
    )
    for top in range(0, len(pixels), SCAN_LINE * density):
        band = pixels[top : top + SCAN_LINE * density]
        band[:] = np.roll(band, chance.randint(-reach, reach) * density, axis=1)
        band[: round(SCAN_LINE * 0.6 * amount) * density] = 0
    return replace(picture, pixels=pixels, origin=(picture.origin[0] + reach, picture.origin[1]))
