"""Images transformed and ready to blit, and the cache that keeps those in use."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakSet

import pygame

from scottfu.gfx.canvas import Transform
from scottfu.gfx.colors import Color
from scottfu.gfx.lighting import REFLECTION_DEPTH, REFLECTION_SQUASH
from scottfu.platform.desktop.software.images import SoftwareImage
from scottfu.platform.desktop.software.pixels import blank, recolor, scaled_size, widened_shape

_LARGEST_KEPT_TWICE = 150_000
_LARGEST_AMONG_THE_READY = 250_000

Maker = Callable[[SoftwareImage, Transform], pygame.Surface]


def transformed(image: SoftwareImage, transform: Transform) -> pygame.Surface:
    return _changed(image.pixels(scaled_size(image.size, transform.scale)), transform)


def from_plain(image: SoftwareImage, transform: Transform) -> pygame.Surface:
    """The same, from a kept copy: expanding a drawing costs eight times as much as shading it."""
    large = image.width * image.height > _LARGEST_KEPT_TWICE
    if large or not image.baked or (image.ready and transform.scale == 1):
        return transformed(image, transform)
    return _changed(_PLAIN.get(image, Transform(scale=transform.scale), transformed), transform)


def _changed(plain: pygame.Surface, transform: Transform) -> pygame.Surface:
    angle, _, mirrored, flash, tint = transform
    surface = plain if angle is None else pygame.transform.rotozoom(plain, angle, 1)
    if mirrored:
        surface = pygame.transform.flip(surface, True, False)
    if flash or tint:
        surface = surface.copy() if surface is plain else surface
        recolor(surface, flash, tint)
    return surface


def reflected(image: SoftwareImage, transform: Transform) -> pygame.Surface:
    """Its lowest part, squashed, upside down and fading away."""
    upright = READY.get(image, transform)
    width, height = upright.get_size()
    depth = round(REFLECTION_DEPTH * transform.scale)
    taken = min(height, round(depth / REFLECTION_SQUASH))
    lowest = upright.subsurface(0, height - taken, width, taken)
    # Unfiltered, which is far quicker and does not show in something so faint.
    squashed = pygame.transform.scale(lowest, (width, round(taken * REFLECTION_SQUASH)))
    reflection = pygame.transform.flip(squashed, False, True)
    fade = _fade(depth)
    strips = [(fade, (x, 0)) for x in range(0, width, fade.get_width())]
    reflection.fblits(strips, pygame.BLEND_RGBA_MULT)
    return reflection


@dataclass(frozen=True)
class Outlined:
    """The maker of an outline that is `reach` pixels wide."""

    reach: int
    color: Color
    with_figure: bool = False

    def __call__(self, image: SoftwareImage, transform: Transform) -> pygame.Surface:
        # A figure that is part of its outline need not be kept by itself as well.
        return self.around((from_plain if self.with_figure else READY.get)(image, transform))

    def around(self, figure: pygame.Surface) -> pygame.Surface:
        shape = widened_shape(figure, self.reach, self.color)
        if self.with_figure:
            shape.blit(figure, (self.reach, self.reach))
        return shape


@lru_cache(maxsize=4)
def _fade(depth: int) -> pygame.Surface:
    fade = blank((128, depth))
    for row in range(depth):
        fade.fill((255, 255, 255, 255 * (depth - row) // depth), (0, row, 128, 1))
    return fade


class SurfaceCache:
    """It holds up to `capacity` pixels, and drops what has gone longest unused."""

    def __init__(self, capacity: int) -> None:
        self._capacity = self._room = capacity
        self._surfaces: OrderedDict[object, pygame.Surface] = OrderedDict()

    def get(
        self, image: SoftwareImage, transform: Transform, make: Maker = from_plain
    ) -> pygame.Surface:
        image = image.frozen()
        key = image, transform, make
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
            return surface
        surface = make(image, transform)
        if not image.fleeting:
            self._surfaces[key] = surface
            self._room -= _area(surface)
            while self._room < 0:
                self._room += _area(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._room = self._capacity


_PLAIN = SurfaceCache(capacity=6_000_000)
"""About 190 drawings of fighters as they were drawn, in 23 MiB."""
READY = SurfaceCache(capacity=2_500_000)
"""The last second or so of them as they were shown."""


def ready(image: SoftwareImage, transform: Transform) -> pygame.Surface:
    """A big set piece takes the larger cache's room. A few would flush the other on every frame.

    So does whatever is turned, since it is slow to make and lasts longer there.
    """
    width, height = image.size
    is_dear = transform.angle is not None or width * height > _LARGEST_AMONG_THE_READY
    return (_PLAIN if is_dear else READY).get(image, transform)


_KEEPING: WeakSet[SoftwareImage] = WeakSet()
"""Text and layers that hold their own pixels."""


def kept(image: SoftwareImage) -> pygame.Surface:
    """The pixels of a text or a layer, which holds them until `clear`."""
    _KEEPING.add(image)
    return image.surface


def clear() -> None:
    while _KEEPING:
        _KEEPING.pop().ready = None
    for cache in (_PLAIN, READY):
        cache.clear()


def _area(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height()
