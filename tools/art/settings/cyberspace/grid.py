"""The glassy grid underfoot, and the bits that drift up from it."""

from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import rectangle
from tools.art.ink.lettering import text_path
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.lamplight import pool, streak
from tools.art.scenery.workshop import Draw, Workshop, falling, layer, paint
from tools.art.settings.cyberspace.wire import VOID
from tools.art.sheet import Reel

HORIZON = 402
"""Where the floor begins."""
LAMP_SPACING = 540
LAMP_AT = 270

_ROWS = (402, 410, 421, 436, 456, 482, 514, 556)
_CELL, _SLANT = 60, 0.9


class Floor(NamedTuple):
    """The colours of a grid."""

    glass: Color
    lines: Color
    lamp: Color


def floor(workshop: Workshop, look: Floor, markings: Draw | None = None) -> Layer:
    """A tile has one lamp's light in it, at `LAMP_AT`."""

    def corner(column: int, y: float) -> tuple[float, float]:
        return column * _CELL - (y - HORIZON) * _SLANT, y

    def draw(easel: Easel) -> None:
        shades = (0, mix(look.glass, look.lines, 0.25)), (0.3, look.glass), (1, VOID)
        easel.wash(linear((0, HORIZON), (0, SCREEN_HEIGHT + 40), *shades), blend="SrcOver")
        line, columns = mix(look.glass, look.lines, 0.5), range(LAMP_SPACING // _CELL)
        with easel.wrapped(LAMP_SPACING):
            for top, foot in pairwise(_ROWS):
                for n in columns:
                    cell = [
                        corner(n, top),
                        corner(n + 1, top),
                        corner(n + 1, foot),
                        corner(n, foot),
                    ]
                    easel.fill(cell, look.lines, easel.random.choice((0, 0, 0.03, 0.07, 0.16)))
            if markings:
                markings(easel)
            pool(easel, LAMP_AT, look.lamp, 250, 0.7)
            with easel.lit():
                for n in columns:
                    easel.line(corner(n, HORIZON), corner(n, _ROWS[-1]), 1.1, line, 0.8)
                streak(easel, LAMP_AT, (HORIZON, 560), 30, look.lamp, 0.4, ripple=0)
        with easel.lit():
            for y in _ROWS:
                easel.line((-9, y), (LAMP_SPACING + 9, y), 1.1, line, 0.8)
            easel.fill(rectangle(-9, HORIZON, LAMP_SPACING + 18, 2), look.lines)

    return workshop.strip("floor", draw, Bounds(0, HORIZON, LAMP_SPACING, SCREEN_HEIGHT), 1)


def rising_bits(workshop: Workshop, color: Color) -> Layer:
    def bit(easel: Easel, digit: str) -> None:
        easel.fill(text_path(digit, size=13, face="reading"), color, 0.75)

    for digit in "01":
        picture = paint(partial(bit, digit=digit), Bounds(-9, -9, 9, 9), digit)
        workshop.loop(f"bit_{digit}", Reel([picture]), bright=True)
    chance = Random("bits")
    spots = [(f"bit_{n % 2}", n * 87, chance.uniform(0, 420)) for n in range(9)]
    return falling(layer("bits", spots, 0.62, period=783), -0.22, 420)
