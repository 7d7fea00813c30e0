"""Baked sprite sheets as surfaces."""

import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

import pygame

from scottfu.content.sheets import (
    Box,
    ClipIndex,
    boxes_of,
    load_sheet_index,
    paletted_file,
    read_album,
    read_paletted,
)
from scottfu.ui.colors import Color
from scottfu.ui.image_cache import Deflated, ImageCache, Source

_READY = ImageCache(capacity=5_000_000)
"""About 160 drawings of fighters, in 19 MiB."""
_DEFLATED_FROM_PIXELS = 8_000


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


def load_sheet(name: str, *, run_length: bool = False, compact: bool = False) -> Sheet:
    """Cut a sheet into drawings.

    Run-length encoded drawings blit several times faster, but only onto an opaque surface, and
    are encoded again whenever that surface is another one.
    A `compact` sheet keeps its large drawings deflated until they are wanted.
    """
    index = load_sheet_index(name)
    images = {
        box: _kept(source, run_length=run_length, compact=compact)
        for box, source in _read_images(name, boxes_of(index))
    }

    return {title: _cut(clip, images) for title, clip in index.items()}


def load_clip(sheet: str, name: str) -> Clip:
    """A fighter's sheet is read from its start, so this is quick only for his first few clips."""
    index = load_sheet_index(sheet)
    boxes, wanted = boxes_of(index), boxes_of({name: index[name]})
    if paletted_file(sheet).exists():
        first = islice(_read_images(sheet, boxes), max(map(boxes.index, wanted)) + 1)
        return _cut(index[name], dict(first))
    return _cut(index[name], dict(_read_images(sheet, wanted)))


def _cut(clip: ClipIndex, images: Mapping[Box, Source]) -> Clip:
    drawings = (Drawing(images[each.box], each.origin, each.marks, each.cue) for each in clip.cells)
    return Clip(tuple(drawings), clip.ticks, clip.stride)


def _read_images(name: str, boxes: list[Box]) -> Iterator[tuple[Box, Source]]:
    if paletted_file(name).exists():
        yield from read_paletted(name, boxes)
    else:
        for box, picture in read_album(name, boxes):
            yield box, pygame.image.load(io.BytesIO(picture)).convert_alpha()


def _kept(source: Source, *, run_length: bool, compact: bool) -> Source:
    if isinstance(source, pygame.Surface):
        if compact and source.get_width() * source.get_height() >= _DEFLATED_FROM_PIXELS:
            return Deflated.of(source)
        if run_length:
            _encode(source)
    return source


def _encode(image: pygame.Surface) -> None:
    """SDL would put this off until the image is first drawn, which may be in mid-fight."""
    image.set_alpha(255, pygame.RLEACCEL)
    if canvas := pygame.display.get_surface():
        corner = canvas.get_at((0, 0))
        canvas.blit(image, (0, 0), (0, 0, 1, 1))
        canvas.set_at((0, 0), corner)
