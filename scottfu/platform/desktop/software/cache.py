"""Images transformed and ready to blit, and the cache that keeps those in use."""

from collections import OrderedDict
from collections.abc import Callable
from functools import lru_cache

import pygame

from scottfu.gfx.canvas import Transform
from scottfu.gfx.lighting import REFLECTION_DEPTH, REFLECTION_SQUASH
from scottfu.platform.desktop.software.images import SoftwareImage
from scottfu.platform.desktop.software.pixels import blank, scaled_size

Maker = Callable[[SoftwareImage, Transform], pygame.Surface]


def transformed(image: SoftwareImage, transform: Transform) -> pygame.Surface:
    angle, scale, mirrored, flash, tint = transform
    surface = image.colored(scaled_size(image.size, scale), flash, tint)
    if angle is not None:
        surface = pygame.transform.rotozoom(surface, angle, 1)
    return pygame.transform.flip(surface, True, False) if mirrored else surface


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
        self, image: SoftwareImage, transform: Transform, make: Maker = transformed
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


READY = SurfaceCache(capacity=10_000_000)
"""About 300 drawings of fighters, in 38 MiB."""


def _area(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height()
