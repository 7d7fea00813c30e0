"""A low sun: its disc, its rays, and the light that it lays on roofs and treetops."""

from typing import NamedTuple

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix, radial
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.painting import SOFT
from tools.art.scenery.workshop import Draw, Props, Workshop, layer, paint
from tools.art.sheet import Reel

_WHITE_HOT, _YELLOW = "#fffce0", "#ffe858"
_REACH = 1100
"""The sun lights a fighter anywhere on the screen."""
_GLARE = 90
_SPOKES_BEYOND = 80
_RAY_SPACING = 9
"""In degrees."""


class Sunburst(NamedTuple):
    """A glow along the horizon, spokes of light, and the glare round the sun, painted on a sky."""

    glow: Color
    reach: float
    spokes: Color
    glare: Color
    glare_radius: float
    fan: range = range(180, 360, 15)
    """The spokes' headings, in degrees clockwise from the right."""


class Sun(NamedTuple):
    place: tuple[float, float]
    radius: float
    color: Color
    strength: float

    def burst(self, look: Sunburst, easel: Easel) -> None:
        """With its `look` given, this is a `Sky`'s `lights`."""
        easel.glow(self.place, look.reach, look.glow, 0.8, flatten=0.45)
        length = look.reach + _SPOKES_BEYOND
        fade = radial((0, 0), length - 20, (0, look.spokes, 0.4), (1, look.glow, 0))
        for turn in look.fan:
            with easel.at(self.place, turn + easel.between(-4, 4)):
                easel.fill([(0, 0), (length, 0), (length, easel.between(30, 80))], fade, blur=3)
        easel.glow(self.place, look.glare_radius, look.glare, 0.8)

    def disc(self, workshop: Workshop) -> Layer:
        """It goes just after the sky, and shines on the fighters."""

        def draw(easel: Easel) -> None:
            top, bottom = _WHITE_HOT, mix(self.color, _YELLOW, 0.7)
            easel.shine((0, 0), _REACH, self.color, strength=self.strength)
            with easel.lit():
                face = linear((0, -self.radius), (0, self.radius), (0, top), (1, bottom))
                easel.fill(ellipse(0, 0, self.radius), face)

        reach = (self.radius // 3 + 2) * 3
        workshop.piece("sun", draw, Bounds(-reach, -reach, reach, reach))
        return layer("sun", [("sun", *self.place)], 0)

    def rays(
        self, workshop: Workshop, fan: tuple[float, float], length: float, alpha: float
    ) -> Layer:
        """They go in front of what hides the sun. `fan` is in degrees, clockwise from the right."""

        def draw(easel: Easel) -> None:
            pale = mix(self.color, _WHITE_HOT, 0.6)
            fade = radial((0, 0), length, (0, pale, 1), (0.3, self.color, 0.6), (1, self.color, 0))
            for turn in np.arange(*fan, _RAY_SPACING):
                half = length * easel.between(0.015, 0.06)
                with easel.at((0, 0), turn + easel.between(-3, 3)):
                    ray = [(0, 0), (length, -half), (length, half)]
                    easel.fill(ray, fade, alpha * easel.between(0.35, 1), blur=3)
            easel.glow((0, 0), _GLARE, mix(_WHITE_HOT, _YELLOW, 0.3), 0.9, blend="SrcOver")

        bounds = Bounds(-length, -_GLARE, length, length)
        workshop.glow("sun_rays", Reel([paint(draw, bounds, "rays", density=SOFT)]))
        return layer("sun rays", [("sun_rays", *self.place)], 0)

    def catching(self, draw: Draw, shade_line: float, alpha: float, fade: float = 130) -> Draw:
        """The same drawing with the sun on its top, fading out down to `shade_line`."""

        def sunlit(easel: Easel) -> None:
            draw(easel)
            light = linear(
                (0, shade_line - fade), (0, shade_line), (0, self.color), (1, self.color, 0)
            )
            with easel.spilling():
                easel.fill(
                    [(-2000, -300), (2000, -300), (2000, shade_line), (-2000, shade_line)],
                    light,
                    alpha,
                )

        return sunlit

    def on(self, props: Props, shade_line: float, alpha: float) -> Props:
        """`catching`, for each of several props."""
        return {
            name: (self.catching(draw, shade_line, alpha), places)
            for name, (draw, places) in props.items()
        }
