"""The last passes over the world's picture: the dark, a bloom and a vignette."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from math import hypot, prod

from pygame._sdl2.video import Renderer, Texture

from scottfu.gfx.colors import Color
from scottfu.gfx.geometry import WIDTH, Vec
from scottfu.platform.desktop.gpu.blends import ADD, MULTIPLY, OVER, REPLACE, SCREEN, SUBTRACT
from scottfu.platform.desktop.gpu.textures import new_target
from scottfu.platform.desktop.software.images import SurfaceImage
from scottfu.platform.desktop.software.pixels import blank

DrawOn = Callable[[Texture], None]
"""Makes a texture the target, with the canvas's clip fitted to it."""

_LIGHT_MAP_SIZE = (640, 360)

_BRIGHT_SIZE, _BLURRED_SIZE = (480, 272), (120, 68)
_THRESHOLD = (150, 150, 150, 255)
"""Only what is brighter than this glows."""
_TAPS = (
    *((1, 1), (-1, 1), (1, -1), (-1, -1)),
    *((4, 1), (-1, 4), (-4, -1), (1, -4)),
    *((4, 5), (-5, 4), (-4, -5), (5, -4)),
    *((8, 0), (0, 8), (-8, 0), (0, -8)),
)
"""Where the blur looks, in pixels of the bright picture."""
_REACH = 8
_TAP_LEVEL = (40, 40, 40)
"""Together they make up for most of what the threshold took."""

_VIGNETTE_SIZE = (64, 36)
_CLEAR_WITHIN = 0.55
"""The share of the way from the middle to a corner that the vignette leaves alone."""


class LightMap:
    """A small picture of how much light reaches each part of the screen."""

    size_in_bytes = 4 * prod(_LIGHT_MAP_SIZE)

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._target = new_target(renderer, _LIGHT_MAP_SIZE)
        self._target.blend_mode = MULTIPLY

    def paint(
        self, draw_on: DrawOn, shade: Color, pool: Texture, circles: Iterable[tuple[Vec, float]]
    ) -> None:
        """Each circle is a centre and a radius on the canvas. It leaves the map as the target."""
        renderer, scale = self._renderer, _LIGHT_MAP_SIZE[0] / WIDTH
        draw_on(self._target)
        renderer.draw_color, pool.blend_mode = shade, ADD
        renderer.fill_rect((0, 0, *_LIGHT_MAP_SIZE))
        for (x, y), radius in circles:
            across = 2 * radius * scale
            pool.draw(None, ((x - radius) * scale, (y - radius) * scale, across, across))
        pool.blend_mode = OVER

    def lay_on(self) -> None:
        self._target.draw()


class Bloom:
    """The bright parts of a picture, blurred. It has only two targets, as each change is slow."""

    size_in_bytes = 4 * (prod(_BRIGHT_SIZE) + prod(_BLURRED_SIZE))

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._bright = new_target(renderer, _BRIGHT_SIZE)
        self._blurred = new_target(renderer, _BLURRED_SIZE)
        self._bright.blend_mode, self._bright.color = ADD, _TAP_LEVEL
        self._blurred.blend_mode = SCREEN
        middle = self._bright.get_rect().inflate(-2 * _REACH, -2 * _REACH)
        margin = _REACH * _BLURRED_SIZE[0] // _BRIGHT_SIZE[0]
        self._taps = [middle.move(tap) for tap in _TAPS]
        self._middle = self._blurred.get_rect().inflate(-2 * margin, -2 * margin)

    def gather(self, draw_on: DrawOn, scene: Texture) -> None:
        """It leaves one of its own textures as the target."""
        renderer = self._renderer
        draw_on(self._bright)
        scene.blend_mode = REPLACE
        scene.draw()
        renderer.draw_blend_mode, renderer.draw_color = SUBTRACT, _THRESHOLD
        renderer.fill_rect((0, 0, *_BRIGHT_SIZE))
        renderer.draw_blend_mode, renderer.draw_color = REPLACE, (0, 0, 0, 0)
        draw_on(self._blurred)
        renderer.fill_rect((0, 0, *_BLURRED_SIZE))
        for tap in self._taps:
            self._bright.draw(tap, self._middle)

    def lay_on(self, strength: float) -> None:
        self._blurred.color = (round(255 * strength),) * 3
        self._blurred.draw()


@cache
def dark_corners() -> SurfaceImage:
    """Black, and clear in the middle. It is to be stretched over the picture."""
    (width, height), surface = _VIGNETTE_SIZE, blank(_VIGNETTE_SIZE)
    for x, y in product(range(width), range(height)):
        out = hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) / hypot(1, 1)
        share = max(0, out - _CLEAR_WITHIN) / (1 - _CLEAR_WITHIN)
        surface.set_at((x, y), (0, 0, 0, round(255 * share * share * (3 - 2 * share))))
    return SurfaceImage(surface)
