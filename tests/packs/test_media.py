"""A pack's pictures come out upright and opaque, and what cannot be used is named."""

import re
from pathlib import Path

import pygame
import pytest

from scottfu.cli.decoding import can_decode
from scottfu.data.catalog import Content, own_path
from scottfu.data.packs.contents import FileError
from scottfu.data.packs.opening import build_pack
from scottfu.data.packs.photos import read_photo
from scottfu.data.packs.tunes import read_tune
from scottfu.data.reader.problems import ContentError
from scottfu.gfx.backend import graphics, new_layer
from scottfu.gfx.colors import NIGHT
from scottfu.gfx.geometry import CANVAS_SIZE
from scottfu.view.level.scenery import Scenery
from tests.packs.making import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    encoded,
    full_files,
    jpeg,
    png,
    quarters,
    wav,
)

# What EXIF says that the first stored row and column are, as the colours of the first row.
FIRST_ROWS = {1: "RG", 2: "GR", 3: "WB", 4: "BW", 5: "RB", 6: "GW", 7: "WG", 8: "BR"}
COLORS = {"R": RED, "G": GREEN, "B": BLUE, "W": WHITE}
OPPOSITE = dict(zip("RGBW", "WBGR", strict=True))
WHOLE = Path(__file__).parent / "whole"
"""A third of a second of a tone, and a test card, as other programs write them."""
OGG = own_path(Content.TRACK, "defeat").read_bytes()


def shown(data):
    photo = read_photo(data)
    return graphics().photo(photo, photo.size).surface


def near(color, wanted):
    return all(abs(a - b) < 24 for a, b in zip(color, wanted, strict=False))


@pytest.mark.parametrize("orientation", FIRST_ROWS)
def test_a_phones_photo_comes_out_upright(display, orientation):
    left, right = FIRST_ROWS[orientation]
    width, height = (16, 32) if orientation > 4 else (32, 16)
    stored = pygame.Surface((2 * width, 2 * height))
    for place, name in enumerate((left, right, OPPOSITE[right], OPPOSITE[left])):
        stored.fill(COLORS[name], (place % 2 * width, place // 2 * height, width, height))
    upright = shown(jpeg(stored, orientation, "<>"[orientation % 2]))
    assert upright.get_size() == (64, 32)
    assert all(near(upright.get_at(at), quarters().get_at(at)) for at in ((8, 4), (56, 4), (8, 28)))


@pytest.mark.parametrize(
    ("data", "color"),
    [
        (png(b"\xff\xff\0\0\0\0", 16, 2), RED),
        (png(b"\xff\xff", 16, 0), WHITE),
        (png(b"\1", 8, 3, PLTE=bytes(RED + GREEN)), GREEN),
        (png(b"\0", 8, 3, PLTE=bytes(RED), tRNS=b"\0"), NIGHT),
        (png(bytes((*BLUE, 0)), 8, 6), NIGHT),
        (png(b"\xff\xff", 8, 4), WHITE),
    ],
    ids=["16-bit", "16-bit grey", "paletted", "keyed", "clear", "grey with alpha"],
)
def test_any_png_is_drawn(display, data, color):
    assert near(shown(data).get_at((0, 0)), color)


def with_frame(marker, channels):
    data = bytearray(jpeg())
    at = data.index(b"\xff\xc0")
    data[at + 1], data[at + 9] = marker, channels
    return bytes(data)


@pytest.mark.parametrize(
    ("read", "data", "told"),
    [
        (read_photo, b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        (read_photo, with_frame(0xC0, 4), "CMYK"),
        (read_photo, with_frame(0xC9, 3), "rare kind"),
        (read_photo, jpeg()[:-40], "cut short"),
        (read_photo, png(b"\0", 8, 0)[:-20], "cut short"),
        (read_photo, png(b"\0", 8, 0, (15_000, 15_000)), "the limit is 70 million"),
        (read_photo, png(b"\0", 8, 0, (1, 9000)), "crop it"),
        (read_photo, b"", "not a picture"),
        (read_tune, b"\0\0\0\x18ftypM4A ", "M4A"),
        (read_tune, OGG[: len(OGG) // 2], "cut short"),
        (read_tune, b"ID3" + bytes(500), "cut short"),
        (read_tune, b"<html>", "not music"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_used_is_named(read, data, told):
    with pytest.raises(FileError, match=told):
        read(data)


@pytest.mark.parametrize(
    "name", ["wav", "png", "jpeg", *(each.name for each in sorted(WHOLE.iterdir()))]
)
def test_a_file_is_refused_wherever_it_is_cut(name):
    made = {"wav": wav, "png": lambda: png(b"\0", 8, 0), "jpeg": jpeg}
    data = made[name]() if name in made else (WHOLE / name).read_bytes()
    read = read_photo if name.endswith(("png", "jpeg")) else read_tune
    read(data)
    read(data + b"TAG" + b"\xff\xfb\x90\0".ljust(125))
    seams = [each.start() for each in re.finditer(b"OggS|\xff[\xda\xf3\xf8\xfb]", data)]
    cuts = {*range(0, len(data), 53), *range(len(data) - 9, len(data)), *seams}
    if name.endswith(".mp3"):
        # Cut between frames, it is a whole file, unless it lacks more than one that it counted.
        cuts -= set(seams if name == "uncounted.mp3" else seams[-1:])
    for cut in cuts:
        with pytest.raises(FileError):
            read(data[:cut])


def test_check_names_a_wav_that_is_cut_short():
    files = full_files(music=[{"kind": "my_tune", "file": "a.wav"}]) | {"a.wav": wav()[:-500]}
    with pytest.raises(ContentError, match=r"a\.wav.* cut short"):
        build_pack(encoded(files), "a.zip")


def test_the_real_decoders_have_the_last_word():
    assert all(can_decode(read_tune(each)) for each in (OGG, wav()))
    files = encoded(full_files() | {"art/Café.jpg": png(b"", 8, 0, IDAT=b"not pixels")})
    with pytest.raises(ContentError, match="cannot be decoded"):
        build_pack(files, "a.zip", can_decode)


@pytest.mark.parametrize("how", [{}, {"repeats": True}])
@pytest.mark.parametrize("size", [(30, 100), (200, 20)])
def test_a_backdrop_covers_the_view_from_end_to_end(display, size, how):
    picture = pygame.Surface(size)
    picture.fill(GREEN)
    backdrop = {"kind": "my_beach", "picture": "art/Café.jpg", "floor": "none"} | how
    pack = build_pack(
        encoded(full_files(backdrops=[backdrop]) | {"art/Café.jpg": jpeg(picture)}), ""
    )
    scenery = Scenery(pack.stage().level.scenery, 20_000)
    for camera in (0, 20_000 - 1280):
        layer = new_layer(CANVAS_SIZE, opaque=True)
        scenery.draw_back(layer, camera, 0)
        assert all(near(layer.surface.get_at(at), GREEN) for at in ((0, 0), (1279, 719)))
