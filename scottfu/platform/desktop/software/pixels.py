"""Makes, expands and scales Surfaces of four bytes a pixel.

pygame's palettes have no alpha, and its `smoothscale` is slow and leaves solid pixels a little
clear. So those two jobs are given to SDL itself.
"""

from collections.abc import Callable
from ctypes import c_void_p
from functools import cache, lru_cache
from itertools import product
from math import ceil
from weakref import ref

import pygame

from scottfu.gfx.colors import WHITE, Color, Rgba
from scottfu.gfx.geometry import IntVec
from scottfu.platform.desktop import sdl

_INDEX8, _ARGB8888 = 0x13000801, 0x16362004
_TILE = 128
_ROUNDING_ERROR = 1e-6
_WORTH_SPARING, _LEEWAY = 250_000, 9
_PATIENCE = 3
"""Requests that find a `Spare` lent, before it is left to its borrower."""
_SCRATCH = memoryview(bytearray(4 * 2**20))
"""Fresh memory for each drawing would cost as much as filling it."""


def blank(size: IntVec, *, opaque: bool = False) -> pygame.Surface:
    return pygame.Surface(size, 0 if opaque else pygame.SRCALPHA, 32)


class Spare:
    """Memory for a large picture that is made on every frame: fresh pages cost more than it does.

    It is lent again only once nothing holds the last Surface that was made of it.
    """

    def __init__(self) -> None:
        self._memory: pygame.Surface | None = None
        self._lent: Callable[[], object] = lambda: None
        self._misses = 0

    def to_cover(self, size: IntVec, *, opaque: bool) -> pygame.Surface:
        """Unlike a `blank`, it may hold anything."""
        if not opaque or size[0] * size[1] < _WORTH_SPARING:
            return blank(size, opaque=opaque)
        memory, self._misses = self._memory, self._misses + 1 if self._lent() else 0
        if 0 < self._misses < _PATIENCE:
            return blank(size, opaque=True)
        if memory is None or self._lent() or not memory.get_rect().contains((0, 0), size):
            memory = self._memory = blank((size[0] + _LEEWAY, size[1] + _LEEWAY), opaque=True)
        self._lent = ref(part := memory.subsurface((0, 0), size))
        return part


def unaligned(opaque: pygame.Surface) -> pygame.Surface:
    """A copy whose rows are an odd number of pixels apart.

    SDL copies between aligned rows past the processor's cache, and then all that is drawn over
    the copy waits for main memory.
    """
    width, height = opaque.get_size()
    copy = pygame.Surface((width | 1, height), 0, opaque).subsurface(0, 0, width, height)
    copy.blit(opaque)
    return copy


def is_opaque(surface: pygame.Surface) -> bool:
    return not surface.get_masks()[3]


def standard(surface: pygame.Surface) -> pygame.Surface:
    """A loaded picture, in the one order of channels that everything here uses."""
    return surface.convert(blank((1, 1), opaque=is_opaque(surface)))


def scaled_size(size: IntVec, scale: float) -> IntVec:
    """Rounded up, so that pictures which abut leave no gap."""
    return ceil(size[0] * scale - _ROUNDING_ERROR), ceil(size[1] * scale - _ROUNDING_ERROR)


def from_palette(indices: bytes, size: IntVec, palette: bytes) -> pygame.Surface:
    """`palette` is 256 colours in RGBA. The next call writes over the result."""
    library, surface = sdl.library(), _scratch(size)
    library.SDL_SetPaletteColors(_palette(), palette, 0, 256)
    indexed = c_void_p(
        library.SDL_CreateRGBSurfaceWithFormatFrom(indices, *size, 8, size[0], _INDEX8)
    )
    library.SDL_SetSurfacePalette(indexed, _palette())
    with _InSdl(surface) as target:
        library.SDL_UpperBlit(indexed, None, target, None)
    library.SDL_FreeSurface(indexed)
    return surface


def stretched(surface: pygame.Surface, size: IntVec, spare: Spare | None = None) -> pygame.Surface:
    """Filtered to that size. It is the same Surface if it has that size already."""
    while (now := surface.get_size()) != size:
        # A bilinear filter skips pixels if it shrinks by more than half.
        step = max(size[0], (now[0] + 1) // 2), max(size[1], (now[1] + 1) // 2)
        source, surface = (
            surface,
            (spare.to_cover if spare else blank)(step, opaque=is_opaque(surface)),
        )
        stretch(source, surface)
    return surface


def stretch(source: pygame.Surface, target: pygame.Surface) -> None:
    """Fills the target with the source, through a bilinear filter."""
    if all(source.get_size()) and all(target.get_size()):
        with _InSdl(source) as taken, _InSdl(target) as filled:
            sdl.library().SDL_SoftStretchLinear(taken, None, filled, None)


def recolor(surface: pygame.Surface, flash: Color | None, tint: Color | None) -> None:
    """Adds one colour to it, and then multiplies it by another."""
    if flash:
        blend_color(surface, (*flash, 0), pygame.BLEND_RGBA_ADD)
    if tint:
        blend_color(surface, (*tint, 255), pygame.BLEND_RGBA_MULT)


def widened_shape(surface: pygame.Surface, reach: int, color: Color) -> pygame.Surface:
    """Its shape in one colour, `reach` pixels larger on each side: first across, and then down."""
    (width, height), more = surface.get_size(), 2 * reach
    across, shape = _scratch((width + more, height)), blank((width + more, height + more))
    across.fill((*WHITE, 0))
    across.fblits([(surface, (0, 0)), (surface, (more, 0))], pygame.BLEND_RGBA_MAX)
    recolor(across, None, None if color == WHITE else color)
    shape.fblits([(across, (0, 0)), (across, (0, more))], pygame.BLEND_RGBA_MAX)
    return shape


def blend_color(surface: pygame.Surface, color: Rgba, flags: int) -> None:
    """Blending a surface is vectorised; a blended fill is many times slower."""
    tile, (width, height) = _tile_of(color), surface.get_size()
    corners = product(range(0, width, _TILE), range(0, height, _TILE))
    surface.fblits([(tile, corner) for corner in corners], flags)


def _scratch(size: IntVec) -> pygame.Surface:
    """It may hold anything, and the next one shares its memory."""
    length = 4 * size[0] * size[1]
    memory = _SCRATCH[:length] if length <= len(_SCRATCH) else bytearray(length)
    return pygame.image.frombuffer(memory, size, "BGRA")


@lru_cache(maxsize=32)
def _tile_of(color: Rgba) -> pygame.Surface:
    tile = blank((_TILE, _TILE))
    tile.fill(color)
    return tile


@cache
def _palette() -> c_void_p:
    return c_void_p(sdl.library().SDL_AllocPalette(256))


class _InSdl:
    """For a `with` block, an `SDL_Surface` that shares its pixels. A generator would be slower."""

    __slots__ = ("_shared", "_surface")

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface

    def __enter__(self) -> c_void_p:
        surface, wrap = self._surface, sdl.library().SDL_CreateRGBSurfaceWithFormatFrom
        # The lock undoes any run-length encoding.
        surface.lock()
        pixels, (width, height) = c_void_p(surface._pixels_address), surface.get_size()
        self._shared = c_void_p(wrap(pixels, width, height, 32, surface.get_pitch(), _ARGB8888))
        return self._shared

    def __exit__(self, *error: object) -> None:
        sdl.library().SDL_FreeSurface(self._shared)
        self._surface.unlock()
