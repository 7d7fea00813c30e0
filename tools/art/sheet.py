"""Packs pictures into a sprite sheet and writes its index."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import msgspec
from PIL import Image

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.sheets import Cell, ClipIndex, PixelBox, boxes_of
from tools.art.ink.picture import Picture
from tools.art.sheet_pixels import write_album, write_paletted

SHEET_WIDTH = 2048

Likeness = tuple[tuple[int, int], bytes]


@dataclass(frozen=True)
class Reel:
    """The pictures of one clip. `ClipIndex` explains `ticks` and `stride`."""

    pictures: Sequence[Picture]
    ticks: int = 0
    stride: int = 0

    def thinned(self) -> "Reel":
        """Every other picture, over the same time or distance."""
        return Reel(self.pictures[::2], self.ticks, self.stride)


class Family(Protocol):
    """A module that draws some of a sheet's clips."""

    def clips(self) -> Mapping[str, Reel | Picture]: ...


def gathered(*families: Family) -> dict[str, Reel | Picture]:
    return {name: clip for family in families for name, clip in family.clips().items()}


def write_sheet(name: str, clips: Mapping[str, Reel | Picture], quality: int = 0) -> None:
    """Write a sheet into `assets/sprites/`. Identical pictures are stored once.

    With a `quality`, every WebP picture is lossy at that quality.
    """
    reels = {clip: _trimmed(reel) for clip, reel in clips.items()}
    distinct = {_likeness(each): each for reel in reels.values() for each in reel.pictures}
    boxes = _shelve(distinct)
    drawings = {box: Image.fromarray(distinct[each].pixels) for each, box in boxes.items()}

    def index(reel: Reel) -> ClipIndex:
        cells = (Cell(boxes[_likeness(p)], p.origin, p.marks, p.cue) for p in reel.pictures)
        return ClipIndex(tuple(cells), reel.ticks, reel.stride)

    indexes = {clip: index(reel) for clip, reel in reels.items()}
    # Characters have many drawings in few colours, and a stage holds many of them at once.
    is_character = any("head" in each.marks for reel in reels.values() for each in reel.pictures)
    write_pixels = write_paletted if is_character else partial(write_album, quality=quality)
    write_pixels(name, {box: drawings[box] for box in boxes_of(indexes)})
    lines = (f'"{clip}": {msgspec.json.encode(each).decode()}' for clip, each in indexes.items())
    own_path(Content.SHEET, name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _trimmed(clip: Reel | Picture) -> Reel:
    reel = clip if isinstance(clip, Reel) else Reel([clip])
    return Reel([picture.trimmed() for picture in reel.pictures], reel.ticks, reel.stride)


def _likeness(picture: Picture) -> Likeness:
    return picture.size, picture.pixels.tobytes()


def _shelve(pictures: Mapping[Likeness, Picture]) -> dict[Likeness, PixelBox]:
    """Lay pictures in rows, tallest first."""
    boxes: dict[Likeness, PixelBox] = {}
    x = y = row_height = 0
    for likeness in sorted(pictures, key=lambda each: -pictures[each].size[1]):
        width, height = pictures[likeness].size
        if x and x + width > SHEET_WIDTH:
            x, y, row_height = 0, y + row_height, 0
        boxes[likeness] = (x, y, width, height)
        x, row_height = x + width, max(row_height, height)
    return boxes
