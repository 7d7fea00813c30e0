"""Makes the software back end's images: layers, decoded files, text and tiles of scenery."""

import io
from collections.abc import Iterator
from itertools import pairwise, product
from math import prod
from pathlib import Path

import pygame

from scottfu.data.media.sheets import Paletted
from scottfu.gfx.backend import GraphicsBackend
from scottfu.gfx.canvas import Backdrop, Image, OffscreenLayer, PlacedImage
from scottfu.gfx.colors import Color
from scottfu.gfx.fonts import Face, Style
from scottfu.gfx.geometry import CANVAS_SIZE, IntVec
from scottfu.platform.desktop.software import fonts
from scottfu.platform.desktop.software.backdrop import KeptBackdrop
from scottfu.platform.desktop.software.canvas import SoftwareLayer
from scottfu.platform.desktop.software.images import (
    PackedImage,
    PalettedImage,
    SoftwareImage,
    SurfaceImage,
)

_PACKED_FROM_PIXELS = 8_000
_TILE_WIDTH, _TILE_HEIGHT = 256, 128


class SoftwareBackend(GraphicsBackend):
    """Images are made in the display's format, so open it before loading any."""

    def __init__(self) -> None:
        fonts.start()

    def layer(self, size: IntVec, *, opaque: bool) -> OffscreenLayer:
        return SoftwareLayer(pygame.Surface(size, 0 if opaque else pygame.SRCALPHA))

    def picture(self, file: Path) -> Image:
        return SurfaceImage(
            pygame.transform.smoothscale(pygame.image.load(file).convert(), CANVAS_SIZE)
        )

    def decode(self, webp: bytes, size: IntVec, *, compact: bool) -> Image:
        surface = pygame.image.load(io.BytesIO(webp)).convert_alpha()
        if surface.get_size() != size:
            surface = pygame.transform.smoothscale(surface, size)
        large = prod(size) >= _PACKED_FROM_PIXELS
        return PackedImage(surface) if compact and large else SurfaceImage(surface)

    def paletted(self, pixels: Paletted) -> Image:
        return PalettedImage(pixels)

    def text(self, text: str, style: Style) -> Image:
        return SurfaceImage(fonts.outlined(text, style))

    def text_width(self, text: str, face: Face, size: int) -> int:
        return fonts.measure(text, face, size)

    def tiles(self, image: Image, *, split: bool) -> list[PlacedImage]:
        """Run-length encoded. To blit a part of one, SDL walks every run above and beside it."""
        assert isinstance(image, SoftwareImage)
        tiles = list(_cut(image.surface)) if split else [(image.surface, (0, 0))]
        for tile, _ in tiles:
            _encode(tile)
        return [(SurfaceImage(tile), place) for tile, place in tiles]

    def backdrop(self, sky: Color) -> Backdrop:
        return KeptBackdrop(sky)


def _cut(image: pygame.Surface) -> Iterator[tuple[pygame.Surface, IntVec]]:
    rows, columns = _spans(image.get_height(), _TILE_HEIGHT), _spans(image.get_width(), _TILE_WIDTH)
    for (top, bottom), (left, right) in product(rows, columns):
        square = image.subsurface(left, top, right - left, bottom - top)
        if inked := square.get_bounding_rect():
            yield square.subsurface(inked).copy(), (left + inked.x, top + inked.y)


def _spans(length: int, about: int) -> Iterator[tuple[int, int]]:
    count = max(1, round(length / about))
    return pairwise(length * each // count for each in range(count + 1))


def _encode(image: pygame.Surface) -> None:
    """SDL would put this off until the image is first drawn, which may be in mid-fight.

    It blits several times faster so, but only onto an opaque surface, and is encoded again
    whenever that surface is another one.
    """
    image.set_alpha(255, pygame.RLEACCEL)
    if canvas := pygame.display.get_surface():
        corner = canvas.get_at((0, 0))
        canvas.blit(image, (0, 0), (0, 0, 1, 1))
        canvas.set_at((0, 0), corner)
