"""A bad sector, which throws up static, and the arm of the read head, which sweeps the floor."""

from functools import partial
from random import Random

from tools.art.cast.double.head import CYAN, GLASS, MAGENTA
from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import warning_tape
from tools.art.sheet import Reel

_ROOM = Bounds(-76, -150, 76, 26)


def _sector(pen: Pen, height: float, seed: int) -> None:
    """Its static stands so high."""
    tile = "M-52,-4 L62,-4 50,20 -64,20Z"
    with pen.inside(pen.shape(tile, GLASS, 0, 1)):
        for row in range(3):
            for column in range(row % 2, 11, 2):
                cell = rectangle(-66 + 12 * column, -16 + 12 * row, 12, 12)
                pen.fill(cell, MAGENTA.base if height else MAGENTA.shadow)
    pen.stroke(tile, 2.5, GOLD.base)
    chance = Random(seed)
    for x in range(-48, 48, 12) if height else ():
        top = -height * chance.uniform(0.65, 1) * (1 - abs(x + 6) / 160)
        if height > 60:
            pen.shape(rectangle(x, top + 18, 12, -top - 14), MAGENTA if x % 24 else CYAN, 0, 0.6)
            pen.fill(rectangle(x + 2, chance.uniform(top + 20, -12), 8, 14), WHITE)
        pen.shape(rectangle(x + 1, top, 9, 9), Tone.flat(WHITE if x % 24 else GOLD.base), 0, 0.6)


def _seeker(pen: Pen, flicker: int) -> None:
    """It hangs from above the screen, down to just over a crouch."""
    pen.shape("M-20,-250 L40,-720 130,-720 30,-240Z", STEEL, 12, 1.4)
    for index in range(4):
        pen.shape(ellipse(14 + 15 * index, -310 - 92 * index, 10 + 3 * index), CHARCOAL, 0, 0.9)
    pen.shape("M-34,-262 L48,-262 62,-240 62,-164 40,-140 -22,-140 -34,-152Z", STEEL, 7, 1.4)
    warning_tape(pen, rectangle(-34, -182, 96, 18))
    pen.shape(rounded(-26, -244, 80, 50, 5), GLASS, 0, 0.8)
    letter(pen, "SEEK", (14, -219), 28, RED.light if flicker else GOLD.base)
    pen.shape(star(-30, -146, 13 + 4 * flicker, 5, 6, 30 * flicker), CYAN, 0, 0.5)


def clips() -> dict[str, Reel | Picture]:
    def static(height: float) -> Reel:
        return Reel([render(partial(_sector, height=height, seed=n), _ROOM) for n in range(3)], 18)

    arm = Bounds(-54, -720, 136, -122)
    return {
        "bad_sector": render(partial(_sector, height=0, seed=0), _ROOM),
        "bad_sector_warning": static(40),
        "bad_sector_active": static(146),
        "seek": Reel([render(partial(_seeker, flicker=n), arm, density=BROAD) for n in (0, 1)], 24),
    }
