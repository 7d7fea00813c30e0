"""Renders a piece with its own light kept apart, so that a `Mood` can darken all the rest."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from tools.art.ink.geometry import Point
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, Pixels, render
from tools.art.scenery.easel import SCALE, Easel, Wash
from tools.art.scenery.mood import Levels, Mood

SHARP, PLAIN, SOFT = 1.5, 1.0, 0.5
"""Pixels to one of the canvas's: for most things, for rain and skies, and for glows."""

_GLOWS_FROM, _GLOWS_FULLY = 0.3, 0.8
"""How bright a lit part is when it starts to glow, and when it does so fully."""
_HALO, _HALO_BLUR, _HALO_ROOM = 1.0, 8, 20
"""The glow in the air round a lit part: its strength, and its blur and reach in pixels."""
_FAINTEST_HALO = 0.02
"""Less is cut off, because translucent pixels are slow to draw."""
_CAST, _CAST_BLUR = 2.2, 30
"""The light that a lit part casts on the rest of its piece."""
_SPILL = 1.8
"""How many times its own colour a surface shows under a full `Easel.spill`."""
_BLUR_BLOCK = 4
"""Blurs are worked out on squares of this many pixels."""


@dataclass(frozen=True, eq=False)
class Painting(Picture):
    """Its `pixels` have three more channels: the red, green and blue that each gives off."""

    def under(self, mood: Mood, depth: float) -> Picture:
        """As it looks at `depth`."""
        shown = self.pixels[..., 3] > 0
        values = _levels(self.pixels[shown])
        pixels = self.pixels[..., :4].copy()
        pixels[shown, :3] = _bytes(mood.shade(values[:, :3], values[:, 4:], depth))
        return Picture(pixels, self.origin, density=self.density)

    def trimmed(self) -> "Painting":
        trimmed = super().trimmed()
        return replace(self, pixels=trimmed.pixels.copy(), origin=trimmed.origin)

    def paste(self, pen: Pen, place: Point = (0, 0), scale: float = 1, alpha: float = 1) -> None:
        self.under(Mood(), 0).paste(pen, place, scale, alpha)


def develop(
    draw: Callable[[Easel], object],
    bounds: Bounds,
    seed: str,
    wash: Wash,
    density: float,
    oversample: int,
) -> tuple[Painting, Easel]:
    """A trimmed painting, and the easel with what was attached to it."""
    easels: list[Easel] = []

    def by_day(pen: Pen) -> None:
        easels.append(Easel(pen.canvas, seed))
        draw(easels[0])
        easels[0].nightfall(wash)

    whole = render(by_day, bounds, SCALE, oversample, density)
    (easel,), day = easels, whole.trimmed()
    if not easel.has_lights:
        pixels = np.pad(day.pixels, ((0, 0), (0, 0), (0, 3)))
        return Painting(pixels, day.origin, density=density), easel

    left, top = (-each / SCALE for each in day.origin)
    area = Bounds(left, top, left + day.size[0] / SCALE, top + day.size[1] / SCALE)
    outline = replace(day, pixels=day.pixels * np.array((0, 0, 0, 1), np.uint8))

    def in_the_dark(pen: Pen) -> None:
        outline.paste(pen, scale=1 / SCALE)
        easel.draw_lights(pen)

    dark, spilt = (
        render(each, area, SCALE, 1, density).pixels for each in (in_the_dark, easel.draw_spills)
    )
    # A side on which the drawing fills its bounds meets another tile, and gets no halo.
    alpha, room = whole.pixels[..., 3], round(_HALO_ROOM * density)
    above, below, before, after = (
        0 if edge.any() else room for edge in (alpha[0], alpha[-1], alpha[:, 0], alpha[:, -1])
    )
    layers = (
        np.pad(each, ((above, below), (before, after), (0, 0)))
        for each in (day.pixels, dark, spilt)
    )
    pixels = _glowing(*layers, density=density, tiled=not before and not after)
    origin = day.origin[0] + round(before / density), day.origin[1] + round(above / density)
    return Painting(pixels, origin, density=density).trimmed(), easel


def thinned(picture: Picture, density: float) -> Picture:
    """With no more pixels than `density` gives."""
    if picture.density <= density:
        return picture
    width, height = (round(each * density) for each in picture.size)
    image = Image.fromarray(picture.pixels).resize((width, height), Image.Resampling.HAMMING)
    return replace(picture, pixels=np.array(image), density=density)


def _glowing(*layers: Pixels, density: float, tiled: bool) -> Pixels:
    """A painting's pixels, from the drawing by day, its lit parts alone, and its spills."""
    day, dark, spilt = layers
    alpha, lit = _levels(day[..., 3:]), _premultiplied(dark)
    matte = np.maximum(_premultiplied(day) - lit, 0)
    peak = _brightest(lit)
    bright = lit * np.clip((peak - _GLOWS_FROM) / (_GLOWS_FULLY - _GLOWS_FROM), 0, 1)
    halo, cast = (
        _blurred(bright, each * density, tiled=tiled) for each in (_HALO_BLUR, _CAST_BLUR)
    )
    halo = np.maximum(halo * _HALO - bright - _FAINTEST_HALO, 0) * (1 - peak)
    emitted = lit + halo + matte * (cast * _CAST + _premultiplied(spilt) * _SPILL)
    alpha += (1 - alpha) * _brightest(halo)
    cover = np.maximum(alpha, 1e-3)
    emitted /= cover
    # Half of any excess whitens the light, and half is scaled away to keep its hue.
    emitted /= np.sqrt(np.maximum(_brightest(emitted), 1))
    return np.concatenate((_bytes(matte / cover), _bytes(alpha), _bytes(emitted)), axis=2)


def _blurred(light: Levels, blur: float, *, tiled: bool) -> Levels:
    image = Image.fromarray(_bytes(light))
    small = np.asarray(image.reduce(_BLUR_BLOCK), np.float32)
    edges = ("constant", "wrap" if tiled else "constant")
    small = gaussian_filter(small, blur / _BLUR_BLOCK, mode=edges, axes=(0, 1)).round()
    # A column more at each side, so that a tile's two ends are enlarged to meet.
    wider = np.pad(small, ((0, 0), (1, 1), (0, 0)), "wrap" if tiled else "edge").astype(np.uint8)
    area = (1, 0, 1 + image.width / _BLUR_BLOCK, image.height / _BLUR_BLOCK)
    enlarged = Image.fromarray(wider).resize(image.size, Image.Resampling.BILINEAR, area)
    return _levels(np.asarray(enlarged))


def _brightest(light: Levels) -> Levels:
    peak: Levels = np.maximum(np.maximum(light[..., :1], light[..., 1:2]), light[..., 2:3])
    return peak


def _premultiplied(pixels: Pixels) -> Levels:
    return _levels(pixels[..., :3]) * _levels(pixels[..., 3:])


def _levels(pixels: Pixels) -> Levels:
    return pixels * np.float32(1 / 255)


def _bytes(values: Levels) -> Pixels:
    return (np.clip(values, 0, 1) * 255 + 0.5).astype(np.uint8)
