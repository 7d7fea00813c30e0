"""Packs pictures into a sprite sheet and writes its index."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import msgspec
import numpy as np

from scottfu.content.locations import SPRITES
from scottfu.content.sheets import Cell, ClipIndex
from tools.art.ink.picture import Picture

SHEET_WIDTH = 2048

Box = tuple[int, int, int, int]
Likeness = tuple[tuple[int, int], bytes]


@dataclass(frozen=True)
class Reel:
    """The pictures of one clip. `ClipIndex` explains `ticks` and `stride`."""

    pictures: Sequence[Picture]
    ticks: int = 0
    stride: int = 0


def write_sheet(name: str, clips: Mapping[str, Reel | Picture]) -> None:
    """Write `assets/sprites/NAME.png` and `.json`. Pictures that look alike are stored once."""
    reels = {clip: _trimmed(reel) for clip, reel in clips.items()}
    distinct = {_likeness(each): each for reel in reels.values() for each in reel.pictures}
    boxes = _shelve(distinct)
    width = max(x + width for x, _, width, _ in boxes.values())
    height = max(y + height for _, y, _, height in boxes.values())
    atlas = np.zeros((height, width, 4), dtype=np.uint8)
    for likeness, (x, y, width, height) in boxes.items():
        atlas[y : y + height, x : x + width] = distinct[likeness].pixels
    Picture(atlas).save(SPRITES / f"{name}.png")

    def index(reel: Reel) -> ClipIndex:
        cells = (Cell(boxes[_likeness(p)], p.origin, p.marks, p.cue) for p in reel.pictures)
        return ClipIndex(tuple(cells), reel.ticks, reel.stride)

    lines = (
        f'"{clip}": {msgspec.json.encode(index(reel)).decode()}' for clip, reel in reels.items()
    )
    (SPRITES / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _trimmed(clip: Reel | Picture) -> Reel:
    reel = clip if isinstance(clip, Reel) else Reel([clip])
    return Reel([picture.trimmed() for picture in reel.pictures], reel.ticks, reel.stride)


def _likeness(picture: Picture) -> Likeness:
    return picture.size, picture.pixels.tobytes()


def _shelve(pictures: Mapping[Likeness, Picture]) -> dict[Likeness, Box]:
    """Lay pictures in rows, tallest first."""
    boxes: dict[Likeness, Box] = {}
    x = y = row_height = 0
    for likeness in sorted(pictures, key=lambda each: -pictures[each].size[1]):
        width, height = pictures[likeness].size
        if x and x + width > SHEET_WIDTH:
            x, y, row_height = 0, y + row_height, 0
        boxes[likeness] = (x, y, width, height)
        x, row_height = x + width, max(row_height, height)
    return boxes
