"""A setting's light as a whole: how dark, pale and hazy its layers are at each depth."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scottfu.data.media.scenery import Lighting
from tools.art.ink.color import WHITE, Color, channels

Levels = NDArray[np.float32]
"""Colours or opacities from 0 to 1, with the channels last."""

LUMA = np.array((0.3, 0.59, 0.11), np.float32)
_FRONT, _FRONT_GAIN = 1.3, 0.7
"""What passes before the fighters is darker still: this much so, by this depth."""
_LIGHTS_THROUGH_HAZE = 0.5
"""The share of the haze that a light is not dimmed by."""


def levels(color: Color) -> Levels:
    return np.array(channels(color), np.float32) / np.float32(255)


class Mood(NamedTuple):
    """Depth is a layer's parallax: 0 at the sky, and 1 where the fighters are."""

    near: Color = WHITE
    """Multiplies whatever is not lit, at the fighters' depth."""
    far: Color = WHITE
    """The same, at the sky."""
    haze: Color = WHITE
    mist: float = 0
    """How far, from 0 to 1, the farthest things are mixed toward `haze`."""
    saturation: float = 1
    """Of near things. Below 1, the fighters have the strongest colours in view."""
    lighting: Lighting = Lighting()

    def shade(self, matte: Levels, emitted: Levels | float, depth: float) -> Levels:
        """What is seen, at `depth`, of a surface and the light that it gives off."""
        nearness = min(1, max(0, depth))
        gain = levels(self.far) + (levels(self.near) - levels(self.far)) * np.float32(nearness)
        gain *= np.interp(depth, (1, _FRONT), (1, _FRONT_GAIN))
        grey = (matte @ LUMA)[..., None]
        paled = matte + (grey - matte) * ((1 - self.saturation) * nearness)
        mist = self.mist * (1 - nearness) ** 1.5
        unlit = paled * (gain * (1 - mist)) + levels(self.haze) * mist
        light = emitted * (1 - mist * (1 - _LIGHTS_THROUGH_HAZE))
        # Screened, so that a bright light keeps its hue and does not burn out.
        seen: Levels = np.clip(unlit + light - unlit * light, 0, 1)
        return seen

    def color(self, color: Color, depth: float) -> Color:
        """What is seen of one flat colour."""
        return "#" + bytes(round(each * 255) for each in self.shade(levels(color), 0, depth)).hex()
