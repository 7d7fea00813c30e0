"""Turns the light that reaches a fighter into the colours that he is drawn in."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from scottfu.data.media.scenery import Lighting
from scottfu.gfx.colors import WHITE, Color, from_hex
from scottfu.gfx.lighting import Shading

LEVELS = 24
"""Steps from no light to full: too fine to see, and few enough that each shading is kept."""
FLAT_LEVELS = 3

_LEAST_AMBIENT = 170
"""In any channel, whatever the setting asks for, so that nobody is too dark to read."""
_UNLIT_SIDE = 0.94
_WRAP = 0.3
"""The share of a light that gets round to the far side."""
_LAMP_HUE = 0.3
_THINGS = 0.76
"""Props and terrain are darker than the fighters, so that they stay behind them."""
_RESTING_RIM, _COOL_RIM, _WARM_RIM = 0.45, 0.6, 0.75
_SHARED_RIM = 0.45
_WARMS_BY = 2.5
"""A rim turns quickly from cool to warm, because halfway it is grey."""
_FAINTEST_RIM = 0.1


@dataclass(frozen=True, eq=False)
class Standing:
    """How a fighter's part in the fight changes the light on him."""

    lift: float = 0
    """How far toward white it is brought."""
    tint: Color = WHITE
    foot: float = 0.86
    """The share of it that reaches his feet."""
    rimmed: bool = True
    rim: Color | None = None
    """Outlines him, whatever the light."""
    glare: float = 0.34
    """The most that a blow nearby adds to his colours."""
    flat_levels: int = 1


HERO = Standing(lift=0.8, foot=0.95, glare=0.14, flat_levels=0)
FIGHTING = Standing(lift=0.35, flat_levels=FLAT_LEVELS)
WAITING = Standing(tint=(220, 214, 232), rimmed=False)
RILED = Standing(lift=0.6, tint=(255, 242, 238), rim=(255, 36, 48))
UNSHADED = Shading(((*WHITE, 255), (*WHITE, 255), (*WHITE, 255), (*WHITE, 255)), WHITE)
"""For high contrast, in which everyone has his own colours."""


class Exposure(NamedTuple):
    """The light that reaches one place from each side, in `LEVELS`."""

    left: int = 0
    right: int = 0
    color: Color = WHITE
    """The strongest light's."""
    flat: int = 0
    """Of `FLAT_LEVELS`. Only steady lights count toward it."""
    glare: int = 0
    """From a blow nearby, and negative if that is on the left."""


class Palette:
    """A setting's colours for its fighters, and for the things that stand among them."""

    def __init__(self, lighting: Lighting) -> None:
        red, green, blue = (max(_LEAST_AMBIENT, each) for each in from_hex(lighting.ambient))
        self.ambient = red, green, blue
        self._cool, self._warm = from_hex(lighting.cool_rim), from_hex(lighting.warm_rim)
        self.things = _dimmed(self.ambient, _THINGS) if self.ambient != WHITE else None
        self.shading = lru_cache(maxsize=2048)(self._shading)

    def _shading(self, exposure: Exposure, standing: Standing) -> Shading:
        left, right = exposure.left / LEVELS, exposure.right / LEVELS
        lamp = _toward(WHITE, exposure.color, _LAMP_HUE)
        on_left = self._side(lamp, left, right, standing)
        on_right = self._side(lamp, right, left, standing)
        feet = _dimmed(on_right, standing.foot), _dimmed(on_left, standing.foot)
        warm = _toward(self._warm, exposure.color, 0.5)
        # Out of all light, the sky's is still on his left.
        cool_left = _RESTING_RIM + (_COOL_RIM - _RESTING_RIM) * right
        glare = None
        if exposure.glare:
            near = (*_dimmed(exposure.color, standing.glare * abs(exposure.glare) / LEVELS), 0)
            far = (0, 0, 0, 0)
            glare = (near, far, far, near) if exposure.glare < 0 else (far, near, near, far)
        left_rim = right_rim = standing.rim
        if standing.rimmed and not standing.rim:
            left_rim = self._rim(warm, left, right, cool_left)
            right_rim = self._rim(warm, right, left, _COOL_RIM * left)
        return Shading(
            ((*on_left, 255), (*on_right, 255), (*feet[0], 255), (*feet[1], 255)),
            _toward(on_left, on_right, 0.5),
            self._flat(exposure.flat, standing),
            left_rim,
            right_rim,
            glare,
        )

    def _side(self, lamp: Color, near: float, far: float, standing: Standing) -> Color:
        # A light on his other side makes this one look darker.
        shade = _dimmed(self.ambient, 1 - (1 - _UNLIT_SIDE) * far)
        return _adjusted(_toward(shade, lamp, min(1, near + _WRAP * far)), standing)

    def _flat(self, level: int, standing: Standing) -> Color | None:
        if not standing.flat_levels:
            return None
        lit = min(level, standing.flat_levels - 1) / (FLAT_LEVELS - 1)
        lamp = _toward(WHITE, self._warm, _LAMP_HUE)
        flat = _adjusted(_toward(self.ambient, lamp, lit), standing)
        return None if flat == WHITE else flat

    def _rim(self, warm: Color, lit: float, far: float, cool: float) -> Color | None:
        # Two full rims would make an outline.
        strength = (cool + (_WARM_RIM - cool) * lit) * (1 - _SHARED_RIM * min(lit, far))
        if strength < _FAINTEST_RIM:
            return None
        warmth = max(0, min(1, _WARMS_BY * lit - far))
        return _dimmed(_toward(self._cool, warm, warmth), strength)


def _adjusted(color: Color, standing: Standing) -> Color:
    return _times(_toward(color, WHITE, standing.lift), standing.tint)


def _toward(first: Color, second: Color, share: float) -> Color:
    (a, b, c), (x, y, z) = first, second
    return int(a + (x - a) * share), int(b + (y - b) * share), int(c + (z - c) * share)


def _times(first: Color, second: Color) -> Color:
    return first[0] * second[0] // 255, first[1] * second[1] // 255, first[2] * second[2] // 255


def _dimmed(color: Color, share: float) -> Color:
    return int(color[0] * share), int(color[1] * share), int(color[2] * share)
