"""A fighter's sheet in other colours, or larger. It shares the original's packed pixels."""

from functools import cache
from typing import NamedTuple, Self

from scottfu.data.fighters import FighterKind, Look
from scottfu.data.rules import percent
from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Image
from scottfu.gfx.colors import from_hex
from scottfu.gfx.geometry import IntVec
from scottfu.gfx.recolor import Swaps
from scottfu.gfx.sheets import Clip, Drawing, Sheet

_FIXED_SIZE = "portrait"
"""Clips whose names begin so must fit a frame."""


class Restyle(NamedTuple):
    """How a look differs from its sheet."""

    swaps: Swaps = ()
    scale: int = 100

    @classmethod
    def of(cls, kind: FighterKind, look: Look) -> Self:
        return cls.of_look(look)._replace(scale=kind.scale)

    @classmethod
    def of_look(cls, look: Look) -> Self:
        """Its colours alone."""
        return cls(tuple((from_hex(old), from_hex(new)) for old, new in look.recolor))


AS_DRAWN = Restyle()


def restyled(sheet: Sheet, style: Restyle) -> Sheet:
    """Its drawings cost no more to draw than the original's."""
    if style == AS_DRAWN:
        return sheet

    @cache
    def image(original: Image, scale: int) -> Image:
        return graphics().restyled(original, _scaled(original.size, scale), style.swaps)

    def drawing(original: Drawing, scale: int) -> Drawing:
        marks = {name: _scaled(at, scale) for name, at in original.marks.items()}
        origin = _scaled(original.origin, scale)
        return Drawing(
            image(original.image, scale), origin, marks, original.cue, words=original.words
        )

    def clip(original: Clip, scale: int) -> Clip:
        drawings = tuple(drawing(each, scale) for each in original.drawings)
        return Clip(drawings, original.ticks, percent(original.stride, scale))

    return {
        name: clip(each, 100 if name.startswith(_FIXED_SIZE) else style.scale)
        for name, each in sheet.items()
    }


def _scaled(point: IntVec, scale: int) -> IntVec:
    return percent(point[0], scale), percent(point[1], scale)
