"""Baked sprite sheets as surfaces."""

import io
from dataclasses import dataclass

import pygame

from scottfu.content.sheets import (
    Box,
    Cell,
    Paletted,
    album_file,
    boxes_of,
    load_sheet_index,
    paletted_file,
    plain_file,
    read_album,
    read_paletted,
)
from scottfu.ui.colors import Color
from scottfu.ui.image_cache import ImageCache, Source

_READY = ImageCache(capacity=6_000_000)
"""About 200 drawings of fighters, in 23 MiB."""


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    source: Source
    """The pixels as they are kept, which for a fighter is one byte each."""
    origin: tuple[int, int]
    marks: dict[str, tuple[int, int]]
    cue: str = ""
    mirrored: bool = False
    flash: Color | None = None

    @property
    def image(self) -> pygame.Surface:
        """In the display's format. It is shared, so copy it before changing it."""
        if self.mirrored or self.flash or isinstance(self.source, Paletted):
            return _READY.get(self.source, self.mirrored, self.flash)
        return self.source

    @property
    def size(self) -> tuple[int, int]:
        return self.source.size if isinstance(self.source, Paletted) else self.source.get_size()

    def draw(self, canvas: pygame.Surface, x: float, y: float) -> None:
        canvas.blit(self.image, (round(x) - self.origin[0], round(y) - self.origin[1]))


@dataclass(frozen=True, slots=True)
class Clip:
    drawings: tuple[Drawing, ...]
    ticks: int
    stride: int

    def at(self, progress: float) -> Drawing:
        """The drawing at `progress` from 0 to 1, holding the last one after that."""
        if progress >= 1:
            return self.drawings[-1]
        return self.drawings[int(progress * len(self.drawings)) if progress > 0 else 0]

    def looped(self, tick: float) -> Drawing:
        return self.at(tick / self.ticks % 1) if self.ticks else self.drawings[0]

    @property
    def still(self) -> Drawing:
        return self.drawings[0]


Sheet = dict[str, Clip]


def load_sheet(name: str, *, run_length: bool = False) -> Sheet:
    """Cut a sheet into drawings.

    Run-length encoded drawings blit several times faster, but only onto an opaque surface.
    """
    index = load_sheet_index(name)
    images = _load_images(name, boxes_of(index))
    if run_length:
        for image in images.values():
            if isinstance(image, pygame.Surface):
                image.set_alpha(255, pygame.RLEACCEL)

    def drawing(cell: Cell) -> Drawing:
        return Drawing(images[cell.box], cell.origin, cell.marks, cell.cue)

    return {
        title: Clip(tuple(map(drawing, clip.cells)), clip.ticks, clip.stride)
        for title, clip in index.items()
    }


def _load_images(name: str, boxes: list[Box]) -> dict[Box, Source]:
    if paletted_file(name).exists():
        return dict(read_paletted(name, boxes))
    if album_file(name).exists():
        return {
            box: pygame.image.load(io.BytesIO(picture)).convert_alpha()
            for box, picture in read_album(name, boxes)
        }
    atlas = pygame.image.load(plain_file(name))
    return {box: atlas.subsurface(box).convert_alpha() for box in boxes}
