"""Stores a sheet's pixels in few bytes without visible loss, and reads them back for tools."""

import io
import lzma
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import imagequant
import numpy as np
from PIL import Image

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.sheets import (
    PALETTE_BYTES,
    PixelBox,
    album_entry,
    boxes_of,
    is_paletted,
    load_sheet_index,
    read_album,
    read_paletted,
)

FEW_COLORS, ALL_COLORS = 128, 256
LOSSY_QUALITY = 82
# The most error allowed, as the root mean square over visible pixels, in levels out of 255.
FEW_COLORS_ERROR = 3.7
LOSSY_ERROR = 5.5
NEARLY_OPAQUE = 250
# Palette indices have no alignment to exploit, and each depends most on the one before.
_XZ_FILTER = {"id": lzma.FILTER_LZMA2, "preset": 6, "lc": 4, "pb": 0}


def write_paletted(name: str, drawings: Mapping[PixelBox, Image.Image]) -> None:
    """One palette for the sheet: a quarter of the memory, and colours that never shimmer."""
    boxes = list(drawings)
    sheet = Image.new("RGBA", extent(boxes))
    for box, drawing in drawings.items():
        sheet.paste(drawing, box[:2])
    reduced = _with_palette(sheet, FEW_COLORS)
    if _error(sheet, reduced) > FEW_COLORS_ERROR:
        reduced = _with_palette(sheet, ALL_COLORS)
    palette = bytes(reduced.getpalette("RGBA")).ljust(PALETTE_BYTES, b"\0")
    indices = b"".join(_cut(reduced, box).tobytes() for box in boxes)
    _replace_pixels(
        name,
        own_path(Content.PALETTED_PIXELS, name),
        lzma.compress(palette + indices, filters=[_XZ_FILTER]),
    )


def write_album(name: str, drawings: Mapping[PixelBox, Image.Image], quality: int = 0) -> None:
    """A picture for each box, so that none bleeds into another or is decoded along with it."""
    contents = io.BytesIO()
    with ZipFile(contents, "w") as album:
        for box, drawing in drawings.items():
            picture = _webp(drawing, quality=quality) if quality else _small_webp(drawing)
            # A bare `ZipInfo` has a fixed date, so bakes repeat.
            album.writestr(ZipInfo(album_entry(box)), picture)
    _replace_pixels(name, own_path(Content.WEBP_PIXELS, name), contents.getvalue())


def read_sheet(name: str) -> Image.Image:
    """The whole of a baked sheet in RGBA, however it is stored."""
    boxes = boxes_of(load_sheet_index(name))
    sheet = Image.new("RGBA", extent(boxes))
    if is_paletted(name):
        for box, drawing in read_paletted(name, boxes):
            picture = Image.frombytes("P", drawing.size, drawing.indices)
            picture.putpalette(drawing.palette, "RGBA")
            sheet.paste(picture.convert("RGBA"), box[:2])
    else:
        for box, picture in read_album(name, boxes):
            sheet.paste(Image.open(io.BytesIO(picture)).convert("RGBA").resize(box[2:]), box[:2])
    return sheet


def extent(boxes: Iterable[PixelBox]) -> tuple[int, int]:
    corners = [(x + width, y + height) for x, y, width, height in boxes]
    return max(x for x, _ in corners), max(y for _, y in corners)


def _cut(sheet: Image.Image, box: PixelBox) -> Image.Image:
    x, y, width, height = box
    return sheet.crop((x, y, x + width, y + height))


def _small_webp(drawing: Image.Image) -> bytes:
    lossy = _webp(drawing, quality=LOSSY_QUALITY)
    if _error(drawing, Image.open(io.BytesIO(lossy))) <= LOSSY_ERROR:
        exact = _webp(drawing, lossless=True)
        return min(exact, lossy, key=len)
    # Lossy WebP halves the resolution of colour, which smears bright inked edges.
    reduced = _with_palette(drawing, ALL_COLORS)
    _keep_solid(reduced, drawing)
    faithful = _error(drawing, reduced) <= LOSSY_ERROR
    return _webp(reduced.convert("RGBA") if faithful else drawing, lossless=True)


def _keep_solid(reduced: Image.Image, original: Image.Image) -> None:
    """Makes opaque each colour that stands for an opaque pixel, so that nothing shows through."""
    palette = np.array(reduced.getpalette("RGBA"), np.uint8).reshape(-1, 4)
    palette[np.asarray(reduced)[np.asarray(original)[..., 3] == 255], 3] = 255
    reduced.putpalette(palette.tobytes(), "RGBA")


def _with_palette(image: Image.Image, colors: int) -> Image.Image:
    """The last colour is kept for clear pixels, so that no haze shows a drawing's box."""
    chosen, found = imagequant.quantize_raw_rgba_bytes(
        image.tobytes(), *image.size, dithering_level=0, max_colors=colors - 1
    )
    palette = np.zeros((colors, 4), np.uint8)
    palette[:-1] = np.reshape(found, (-1, 4))[: colors - 1]
    palette[palette[:, 3] >= NEARLY_OPAQUE, 3] = 255
    indices = np.frombuffer(chosen, np.uint8).reshape(image.height, image.width).copy()
    indices[np.asarray(image)[..., 3] == 0] = colors - 1
    result = Image.fromarray(indices)
    result.putpalette(palette.tobytes(), "RGBA")
    return result


def _error(original: Image.Image, copy: Image.Image) -> float:
    visible = np.asarray(original)[..., 3] > 0
    before, after = (
        np.asarray(each.convert("RGBA").convert("RGBa"))[visible, :3].astype(np.float32)
        for each in (original, copy)
    )
    return float(np.sqrt(np.square(before - after).mean())) if visible.any() else 0


def _webp(image: Image.Image, **options: int) -> bytes:
    contents = io.BytesIO()
    image.save(contents, "webp", **options)
    return contents.getvalue()


def _replace_pixels(name: str, file: Path, contents: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(contents)
    for stale in {own_path(Content.PALETTED_PIXELS, name), own_path(Content.WEBP_PIXELS, name)} - {
        file
    }:
        stale.unlink(missing_ok=True)
