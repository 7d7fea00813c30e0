"""The last passes over the world's picture: the dark, a bloom and a vignette."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise, product
from math import hypot

from pygame._sdl2.video import Renderer, Texture

from scottfu.gfx.colors import Color
from scottfu.gfx.geometry import WIDTH, Vec
from scottfu.platform.desktop.gpu.blends import ADD, MULTIPLY, OVER, REPLACE, SCREEN, SUBTRACT
from scottfu.platform.desktop.gpu.textures import new_target
from scottfu.platform.desktop.software.images import SurfaceImage
from scottfu.platform.desktop.software.pixels import blank

_LIGHT_MAP_SIZE = (640, 360)

_SIZES = ((480, 270), (240, 135), (120, 68), (60, 34))
_THRESHOLD = (150, 150, 150, 255)
"""Only what is brighter than this glows."""

_VIGNETTE_SIZE = (64, 36)
_CLEAR_WITHIN = 0.45
"""The share of the way from the middle to a corner that the vignette leaves alone."""


class LightMap:
    """A small picture of how much light reaches each part of the screen."""

    size_in_bytes = 4 * _LIGHT_MAP_SIZE[0] * _LIGHT_MAP_SIZE[1]

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._target = new_target(renderer, _LIGHT_MAP_SIZE)
        self._target.blend_mode = MULTIPLY

    def paint(self, shade: Color, pool: Texture, circles: Iterable[tuple[Vec, float]]) -> None:
        """Each circle is a centre and a radius on the canvas. It leaves the map as the target."""
        renderer, scale = self._renderer, _LIGHT_MAP_SIZE[0] / WIDTH
        renderer.target, renderer.draw_color, pool.blend_mode = self._target, shade, ADD
        renderer.clear()
        for (x, y), radius in circles:
            across = 2 * radius * scale
            pool.draw(None, ((x - radius) * scale, (y - radius) * scale, across, across))
        pool.blend_mode = OVER

    def lay_on(self) -> None:
        self._target.draw()


class Bloom:
    """Halves the bright parts of a picture again and again, and adds the halves back up."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._targets = [new_target(renderer, size) for size in _SIZES]

    @property
    def size_in_bytes(self) -> int:
        return sum(4 * width * height for width, height in _SIZES)

    def add_to(self, scene: Texture, strength: float) -> None:
        renderer, largest = self._renderer, self._targets[0]
        largest.color = (255, 255, 255)
        self._pass(scene, largest, REPLACE)
        renderer.draw_blend_mode, renderer.draw_color = SUBTRACT, _THRESHOLD
        renderer.fill_rect(largest.get_rect())
        renderer.draw_blend_mode = REPLACE
        for larger, smaller in pairwise(self._targets):
            self._pass(larger, smaller, REPLACE)
        for smaller, larger in pairwise(reversed(self._targets)):
            self._pass(smaller, larger, ADD)
        largest.color = (round(255 * strength),) * 3
        self._pass(largest, scene, SCREEN)

    def _pass(self, source: Texture, target: Texture, blend: int) -> None:
        self._renderer.target, source.blend_mode = target, blend
        source.draw()


@cache
def dark_corners() -> SurfaceImage:
    """Black, and clear in the middle. It is to be stretched over the picture."""
    (width, height), surface = _VIGNETTE_SIZE, blank(_VIGNETTE_SIZE)
    for x, y in product(range(width), range(height)):
        out = hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) / hypot(1, 1)
        share = max(0, out - _CLEAR_WITHIN) / (1 - _CLEAR_WITHIN)
        surface.set_at((x, y), (0, 0, 0, round(255 * share * share * (3 - 2 * share))))
    return SurfaceImage(surface)
