"""Packs pictures into a sprite sheet and writes its index."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import msgspec

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.sheets import Cell, ClipIndex, PixelBox, SheetIndex, boxes_of, loan_entry
from tools.art.ink.picture import Picture, Pixels
from tools.art.inscriptions import record_sheet
from tools.art.sheet_pixels import Entries, as_lossy, as_paletted, as_suits, as_webp, write_album

SHEET_WIDTH = 2048

Likeness = tuple[tuple[int, int], bytes]
Use = Literal["things", "effects", "scenery", "hud"]
"""What a sheet is for. An effect is only glimpsed, and scenery is behind the fight."""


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


def write_sheet(
    name: str,
    clips: Mapping[str, Reel | Picture],
    use: Use = "things",
    paletted: Container[str] = (),
) -> None:
    """Write a sheet into `assets/sprites/`. Identical pictures are stored once.

    A clip that is named in `paletted` has a palette of its own, so that it can be recoloured.
    """
    reels = {clip: _trimmed(reel) for clip, reel in clips.items()}
    distinct = {_likeness(each): each for reel in reels.values() for each in reel.pictures}
    boxes = _shelve(distinct)
    drawings = {box: distinct[each].pixels for each, box in boxes.items()}
    loans = {box: loan for each, box in boxes.items() if (loan := distinct[each].loan)}
    drawings = {box: pixels for box, pixels in drawings.items() if box not in loans}

    def index(reel: Reel) -> ClipIndex:
        cells = (Cell(boxes[_likeness(p)], p.origin, p.marks, p.cue) for p in reel.pictures)
        return ClipIndex(tuple(cells), reel.ticks, reel.stride)

    indexes = {clip: index(reel) for clip, reel in reels.items()}
    entries = _stored(indexes, drawings, use, paletted)
    write_album(name, entries | {loan_entry(box): each.encode() for box, each in loans.items()})
    lines = (f'"{clip}": {msgspec.json.encode(each).decode()}' for clip, each in indexes.items())
    own_path(Content.SHEET, name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    words = {clip: tuple(each.words for each in reel.pictures) for clip, reel in reels.items()}
    record_sheet(name, words)


def _stored(
    index: SheetIndex, drawings: dict[PixelBox, Pixels], use: Use, paletted: Container[str]
) -> Entries:
    if use == "scenery":
        return as_lossy(drawings)
    if use == "hud":
        return as_webp(drawings)
    # Characters have many drawings in few colours, and a stage holds many of them at once.
    if any("head" in cell.marks for clip in index.values() for cell in clip.cells):
        return as_paletted(drawings) if drawings else {}
    entries: Entries = {}
    left = dict(drawings)
    for number, (name, clip) in enumerate(index.items()):
        own = {box: left.pop(box) for box in boxes_of({name: clip}) if box in left}
        if name in paletted:
            entries |= as_paletted(own, number)
        else:
            entries |= as_suits(own, number, frugal=use == "effects")
    return entries


def _trimmed(clip: Reel | Picture) -> Reel:
    reel = clip if isinstance(clip, Reel) else Reel([clip])
    pictures = [each if each.loan else each.trimmed() for each in reel.pictures]
    return Reel(pictures, reel.ticks, reel.stride)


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
