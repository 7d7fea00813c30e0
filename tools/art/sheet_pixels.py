"""Stores a sheet's pixels in few bytes without visible loss, and reads them back for tools."""

import io
from collections.abc import Iterable, Mapping
from zipfile import ZipFile, ZipInfo

import numpy as np
import zstandard
from PIL import Image

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.sheets import (
    PALETTED_HEADER,
    Paletted,
    PixelBox,
    palette_entry,
    paletted_entry,
    read_album,
    webp_entry,
)
from tools.art.ink.picture import Pixels
from tools.art.lossy import lossy_webp
from tools.art.palettes import Indices, Palette, indexed, palette_for

LOSSY_QUALITY = 82
# The most error allowed, as the root mean square over visible pixels, in levels out of 255.
LOSSY_ERROR = 5.5
PALETTE_ERROR = 5.0
WORTH_DECODING = 0.7
"""WebP slows a load, so it must be under this share of the paletted size."""
ZSTANDARD_LEVEL = 15
"""The highest level saves 1% more and takes eight times as long."""

Drawings = Mapping[PixelBox, Pixels]
Entries = dict[str, bytes]
"""Files for the album, by name."""


def as_paletted(drawings: Drawings, palette_number: int = 0) -> Entries:
    """A character's drawings, which are so many that they are stored frugally."""
    palette, _ = palette_for(drawings.values(), frugal=True)
    return _paletted(drawings, palette, palette_number, frugal=True)


def as_lossy(drawings: Drawings) -> Entries:
    return {webp_entry(box): lossy_webp(each) for box, each in drawings.items()}


def as_webp(drawings: Drawings) -> Entries:
    """Decoded at the load and then always ready, which suits what is drawn on every frame."""
    return {
        webp_entry(box): min(_webp(each, lossless=True), _faithful_webp(each), key=len)
        for box, each in drawings.items()
    }


def as_suits(drawings: Drawings, palette_number: int, *, frugal: bool) -> Entries:
    """One clip's drawings, in the form that is faithful and quickest to load, or much smaller."""
    if any(each[..., 3].any() for each in drawings.values()):
        palette, error = palette_for(drawings.values(), frugal=frugal)
        if error <= PALETTE_ERROR and not _webp_pays(drawings, palette):
            return _paletted(drawings, palette, palette_number, frugal=frugal)
    return {webp_entry(box): _faithful_webp(each) for box, each in drawings.items()}


def write_album(name: str, entries: Entries) -> None:
    file = own_path(Content.ALBUM, name)
    file.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(file, "w") as album:
        for entry, contents in entries.items():
            # A bare `ZipInfo` has a fixed date, so bakes repeat.
            album.writestr(ZipInfo(entry), contents)


def read_drawings(name: str, boxes: Iterable[PixelBox]) -> dict[PixelBox, Image.Image]:
    """Baked drawings in RGBA, with all the pixels that they are stored with."""
    return {box: _decoded(stored) for box, stored in read_album(name, boxes)}


def _decoded(stored: Paletted | bytes) -> Image.Image:
    if isinstance(stored, bytes):
        return Image.open(io.BytesIO(stored)).convert("RGBA")
    picture = Image.frombytes("P", stored.pixel_size, stored.indices)
    picture.putpalette(stored.palette, "RGBA")
    return picture.convert("RGBA")


def _paletted(drawings: Drawings, palette: Palette, number: int, *, frugal: bool) -> Entries:
    entries = {palette_entry(number): palette.tobytes()}
    for box, drawing in drawings.items():
        header = PALETTED_HEADER.pack(drawing.shape[1], drawing.shape[0], number)
        entries[paletted_entry(box)] = header + _frame(indexed(drawing, palette, frugal=frugal))
    return entries


def _frame(indices: Indices) -> bytes:
    return zstandard.compress(indices.tobytes(), ZSTANDARD_LEVEL)


def _webp_pays(drawings: Drawings, palette: Palette) -> bool:
    """It is judged by the largest drawing."""
    largest = max(drawings.values(), key=np.size)
    lossy = _webp(largest, quality=LOSSY_QUALITY)
    smaller = len(lossy) < WORTH_DECODING * len(_frame(indexed(largest, palette, frugal=False)))
    return smaller and _is_faithful(lossy, largest)


def _faithful_webp(drawing: Pixels) -> bytes:
    lossy = _webp(drawing, quality=LOSSY_QUALITY)
    return lossy if _is_faithful(lossy, drawing) else _webp(drawing, lossless=True)


def _is_faithful(webp: bytes, drawing: Pixels) -> bool:
    """Lossy WebP halves the resolution of colour, which smears bright inked edges."""
    visible = drawing[..., 3] > 0
    before, after = (
        np.asarray(each.convert("RGBa"))[visible, :3].astype(np.float32)
        for each in (Image.fromarray(drawing), _decoded(webp))
    )
    return bool(np.square(before - after).sum() <= LOSSY_ERROR**2 * before.size)


def _webp(drawing: Pixels, **options: int) -> bytes:
    contents = io.BytesIO()
    Image.fromarray(drawing).save(contents, "webp", **options)
    return contents.getvalue()
