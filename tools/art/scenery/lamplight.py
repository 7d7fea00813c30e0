"""Light in the air and on the floor: halos, beams, pools and long reflections."""

import math
from typing import NamedTuple

import numpy as np

from tools.art.ink.color import WHITE, Color, linear, mix, radial
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel

FEET = 486
"""Where the fighters stand."""

_HALO_FALLOFF = ((0, 1), (0.12, 0.92), (0.24, 0.6), (0.44, 0.26), (0.7, 0.07), (1, 0))
_RAYS = 9


class Halo(NamedTuple):
    """The glow round a lamp at the origin."""

    color: Color
    radius: float
    alpha: float = 0.8
    flare: bool = False
    """Whether a line of glare runs across it."""

    @property
    def bounds(self) -> Bounds:
        return Bounds(-self.radius, -self.radius, self.radius, self.radius)

    def draw(self, easel: Easel) -> None:
        stops = (
            (at, mix(self.color, WHITE, share**3), self.alpha * share)
            for at, share in _HALO_FALLOFF
        )
        easel.fill(ellipse(0, 0, self.radius), radial((0, 0), self.radius, *stops))
        if self.flare:
            glare = mix(self.color, WHITE, 0.6)
            easel.glow((0, 0), self.radius, glare, self.alpha, flatten=0.05, blend="SrcOver")


class Beam(NamedTuple):
    """A cone of light, shining down from the origin and fading out by `drop`."""

    color: Color
    drop: float
    spread: float
    """Half its width at the bottom."""
    alpha: float = 0.5
    mouth: float = 14
    """Half its width at the top."""
    lean: float = 0
    """How far to the right its bottom is."""

    @property
    def bounds(self) -> Bounds:
        reach = max(self.spread, self.mouth) + 12
        return Bounds(min(0, self.lean) - reach, -12, max(0, self.lean) + reach, self.drop)

    def draw(self, easel: Easel) -> None:
        fade = linear(
            (0, 0),
            (0, self.drop),
            (0, mix(self.color, WHITE, 0.7), 1),
            (0.2, mix(self.color, WHITE, 0.25), 0.7),
            (0.55, self.color, 0.3),
            (1, self.color, 0),
        )

        def wedge(left: float, right: float, share: float, blur: float) -> None:
            top = [(side * self.mouth, 0.0) for side in (left, right)]
            bottom = [(self.lean + side * self.spread, self.drop) for side in (right, left)]
            easel.fill(top + bottom, fade, self.alpha * share, blur=blur)

        wedge(-1, 1, 0.55, 4)
        wedge(-0.6, 0.6, 0.4, 5)
        for middle in np.linspace(-0.8, 0.8, _RAYS):
            half = easel.between(0.02, 0.09)
            wedge(middle - half, middle + half, easel.between(0.1, 0.4), 1.5)


class Pool(NamedTuple):
    """Lamplight on the floor, centred on the origin, with as much reflection as `gloss` gives.

    Attach it to a lamp whose floor repeats at another period. Otherwise `pool` is cheaper.
    """

    color: Color
    radius: float
    alpha: float = 0.3
    gloss: float = 0

    @property
    def bounds(self) -> Bounds:
        return Bounds(-self.radius, -self.radius / 3, self.radius, self.radius / 3)

    def draw(self, easel: Easel) -> None:
        easel.glow((0, 0), self.radius, self.color, self.alpha, flatten=0.33, blend="SrcOver")
        if self.gloss:
            span = (self.bounds.top, self.bounds.bottom)
            streak(easel, 0, span, self.radius / 6, self.color, self.gloss, ripple=0)


def pool(easel: Easel, x: float, color: Color, radius: float = 230, alpha: float = 1) -> None:
    """Lamplight painted into a floor, whose own texture it brings out."""
    easel.spill((x, FEET - 20), radius, color, alpha, flatten=0.36)


def streak(
    easel: Easel,
    x: float,
    span: tuple[float, float],
    reach: float,
    color: Color,
    alpha: float,
    ripple: float = 1,
) -> None:
    """A light drawn out down a floor between two heights: rippled if wet, smooth if polished."""
    top, bottom = span
    middle, half = (top + bottom) / 2, (bottom - top) / 2
    for wide, tint, share in ((1.9, 0, 0.55), (0.7, 0.45, 0.9 - 0.5 * ripple)):
        radius, pale = reach * wide, mix(color, WHITE, tint)
        easel.glow((x, middle), radius, pale, alpha * share, flatten=half / radius, blend="SrcOver")
    if not ripple:
        return
    for y in np.arange(top, min(bottom, SCREEN_HEIGHT), 1.7):
        swell = math.sin(math.pi * (y - top) / (bottom - top)) ** 1.5
        centre = x + easel.between(-0.35, 0.35) * reach
        for wide, tint in ((easel.between(0.5, 1.5), 0), (easel.between(0.1, 0.5), 0.55)):
            line = [(centre - reach * wide, y), (centre + reach * wide, y)]
            share = swell * ripple * easel.between(0.2, 0.8)
            easel.brush(line, 1.5, mix(color, WHITE, tint * swell), alpha * share)
