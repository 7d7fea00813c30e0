"""Pictograms, by which an option can be found without reading."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin
from typing import Literal

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Image
from scottfu.gfx.colors import Color, Rgba
from scottfu.gfx.geometry import Rect, Vec

Sign = Literal[
    "globe",
    "person",
    "letters",
    "contrast",
    "bolt",
    "caption",
    "speaker",
    "one",
    "stopwatch",
    "switch",
    "taps",
    "hand",
]

_SIDE, _OVERSAMPLE = 40, 3
_ARC_STEPS = 12


@lru_cache(maxsize=24)
def sign_image(sign: Sign, color: Color, size: int) -> Image:
    pen = _Pen(color)
    _DRAWN_BY[sign](pen)
    return pen.layer.resized((size, size))


class _Pen:
    """Draws in a square of `_SIDE`. A shape that is `cut` makes a hole."""

    def __init__(self, color: Color) -> None:
        self._inks: dict[bool, Rgba] = {False: (*color, 255), True: (*color, 0)}
        self.layer = new_layer((_SIDE * _OVERSAMPLE,) * 2)
        self.layer.fill(self._inks[True])

    def disc(self, x: float, y: float, radius: float, *, cut: bool = False) -> None:
        self.layer.circle(self._inks[cut], _scaled((x, y)), radius * _OVERSAMPLE)

    def ring(self, x: float, y: float, radius: float) -> None:
        self.disc(x, y, radius)
        self.disc(x, y, radius - 3, cut=True)

    def box(self, *area: int, radius: int, cut: bool = False) -> None:
        scaled = Rect(*(each * _OVERSAMPLE for each in area))
        self.layer.rect(self._inks[cut], scaled, radius=radius * _OVERSAMPLE)

    def shape(self, *corners: Vec) -> None:
        self.layer.polygon(self._inks[False], [_scaled(each) for each in corners])

    def stroke(self, *points: Vec, width: int = 3, cut: bool = False) -> None:
        self.layer.line(self._inks[cut], [_scaled(each) for each in points], width * _OVERSAMPLE)
        for x, y in points:
            self.disc(x, y, width / 2, cut=cut)


def _scaled(point: Vec) -> Vec:
    return point[0] * _OVERSAMPLE, point[1] * _OVERSAMPLE


def _arc(x: float, across: float, down: float, share: float = 1) -> list[Vec]:
    """A share of half an ellipse, at mid-height. It bulges by `across`."""
    turns = (share * pi * (step / _ARC_STEPS - 0.5) for step in range(_ARC_STEPS + 1))
    return [(x + across * cos(turn), _SIDE / 2 + down * sin(turn)) for turn in turns]


def _globe(pen: _Pen) -> None:
    pen.ring(20, 20, 19)
    for across in (-8, 8):
        pen.stroke(*_arc(20, across, 17))
    for y in (14, 26):
        pen.stroke((4, y), (36, y))


def _person(pen: _Pen) -> None:
    pen.disc(20, 6, 5)
    pen.stroke((4, 13), (20, 16), (36, 13), width=5)
    pen.box(15, 14, 10, 13, radius=2)
    for hip, foot in ((17.5, 13), (22.5, 27)):
        pen.stroke((hip, 25), (foot, 37), width=5)


def _letters(pen: _Pen) -> None:
    for middle, half, top, width in ((7.5, 5.5, 20, 3), (27.5, 10, 6, 4)):
        pen.stroke((middle - half, 34), (middle, top), (middle + half, 34), width=width)
        bar = 34 - (34 - top) * 0.3
        pen.stroke((middle - half * 0.6, bar), (middle + half * 0.6, bar), width=width)


def _contrast(pen: _Pen) -> None:
    pen.ring(20, 20, 18)
    pen.shape(*_arc(20, 17, 17))


def _bolt(pen: _Pen) -> None:
    pen.shape((25, 1), (7, 23), (18, 23), (14, 39), (33, 16), (22, 16))


def _caption(pen: _Pen) -> None:
    pen.box(1, 4, 38, 26, radius=6)
    pen.shape((9, 28), (20, 28), (9, 38))
    pen.stroke((9, 13), (31, 13), cut=True)
    pen.stroke((9, 21), (24, 21), cut=True)


def _speaker(pen: _Pen) -> None:
    pen.shape((2, 14), (10, 14), (21, 4), (21, 36), (10, 26), (2, 26))
    for radius in (9, 16):
        pen.stroke(*_arc(20, radius, radius, 0.5))


def _one(pen: _Pen) -> None:
    pen.disc(20, 20, 18)
    pen.stroke((15, 15), (21, 11), (21, 29), width=4, cut=True)


def _stopwatch(pen: _Pen) -> None:
    pen.ring(20, 23, 16)
    pen.stroke((15, 3), (25, 3), width=4)
    pen.stroke((20, 14), (20, 23), (26, 28))


def _switch(pen: _Pen) -> None:
    pen.box(1, 9, 38, 22, radius=11)
    pen.disc(28, 20, 7.5, cut=True)


def _taps(pen: _Pen) -> None:
    for y in (3, 12):
        pen.stroke((11, y), (20, y + 7), (29, y), width=4)
    pen.box(9, 25, 22, 12, radius=5)
    pen.stroke((4, 36), (36, 36), width=4)


def _hand(pen: _Pen) -> None:
    pen.box(12, 18, 24, 21, radius=9)
    for x, tip in ((14.5, 6), (21, 3), (27.3, 5), (33.5, 10)):
        pen.stroke((x, tip), (x, 27), width=5)
    pen.stroke((4, 21), (16, 34), width=6)


_DRAWN_BY: dict[Sign, Callable[[_Pen], None]] = {
    "globe": _globe,
    "person": _person,
    "letters": _letters,
    "contrast": _contrast,
    "bolt": _bolt,
    "caption": _caption,
    "speaker": _speaker,
    "one": _one,
    "stopwatch": _stopwatch,
    "switch": _switch,
    "taps": _taps,
    "hand": _hand,
}
