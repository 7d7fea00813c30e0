"""The HUD is a list of placed images. Each part of it is laid out again only when it changes."""

from collections.abc import Callable, Iterable
from typing import Generic, ParamSpec

from scottfu.gfx.canvas import PlacedImage
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import ANCHOR_HALVES, Anchor
from scottfu.gfx.sheets import Drawing
from scottfu.ui.text import render_text

Pieces = list[PlacedImage]

_Look = ParamSpec("_Look")


class Kept(Generic[_Look]):
    """Calls a layout function, unless its arguments are the same as last time."""

    __slots__ = ("_lay_out", "_look", "_pieces")

    def __init__(self, lay_out: Callable[_Look, Iterable[PlacedImage]]) -> None:
        self._lay_out = lay_out
        self._look: object = None
        self._pieces: Pieces = []

    def __call__(self, *look: _Look.args, **named: _Look.kwargs) -> Pieces:
        if look != self._look or named:
            self._look, self._pieces = look, list(self._lay_out(*look, **named))
        return self._pieces


def placed(drawing: Drawing, x: int, y: int) -> PlacedImage:
    return drawing.image, (x - drawing.origin[0], y - drawing.origin[1])


def written(text: str, style: Style, x: int, y: int, anchor: Anchor = "center") -> PlacedImage:
    image, (across, down) = render_text(text, style), ANCHOR_HALVES[anchor]
    return image, (x - image.width * across // 2, y - image.height * down // 2)
