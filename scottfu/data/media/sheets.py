"""A sprite sheet's files: written by the baker, read by the game.

`NAME.json` is the index, in the canvas's units. `NAME.zip` is the album. It has an entry for each
box, whose pixels cover just that box however many they are, in one of three forms:

- `X_Y.zst`: `PALETTED_HEADER`, then a Zstandard frame of one byte a pixel, which the game keeps as
  it is. A palette PNG would not do: SDL expands one that has alpha to four bytes a pixel.
- `X_Y.webp`: a picture in full colour.
- `X_Y.loan`: the text `SHEET CLIP NUMBER`, which names a drawing in another album.

`palette_N` holds up to 256 colours in straight RGBA.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from struct import Struct
from zipfile import ZipFile

from scottfu.data.catalog import CATALOG, Catalog, Content
from scottfu.data.loading import Record, load_content
from scottfu.data.media.packing import unpacked

PALETTE_BYTES = 256 * 4
PALETTED_HEADER = Struct("<3H")
"""The width and height in pixels, and the number of the palette."""

PixelBox = tuple[int, int, int, int]
"""The x, y, width and height of a drawing on its sheet."""


class Cell(Record, frozen=True, omit_defaults=True):
    """One drawing's place on the sheet, in the canvas's units."""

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
    """A picture at one byte a pixel, kept packed: a stage's cast is otherwise 280 MB."""

    size: tuple[int, int]
    """In the canvas's units."""
    pixel_size: tuple[int, int]
    packed: bytes
    palette: bytes

    @property
    def indices(self) -> bytes:
        return unpacked(self.packed)


def has_pixels(name: str) -> bool:
    return _beside_index(name).has(Content.ALBUM, name)


def _beside_index(name: str) -> Catalog:
    """An index fits only the pixels that were baked with it, so both come from one root."""
    return Catalog(CATALOG.root_of(Content.SHEET, name))


def webp_entry(box: PixelBox) -> str:
    return f"{box[0]}_{box[1]}.webp"


def paletted_entry(box: PixelBox) -> str:
    return f"{box[0]}_{box[1]}.zst"


def loan_entry(box: PixelBox) -> str:
    return f"{box[0]}_{box[1]}.loan"


def palette_entry(number: int) -> str:
    return f"palette_{number}"


def load_sheet_index(name: str) -> SheetIndex:
    return load_content(SheetIndex, Content.SHEET, name)


def boxes_of(index: SheetIndex) -> list[PixelBox]:
    return list(dict.fromkeys(cell.box for clip in index.values() for cell in clip.cells))


def read_album(name: str, boxes: Iterable[PixelBox]) -> Iterator[tuple[PixelBox, Paletted | bytes]]:
    """The drawing in each box, paletted or as a WebP file. None is decoded."""
    file = _beside_index(name).find(Content.ALBUM, name)
    mismatch = ValueError(f"{file} does not match its index: bake the sheet again")
    loans: dict[PixelBox, list[str]] = {}
    with file.open("rb") as stream, ZipFile(stream) as album:
        entries = set(album.namelist())

        @cache
        def palette(number: int) -> bytes:
            return album.read(palette_entry(number)).ljust(PALETTE_BYTES, b"\0")

        for box in boxes:
            if webp_entry(box) in entries:
                yield box, album.read(webp_entry(box))
                continue
            if loan_entry(box) in entries:
                loans[box] = album.read(loan_entry(box)).decode().split()
                continue
            if paletted_entry(box) not in entries:
                raise mismatch
            entry = album.read(paletted_entry(box))
            width, height, number = PALETTED_HEADER.unpack_from(entry)
            if width * box[3] != height * box[2]:
                raise mismatch
            frame = entry[PALETTED_HEADER.size :]
            yield box, Paletted(box[2:], (width, height), frame, palette(number))
    for lender in sorted({sheet for sheet, _, _ in loans.values()}):
        index, lent = load_sheet_index(lender), {}
        for box, (sheet, clip, number) in loans.items():
            if sheet == lender:
                cells = index[clip].cells[int(number) :] if clip in index else ()
                if not cells or cells[0].box[2:] != box[2:]:
                    raise mismatch
                lent[cells[0].box] = box
        yield from ((lent[box], stored) for box, stored in read_album(lender, lent))
