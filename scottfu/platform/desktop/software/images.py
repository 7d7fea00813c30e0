"""The desktop's images. Each can make its pixels at any size, for the processor or for a GPU.

None depends on a renderer, so they all outlive a lost device or a change of quality.
"""

import io
from abc import abstractmethod
from functools import cached_property, lru_cache
from math import prod, sqrt
from typing import TYPE_CHECKING

import pygame

from scottfu.data.media.packing import packed, unpacked
from scottfu.data.media.sheets import Paletted
from scottfu.gfx.canvas import Image
from scottfu.gfx.colors import WHITE
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect, RectLike
from scottfu.platform.desktop.software import fonts
from scottfu.platform.desktop.software.pixels import (
    Spare,
    from_palette,
    is_opaque,
    recolor,
    scaled_size,
    standard,
    stretched,
)

if TYPE_CHECKING:
    from pygame._sdl2.video import Texture

_MOST_SUPERSAMPLED_PIXELS = 9_000_000
_LARGEST_FIGHTER_PIXELS = 300_000

_SPARE = Spare()


class SoftwareImage(Image):
    """An image that can be had as a Surface. Any that it returns may be shared."""

    baked = False
    """Whether it has pixels of its own. Any other is drawn afresh to suit the window."""
    fleeting = False
    """Whether it is likely to be drawn only once, so that no copy is worth keeping."""
    slow_to_make = False
    """Whether its pixels should be made at a load, and kept."""
    ready: pygame.Surface | None = None
    """Its pixels at its own size, if it keeps them itself."""
    texture: "Texture | None" = None
    source: RectLike | None = None
    """Its part of that texture, if it shares one."""
    last_drawn = 0
    """These three belong to the GPU's cache, and are here because a lookup costs more."""

    @abstractmethod
    def pixels(self, size: IntVec) -> pygame.Surface:
        """The whole image at that size."""

    @property
    def surface(self) -> pygame.Surface:
        """At its own size."""
        self.ready = self.ready or self.pixels(self.size)
        return self.ready

    def sharpest(self, density: float) -> pygame.Surface:
        """For a screen with that many pixels to the canvas's unit."""
        return self.pixels(scaled_size(self.size, density))

    def premultiplied(self, density: float) -> pygame.Surface:
        """The same, with its colours multiplied by its alpha. Use it at once, and keep none."""
        surface = self.sharpest(density)
        # pygame's premul_alpha takes a subsurface's rows to be as long as its own.
        surface = surface.copy() if surface.get_parent() else surface
        return surface if is_opaque(surface) else surface.premul_alpha()

    def frozen(self) -> "SoftwareImage":
        """As it is now, whatever is drawn on it later."""
        return self

    @cached_property
    def silhouette(self) -> "SoftwareImage":
        return _Silhouette(self.frozen())

    def cropped(self, area: RectLike) -> Image:
        return _Cropped(self, Rect(*area))

    def resized(self, size: IntVec) -> Image:
        return _Resized(self.frozen(), size)

    def blurred(self, radius: int) -> Image:
        """Shrunk at once and grown by stages, because one big step up leaves blocks."""
        surface = self.pixels(scaled_size(self.size, 1 / radius))
        while radius > 1:
            radius //= 2
            surface = stretched(surface, scaled_size(self.size, 1 / radius))
        return SurfaceImage(surface)

    def bounds(self, least_alpha: int = 1) -> Rect:
        return Rect(*self.pixels(self.size).get_bounding_rect(least_alpha))


class SurfaceImage(SoftwareImage):
    """An image that is kept as a Surface."""

    baked = True

    def __init__(self, surface: pygame.Surface, *, fleeting: bool = False) -> None:
        self.ready, self.size, self.fleeting = surface, surface.get_size(), fleeting

    def pixels(self, size: IntVec) -> pygame.Surface:
        return stretched(self.surface, size, _SPARE if self.fleeting else None)

    def sharpest(self, density: float) -> pygame.Surface:
        return self.surface


class EncodedImage(SoftwareImage):
    """A WebP file's contents. They are slow to decode, so a back end does it at a load."""

    baked = slow_to_make = True

    def __init__(self, contents: bytes, size: IntVec) -> None:
        self.size = size
        self._contents = contents
        self.packed: bytes | None = None

    def pack(self) -> None:
        """Keeps it at its own size, in a form that is small and quick to expand."""
        self.packed = packed(pygame.image.tobytes(self.pixels(self.size), "BGRA"))

    @property
    def surface(self) -> pygame.Surface:
        return self.pixels(self.size) if self.packed else super().surface

    def pixels(self, size: IntVec) -> pygame.Surface:
        if self.packed:
            kept = pygame.image.frombuffer(bytearray(unpacked(self.packed)), self.size, "BGRA")
            return stretched(kept, size)
        return stretched(self.ready or self.sharpest(1), size)

    def sharpest(self, density: float) -> pygame.Surface:
        return standard(pygame.image.load(io.BytesIO(self._contents)))


class PalettedImage(SoftwareImage):
    """An image at one byte a pixel, kept compressed."""

    baked = True

    def __init__(self, paletted: Paletted) -> None:
        self.size = paletted.size
        self.paletted = paletted

    @property
    def surface(self) -> pygame.Surface:
        return self.pixels(self.size)

    def pixels(self, size: IntVec) -> pygame.Surface:
        whole = self.through(self.paletted.palette)
        return whole.copy() if size == whole.get_size() else stretched(whole, size)

    def sharpest(self, density: float) -> pygame.Surface:
        return self.pixels(self.paletted.pixel_size)

    def premultiplied(self, density: float) -> pygame.Surface:
        return self.through(_premultiplied(self.paletted.palette))

    @cached_property
    def silhouette(self) -> SoftwareImage:
        return _PalettedSilhouette(self)

    def through(self, palette: bytes) -> pygame.Surface:
        """In those colours. Use it at once, and keep none."""
        paletted = self.paletted
        small = prod(paletted.pixel_size) <= _LARGEST_FIGHTER_PIXELS
        indices = _recent_indices(paletted) if small else paletted.indices
        return from_palette(indices, paletted.pixel_size, palette)


class TextImage(SoftwareImage):
    """A line of text, which is set afresh at each size."""

    def __init__(self, text: str, style: Style) -> None:
        self.size = fonts.outlined_size(text, style)
        self._text, self._style = text, style

    def pixels(self, size: IntVec) -> pygame.Surface:
        if self.ready and size == self.size:
            return self.ready
        return fonts.outlined(self._text, self._style, size)


class _Silhouette(SoftwareImage):
    """An image's shape in white. It lies behind the image or tints it, so it may be soft."""

    baked = True

    def __init__(self, image: SoftwareImage) -> None:
        self.size = image.size
        self._image = image

    def pixels(self, size: IntVec) -> pygame.Surface:
        shape = self._image.pixels(size).copy()
        recolor(shape, WHITE, None)
        return shape

    def sharpest(self, density: float) -> pygame.Surface:
        return self.pixels(self.size)


class _PalettedSilhouette(_Silhouette):
    """The same, made for a GPU in one pass."""

    _image: PalettedImage

    def premultiplied(self, density: float) -> pygame.Surface:
        image = self._image
        return stretched(image.through(_whitened(image.paletted.palette)), self.size)


class _Cropped(SoftwareImage):
    """A part of another image."""

    def __init__(self, whole: SoftwareImage, area: Rect) -> None:
        self.size = area.size
        self._whole, self._area = whole, area

    def pixels(self, size: IntVec) -> pygame.Surface:
        density = size[0] / max(1, self.width)
        whole = self._whole.pixels(scaled_size(self._whole.size, density))
        area = pygame.Rect([each * density for each in self._area.topleft], size)
        part = whole.subsurface(area.clamp(whole.get_rect()).clip(whole.get_rect()))
        return stretched(part.copy(), size)


class _Resized(SoftwareImage):
    """Another image at a new size. Shapes have hard edges, so a layer is supersampled."""

    def __init__(self, original: SoftwareImage, size: IntVec) -> None:
        self.size = size
        self._original = original

    def pixels(self, size: IntVec) -> pygame.Surface:
        original = self._original
        if original.baked or not all(original.size):
            return original.pixels(size)
        wanted = size[0] / original.width
        affordable = sqrt(_MOST_SUPERSAMPLED_PIXELS / prod(original.size))
        return stretched(original.sharpest(max(1, wanted, min(2 * wanted, affordable))), size)


@lru_cache(maxsize=8)
def _recent_indices(paletted: Paletted) -> bytes:
    """A fighter's new drawing is wanted twice in a frame: for his body, and for his rims."""
    return paletted.indices


@lru_cache(maxsize=128)
def _premultiplied(palette: bytes) -> bytes:
    swatches = standard(pygame.image.frombytes(palette, (256, 1), "RGBA"))
    return pygame.image.tobytes(swatches.premul_alpha(), "RGBA")


@lru_cache(maxsize=128)
def _whitened(palette: bytes) -> bytes:
    """White at each colour's alpha, premultiplied."""
    return bytes(alpha for alpha in palette[3::4] for _ in range(4))
