"""Baked sprite sheets as surfaces."""

import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from math import prod

import pygame

from scottfu.data.media.sheets import (
    Box,
    ClipIndex,
    boxes_of,
    is_paletted,
    load_sheet_index,
    read_album,
    read_paletted,
)
from scottfu.gfx.colors import Color
from scottfu.gfx.image_cache import ImageCache, Packed, Source

_READY = ImageCache(capacity=4_000_000)
"""About 120 drawings of fighters, in 15 MiB."""
_PACKED_FROM_PIXELS = 8_000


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
        if self.mirrored or self.flash or not isinstance(self.source, pygame.Surface):
            return _READY.get(self.source, self.mirrored, self.flash)
        return self.source

    @property
    def size(self) -> tuple[int, int]:
        source = self.source
        return source.get_size() if isinstance(source, pygame.Surface) else source.size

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


def load_sheet(name: str, *, compact: bool = False) -> Sheet:
    """A `compact` sheet keeps its large drawings packed until they are wanted."""
    index = load_sheet_index(name)
    sources = _read_images(name, boxes_of(index))
    images = {box: _compacted(source) if compact else source for box, source in sources}
    return {title: _cut(clip, images) for title, clip in index.items()}


def load_clip(sheet: str, name: str) -> Clip:
    """A fighter's sheet is read from its start, so this is quick only for his first few clips."""
    index = load_sheet_index(sheet)
    boxes, wanted = boxes_of(index), boxes_of({name: index[name]})
    if is_paletted(sheet):
        first = islice(_read_images(sheet, boxes), max(map(boxes.index, wanted)) + 1)
        return _cut(index[name], dict(first))
    return _cut(index[name], dict(_read_images(sheet, wanted)))


def _cut(clip: ClipIndex, images: Mapping[Box, Source]) -> Clip:
    drawings = (Drawing(images[each.box], each.origin, each.marks, each.cue) for each in clip.cells)
    return Clip(tuple(drawings), clip.ticks, clip.stride)


def read_album_images(name: str, boxes: list[Box]) -> Iterator[tuple[Box, pygame.Surface]]:
    for box, picture in read_album(name, boxes):
        yield box, pygame.image.load(io.BytesIO(picture)).convert_alpha()


def _read_images(name: str, boxes: list[Box]) -> Iterator[tuple[Box, Source]]:
    read = read_paletted if is_paletted(name) else read_album_images
    return read(name, boxes)


def _compacted(source: Source) -> Source:
    if isinstance(source, pygame.Surface) and prod(source.get_size()) >= _PACKED_FROM_PIXELS:
        return Packed.of(source)
    return source
