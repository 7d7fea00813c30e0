"""The software back end's images, and the cache of Surfaces that are made from them."""

from abc import abstractmethod
from collections import OrderedDict
from functools import lru_cache
from itertools import product

import pygame

from scottfu.data.media.packing import packed, unpacked
from scottfu.data.media.sheets import Paletted
from scottfu.gfx.canvas import Image, Transform
from scottfu.gfx.colors import Rgba
from scottfu.gfx.geometry import IntVec, Rect, RectLike

_RED_WHERE_ALPHA_GOES = (0xFF000000, 0xFF0000, 0xFF00, 0xFF)
_TILE = 128
_UNCHANGED = Transform()


class SoftwareImage(Image):
    """An image that can be had as a Surface."""

    __slots__ = ()
    may_change = False
    """Whether it can be drawn on, so that no copy of it may be kept."""

    @property
    def surface(self) -> pygame.Surface:
        """Ready to blit. It is shared, so copy it before changing it."""
        return READY.get(self, _UNCHANGED)

    @abstractmethod
    def expanded(self, *, mirrored: bool) -> pygame.Surface:
        """A new Surface."""

    def cropped(self, area: RectLike) -> Image:
        return SurfaceImage(self.surface.subsurface(area))

    def resized(self, size: IntVec) -> Image:
        return SurfaceImage(pygame.transform.smoothscale(self.surface, size))

    def resized_by(self, factor: float) -> Image:
        return SurfaceImage(pygame.transform.smoothscale_by(self.surface, factor))

    def bounds(self, least_alpha: int = 1) -> Rect:
        return Rect(*self.surface.get_bounding_rect(least_alpha))


class SurfaceImage(SoftwareImage):
    """An image that is kept as a Surface."""

    __slots__ = ("size", "surface")
    surface: pygame.Surface

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.size = surface.get_size()

    def expanded(self, *, mirrored: bool) -> pygame.Surface:
        return pygame.transform.flip(self.surface, mirrored, False)


class PackedImage(SoftwareImage):
    """An image in full colour, kept compressed."""

    __slots__ = ("pixels", "size")

    def __init__(self, surface: pygame.Surface) -> None:
        self.size = surface.get_size()
        self.pixels = packed(pygame.image.tobytes(surface, "BGRA"))

    def expanded(self, *, mirrored: bool) -> pygame.Surface:
        # The surface shares this memory, and a flash is added in place.
        surface = pygame.image.frombuffer(bytearray(unpacked(self.pixels)), self.size, "BGRA")
        return pygame.transform.flip(surface, True, False) if mirrored else surface


class PalettedImage(SoftwareImage):
    """An image at one byte a pixel, kept compressed."""

    __slots__ = ("pixels", "size")

    def __init__(self, pixels: Paletted) -> None:
        self.size = pixels.size
        self.pixels = pixels

    def expanded(self, *, mirrored: bool) -> pygame.Surface:
        """pygame's palettes have no alpha, so a second palette makes a mask to cut it with.

        That is six times as fast as putting the channels together in Python.
        """
        indexed = pygame.image.frombuffer(self.pixels.indices, self.pixels.pixel_size, "P")
        if mirrored:
            indexed = pygame.transform.flip(indexed, True, False)
        colors, alphas = _palettes(self.pixels.palette)
        indexed.set_palette(colors)
        surface = indexed.convert_alpha()
        indexed.set_palette(alphas)
        mask = indexed.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32, _RED_WHERE_ALPHA_GOES))
        cut = pygame.image.frombuffer(mask.get_buffer().raw, indexed.size, "BGRA")
        surface.blit(cut, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        return pygame.transform.smoothscale(surface, self.size)


class SurfaceCache:
    """Images expanded and transformed, ready to blit.

    It holds up to `capacity` pixels, and drops what has gone longest unused.
    """

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._surfaces: OrderedDict[tuple[SoftwareImage, Transform], pygame.Surface] = OrderedDict()

    def get(self, image: SoftwareImage, transform: Transform) -> pygame.Surface:
        key = image, transform
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
            return surface
        surface = _transformed(image, transform)
        if not image.may_change:
            self._surfaces[key] = surface
            self._room -= _area(surface)
            while self._room < 0:
                self._room += _area(self._surfaces.popitem(last=False)[1])
        return surface


READY = SurfaceCache(capacity=4_000_000)
"""About 120 drawings of fighters, in 15 MiB."""


def split_turn(transform: Transform) -> tuple[Transform, float]:
    """A rotation, and the scale that is left to do after it: `rotozoom` shrinks poorly."""
    return Transform(transform.angle, max(1, transform.scale)), min(1, transform.scale)


def _transformed(image: SoftwareImage, transform: Transform) -> pygame.Surface:
    angle, scale, mirrored, flash, tint = transform
    if angle is None:
        surface = image.expanded(mirrored=mirrored)
    else:
        turn, scale = split_turn(transform)
        surface = pygame.transform.rotozoom(image.surface, angle, turn.scale)
        surface = pygame.transform.flip(surface, True, False) if mirrored else surface
    if scale != 1:
        surface = pygame.transform.smoothscale_by(surface, scale)
    if flash:
        _blend(surface, (*flash, 0), pygame.BLEND_RGBA_ADD)
    if tint:
        _blend(surface, (*tint, 255), pygame.BLEND_RGBA_MULT)
    return surface


def _blend(surface: pygame.Surface, color: Rgba, flags: int) -> None:
    """Blending a surface is vectorised; a blended fill is many times slower."""
    tile, (width, height) = _tile_of(color), surface.get_size()
    corners = product(range(0, width, _TILE), range(0, height, _TILE))
    surface.fblits([(tile, corner) for corner in corners], flags)


@lru_cache(maxsize=8)
def _tile_of(color: Rgba) -> pygame.Surface:
    tile = pygame.Surface((_TILE, _TILE), pygame.SRCALPHA)
    tile.fill(color)
    return tile


@lru_cache(maxsize=32)
def _palettes(rgba: bytes) -> tuple[list[pygame.Color], list[pygame.Color]]:
    colors = [pygame.Color(*rgba[at : at + 3]) for at in range(0, len(rgba), 4)]
    return colors, [pygame.Color(alpha, 255, 255) for alpha in rgba[3::4]]


def _area(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height()
