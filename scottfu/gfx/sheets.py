"""Baked sprite sheets as clips of drawings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat

from scottfu.data.catalog import Content
from scottfu.data.downloads import Wanted, downloads
from scottfu.data.media.lettering import Words, words_on_sheet
from scottfu.data.media.sheets import ClipIndex, PixelBox, boxes_of, load_sheet_index
from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.geometry import IntVec
from scottfu.gfx.steps import Steps, finish

_WORTH_PACKING = 2_000_000
"""A sheet's area. A smaller one saves little memory, and would still be slow to unpack."""


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    """One frame of a sprite: an image, and the point of it that is put where the sprite is."""

    image: Image
    origin: IntVec
    """In the image as it is stored, before any transform."""
    marks: dict[str, IntVec]
    """Named points such as `head`, measured from the origin as it is drawn."""
    cue: str = ""
    transform: Transform | None = None
    words: Words = ()
    """They are not in the image. `gfx/lettering.py` writes them."""

    @property
    def size(self) -> IntVec:
        """Before any transform."""
        return self.image.size

    def draw(self, canvas: Canvas, x: float, y: float, alpha: int = 255) -> None:
        canvas.draw(self.image, (x, y), self.origin, self.transform, alpha=alpha)


@dataclass(frozen=True, slots=True)
class Clip:
    """An animation: drawings spread over a number of ticks, or over a stride in pixels."""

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
    return finish(load_sheet_in_steps(name, compact=compact))


def load_sheet_in_steps(name: str, *, compact: bool = False) -> Steps[Sheet]:
    """A drawing a step. A `compact` sheet keeps its large drawings packed until they are wanted."""
    index = load_sheet_index(name)
    boxes = boxes_of(index)
    images: dict[PixelBox, Image] = {}
    compact &= sum(width * height for _, _, width, height in boxes) > _WORTH_PACKING
    for box, image in graphics().drawings(name, boxes):
        graphics().prepare(image, compact=compact)
        images[box] = image
        yield len(images) / len(boxes)
    words = words_on_sheet(name)
    return {title: _cut(clip, images, words.get(title, ())) for title, clip in index.items()}


def load_clip(sheet: str, name: str) -> Clip:
    downloads().fetch_ahead([Wanted(Content.ALBUM, sheet, (name,))])
    clip = load_sheet_index(sheet)[name]
    images = dict(graphics().drawings(sheet, boxes_of({name: clip})))
    return _cut(clip, images, words_on_sheet(sheet).get(name, ()))


def _cut(clip: ClipIndex, images: Mapping[PixelBox, Image], words: Sequence[Words]) -> Clip:
    drawings = (
        Drawing(images[cell.box], cell.origin, cell.marks, cell.cue, None, written)
        for cell, written in zip(clip.cells, words or repeat(()), strict=False)
    )
    return Clip(tuple(drawings), clip.ticks, clip.stride)
