"""A sprite sheet's files: written by the baker, read by the game.

`NAME.json` is the index. The pixels are in one of these:

- `NAME.xz`: 256 RGBA colours, then a byte for each pixel of each box, in the index's order.
  A palette PNG would not do: SDL expands one that has alpha to four bytes a pixel.
- `NAME.zip`: a WebP picture for each box.
"""

import lzma
from collections.abc import Iterator
from dataclasses import dataclass
from zipfile import ZipFile

from scottfu.data.catalog import CATALOG, Catalog, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.media.packing import packed, unpacked

PALETTE_BYTES = 256 * 4

PixelBox = tuple[int, int, int, int]
"""The x, y, width and height of a drawing on its sheet."""


class Cell(Record, frozen=True, omit_defaults=True):
    """One drawing's place on the sheet, in pixels."""

    box: PixelBox
    origin: tuple[int, int]
    """From the box's top left to the point it is drawn at; for a fighter, the ground below him."""
    marks: dict[str, tuple[int, int]] = {}
    """Named points such as `head` or `strike`, measured from the origin."""
    cue: str = ""
    """What happens on this drawing, such as `step` or `land`, for sound and dust."""


class ClipIndex(Record, frozen=True, omit_defaults=True):
    """Drawings spread evenly over `ticks`, over `stride`, or else over the rules' animation."""

    cells: tuple[Cell, ...]
    ticks: int = 0
    stride: int = 0
    """Pixels walked in one cycle. Choosing drawings by distance keeps planted feet still."""


SheetIndex = dict[str, ClipIndex]


@dataclass(frozen=True, slots=True, eq=False)
class Paletted:
    """A picture at one byte a pixel, kept packed: a stage's cast is otherwise 70 MB."""

    size: tuple[int, int]
    """In the canvas's units."""
    pixel_size: tuple[int, int]
    packed: bytes
    palette: bytes

    @property
    def indices(self) -> bytes:
        return unpacked(self.packed)


def is_paletted(name: str) -> bool:
    return _beside_index(name).has(Content.PALETTED_PIXELS, name)


def has_pixels(name: str) -> bool:
    return is_paletted(name) or _beside_index(name).has(Content.WEBP_PIXELS, name)


def _beside_index(name: str) -> Catalog:
    """An index fits only the pixels that were baked with it, so both come from one root."""
    return Catalog(CATALOG.root_of(Content.SHEET, name))


def album_entry(box: PixelBox) -> str:
    return f"{box[0]}_{box[1]}.webp"


def load_sheet_index(name: str) -> SheetIndex:
    return load_content(SheetIndex, Content.SHEET, name)


def boxes_of(index: SheetIndex) -> list[PixelBox]:
    return list(dict.fromkeys(cell.box for clip in index.values() for cell in clip.cells))


def read_paletted(name: str, boxes: list[PixelBox]) -> Iterator[tuple[PixelBox, Paletted]]:
    file = _beside_index(name).find(Content.PALETTED_PIXELS, name)
    mismatch = ValueError(f"{file} does not match its index: bake the sheet again")
    with file.open("rb") as stream, lzma.open(stream) as contents:
        palette = contents.read(PALETTE_BYTES)
        for box in boxes:
            indices = contents.read(box[2] * box[3])
            if len(indices) != box[2] * box[3]:
                raise mismatch
            yield box, Paletted(box[2:], box[2:], packed(indices), palette)
        if contents.read(1):
            raise mismatch


def read_album(name: str, boxes: list[PixelBox]) -> Iterator[tuple[PixelBox, bytes]]:
    file = _beside_index(name).find(Content.WEBP_PIXELS, name)
    with file.open("rb") as stream, ZipFile(stream) as album:
        for box in boxes:
            yield box, album.read(album_entry(box))
