"""Drawings that one sheet borrows from another, which store no pixels a second time."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from scottfu.data.media.sheets import boxes_of, load_sheet_index
from tools.art.ink.geometry import rotated
from tools.art.ink.picture import Picture
from tools.art.rig.sprite import GRIP_TO_TIP
from tools.art.sheet import Reel
from tools.art.sheet_pixels import read_drawings

_OF_THE_BODY = ("head", "grip", "grip_tip")


class Lender:
    """A baked sheet. What it lends keeps its cue, and loses the marks of the move it was in."""

    def __init__(self, sheet: str, aim: float | None = None) -> None:
        """`aim` is the heading of any weapon in the far fist of what is lent."""
        self._sheet, self._aim = sheet, aim
        self._index = load_sheet_index(sheet)
        self._images = read_drawings(sheet, boxes_of(self._index))

    def __call__(self, clip: str, *numbers: int) -> list[Picture]:
        """Those drawings of a clip, or all of them."""
        every = range(len(self._index[clip].cells))
        return [self._picture(clip, number) for number in numbers or every]

    def whole(self, clip: str) -> Reel:
        return Reel(self(clip), self._index[clip].ticks, self._index[clip].stride)

    def _picture(self, clip: str, number: int) -> Picture:
        cell = self._index[clip].cells[number]
        image = self._images[cell.box]
        marks = {name: at for name, at in cell.marks.items() if name in _OF_THE_BODY}
        density, loan = image.width / cell.box[2], f"{self._sheet} {clip} {number}"
        picture = Picture(np.array(image), cell.origin, marks, cell.cue, density, loan)
        return aimed(picture, self._aim) if self._aim is not None and "grip" in marks else picture


def marked(pictures: Iterable[Picture], **marks: tuple[int, int] | str) -> list[Picture]:
    """With further marks, each at a point or at another mark."""

    def with_marks(picture: Picture) -> Picture:
        own = picture.marks
        added = {name: own[at] if isinstance(at, str) else at for name, at in marks.items()}
        return replace(picture, marks=own | added)

    return list(map(with_marks, pictures))


def moved(pictures: Iterable[Picture], x: int, y: int) -> list[Picture]:
    return [
        replace(
            each,
            origin=(each.origin[0] - x, each.origin[1] - y),
            marks={name: (across + x, down + y) for name, (across, down) in each.marks.items()},
        )
        for each in pictures
    ]


def aimed(picture: Picture, degrees: float) -> Picture:
    """With any weapon in the far fist pointing that way."""
    x, y = rotated((GRIP_TO_TIP, 0), degrees) + picture.marks["grip"]
    return replace(picture, marks=picture.marks | {"grip_tip": (round(x), round(y))})


def silent(pictures: Iterable[Picture]) -> list[Picture]:
    return [replace(each, cue="") for each in pictures]
