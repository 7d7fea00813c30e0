"""Checks a PNG or JPEG file, and finds its size and which way up it is, without decoding it."""

import io
import struct
import zlib
from collections.abc import Iterator

from scottfu.data.media.lent import Photo
from scottfu.data.packs.contents import BROKEN, FileError
from scottfu.language import N_

LARGEST_PHOTO = 60 << 20
MOST_PIXELS, LONGEST_SIDE = 70_000_000, 20_000
WIDEST_SHAPE, TALLEST_SHAPE = 10, 4
"""How many times one side may be the other."""

_PNG, _JPEG, _EXIF = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"Exif\0\0"
_APP_1, _START_OF_SCAN, _END_OF_IMAGE = 0xE1, 0xDA, b"\xff\xd9"
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_USUAL_FRAMES = (0xC0, 0xC1, 0xC2)
"""Baseline, extended and progressive."""
_MOST_SEGMENTS = 10_000
_ON_ITS_SIDE = range(5, 9)
# Translators: each is the {sort} in "{file} is {sort}; save it as a JPEG or a PNG".
_OTHERS = (
    (4, b"ftypavi", N_("an AVIF picture")),
    (4, b"ftyphe", N_("a HEIC picture, as iPhones take")),
    (4, b"ftypmif1", N_("a HEIC picture, as iPhones take")),
    (8, b"WEBP", N_("a WebP picture")),
    (0, b"GIF8", N_("a GIF picture")),
    (0, b"BM", N_("a BMP picture")),
    (0, b"II*\0", N_("a TIFF or raw picture")),
    (0, b"MM\0*", N_("a TIFF or raw picture")),
    (0, b"8BPS", N_("a Photoshop file")),
)
"""Where each has which bytes."""


def read_photo(data: bytes) -> Photo:
    """It goes by what the file holds, and not by its name. Raises `FileError`."""
    if not data.startswith((_PNG, _JPEG)):
        for at, mark, sort in _OTHERS:
            if data.startswith(mark, at):
                raise FileError(N_("{file} is {sort}; save it as a JPEG or a PNG"), sort=sort)
        raise FileError(N_("{file} is not a picture; save it as a JPEG or a PNG"))
    try:
        width, height, exif = _of_png(data) if data.startswith(_PNG) else _of_jpeg(data)
    except (struct.error, IndexError) as error:
        raise FileError(BROKEN) from error
    orientation = _orientation_in(exif) if exif else 1
    if orientation in _ON_ITS_SIDE:
        width, height = height, width
    if width > WIDEST_SHAPE * height or height > TALLEST_SHAPE * width:
        # Translators: {wide} is 10, and {high} is 4.
        cause = N_(
            "{file} is {width} by {height} pixels; "
            "crop it to at most {wide} times as wide as it is high, or {high} times as high"
        )
        raise FileError(cause, width=width, height=height, wide=WIDEST_SHAPE, high=TALLEST_SHAPE)
    return Photo(data, (width, height), orientation)


def _check_size(width: int, height: int) -> None:
    if not (width and height):
        raise FileError(BROKEN)
    if width * height > MOST_PIXELS or max(width, height) > LONGEST_SIDE:
        # Translators: {most} is 70, and {side} is 20,000.
        cause = N_(
            "{file} is {width} by {height} pixels; "
            "the limit is {most} million, and {side} on a side"
        )
        raise FileError(
            cause, width=width, height=height, most=MOST_PIXELS // 10**6, side=LONGEST_SIDE
        )


def _of_png(data: bytes) -> tuple[int, int, bytes]:
    width, height = struct.unpack_from(">II", data, len(_PNG) + 8)
    _check_size(width, height)
    chunks = dict(_chunks(memoryview(data)))
    if not {b"IHDR", b"IDAT"} <= chunks.keys():
        raise FileError(BROKEN)
    return width, height, bytes(chunks.get(b"eXIf", b""))


def _chunks(data: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    at, name = len(_PNG), b""
    while name != b"IEND":
        length, name = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[at + 4 : end]):
            raise FileError(BROKEN)
        yield name, data[at + 8 : end]
        at = end + 4


def _of_jpeg(data: bytes) -> tuple[int, int, bytes]:
    size, exif = (0, 0), b""
    for marker, segment in _segments(data):
        if marker == _APP_1 and segment.startswith(_EXIF):
            exif = exif or segment.removeprefix(_EXIF)
        elif marker in _FRAMES:
            bits, height, width, channels = struct.unpack_from(">BHHB", segment)
            _check_size(*(size := (width, height)))
            if channels not in (1, 3):
                raise FileError(N_("{file} is a CMYK JPEG, made for printing; save it in RGB"))
            if bits != 8 or marker not in _USUAL_FRAMES:
                raise FileError(
                    N_("{file} is a rare kind of JPEG; save it as an ordinary one, or a PNG")
                )
    _check_size(*size)
    return *size, exif


def _segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Those before the pixels."""
    at = 2
    for _ in range(_MOST_SEGMENTS):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF or marker == 0xFF:
            # Decoders pass over padding.
            at += 1
        elif marker != _START_OF_SCAN:
            yield marker, data[at + 4 : at + 2 + length]
            at += 2 + length
        elif data.find(_END_OF_IMAGE, at) > 0:
            return
        else:
            break
    raise FileError(BROKEN)


def _orientation_in(exif: bytes) -> int:
    # Imported here so that only a pack with a photo waits for it.
    import exifread

    try:
        tags = exifread.process_file(
            io.BytesIO(exif), "Orientation", details=False, extract_thumbnail=False
        )
        number = tags["Image Orientation"].values[0]
    except Exception:
        # It fails in many ways on damaged EXIF, which any viewer would pass over.
        return 1
    return int(number) if number in range(1, 9) else 1
