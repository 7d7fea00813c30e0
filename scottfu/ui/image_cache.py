"""Surfaces made ready to blit: expanded from a palette, mirrored or flashed."""

from collections import OrderedDict

import pygame

from scottfu.content.sheets import Paletted
from scottfu.ui.colors import Color

Source = pygame.Surface | Paletted
_Key = tuple[Source, bool, Color | None]


class ImageCache:
    """Holds up to `capacity` pixels, and drops what has gone longest unused."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._images: OrderedDict[_Key, pygame.Surface] = OrderedDict()

    def get(self, source: Source, mirrored: bool, flash: Color | None) -> pygame.Surface:
        key = source, mirrored, flash
        if key in self._images:
            self._images.move_to_end(key)
            return self._images[key]
        image = self._images[key] = _prepared(*key)
        self._room -= _area(image)
        while self._room < 0:
            self._room += _area(self._images.popitem(last=False)[1])
        return image


def expanded(source: Source) -> pygame.Surface:
    if isinstance(source, Paletted):
        return pygame.image.frombuffer(source.rgba(), source.size, "RGBA").convert_alpha()
    return source


def _area(image: pygame.Surface) -> int:
    return image.get_width() * image.get_height()


def _prepared(source: Source, mirrored: bool, flash: Color | None) -> pygame.Surface:
    image = pygame.transform.flip(expanded(source), mirrored, False)
    if flash:
        # Adding a surface is vectorised; an additive fill is many times slower.
        light = pygame.Surface(image.get_size(), pygame.SRCALPHA)
        light.fill((*flash, 0))
        image.blit(light, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return image
