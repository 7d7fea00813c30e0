"""Surfaces made ready to blit: unpacked, expanded from a palette, mirrored or flashed."""

from collections import OrderedDict
from dataclasses import dataclass
from functools import lru_cache

import pygame

from scottfu.data.media.packing import packed, unpacked
from scottfu.data.media.sheets import Paletted
from scottfu.gfx.colors import Color


@dataclass(frozen=True, slots=True, eq=False)
class Packed:
    """A picture in full colour, at a fraction of its size."""

    size: tuple[int, int]
    pixels: bytes

    @classmethod
    def of(cls, image: pygame.Surface) -> "Packed":
        return cls(image.get_size(), packed(pygame.image.tobytes(image, "BGRA")))


Source = pygame.Surface | Paletted | Packed
_Key = tuple[Source, bool, Color | None]

_RED_WHERE_ALPHA_GOES = (0xFF000000, 0xFF0000, 0xFF00, 0xFF)


class ImageCache:
    """Holds up to `capacity` pixels, and drops what has gone longest unused."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._images: OrderedDict[_Key, pygame.Surface] = OrderedDict()

    def get(self, source: Source, mirrored: bool, flash: Color | None) -> pygame.Surface:
        key = source, mirrored, flash
        if image := self._images.get(key):
            self._images.move_to_end(key)
            return image
        image = self._images[key] = _prepared(*key)
        self._room -= _area(image)
        while self._room < 0:
            self._room += _area(self._images.popitem(last=False)[1])
        return image


def _expanded(source: Source, mirrored: bool) -> pygame.Surface:
    """Always a new surface."""
    if isinstance(source, Paletted):
        return _from_palette(source, mirrored)
    if isinstance(source, Packed):
        # The surface shares this memory, and a flash is added in place.
        pixels = bytearray(unpacked(source.pixels))
        image = pygame.image.frombuffer(pixels, source.size, "BGRA")
        return pygame.transform.flip(image, True, False) if mirrored else image
    return pygame.transform.flip(source, mirrored, False)


def _from_palette(source: Paletted, mirrored: bool) -> pygame.Surface:
    """pygame's palettes have no alpha, so a second palette makes a mask to cut the picture with.

    That is six times as fast as putting the channels together in Python.
    """
    indexed = pygame.image.frombuffer(source.indices, source.size, "P")
    if mirrored:
        indexed = pygame.transform.flip(indexed, True, False)
    colors, alphas = _palettes(source.palette)
    indexed.set_palette(colors)
    image = indexed.convert_alpha()
    indexed.set_palette(alphas)
    mask = indexed.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32, _RED_WHERE_ALPHA_GOES))
    cut = pygame.image.frombuffer(mask.get_buffer().raw, source.size, "BGRA")
    image.blit(cut, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return image


@lru_cache(maxsize=32)
def _palettes(rgba: bytes) -> tuple[list[pygame.Color], list[pygame.Color]]:
    colors = [pygame.Color(*rgba[at : at + 3]) for at in range(0, len(rgba), 4)]
    return colors, [pygame.Color(alpha, 255, 255) for alpha in rgba[3::4]]


def _area(image: pygame.Surface) -> int:
    return image.get_width() * image.get_height()


def _prepared(source: Source, mirrored: bool, flash: Color | None) -> pygame.Surface:
    image = _expanded(source, mirrored)
    if flash:
        # Adding a surface is vectorised; an additive fill is many times slower.
        light = pygame.Surface(image.get_size(), pygame.SRCALPHA)
        light.fill((*flash, 0))
        image.blit(light, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return image
