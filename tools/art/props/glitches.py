"""How bent rules show, and what the Double brings to any ground: the `glitches` sheet."""

from functools import partial
from random import Random

from tools.art.cast.double.figure import error_box
from tools.art.cast.double.head import CYAN, GLASS, MAGENTA
from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import rectangle, rounded
from tools.art.ink.lettering import letter
from tools.art.ink.palette import GOLD, IVORY, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, PLAIN, Bounds, Picture, render
from tools.art.props.effects.materials import inked
from tools.art.props.effects.timing import film_cycle
from tools.art.sheet import Reel, write_sheet

_BRACE = "M-30,-300 C20,-300 -12,-170 34,-156 C-12,-142 20,-12 -30,-12"
_SEAM_TILE = 120
_CARDS = {
    "held": MAGENTA,
    "in_use": GOLD,
    "won": Tone("#585078", "#383050", "#8880a8"),
    "doubled": TOXIC,
}


def closing_brace(pen: Pen) -> None:
    for width, color in ((25, INK), (20, GOLD.shadow), (13, GOLD.base), (4, GOLD.light)):
        pen.stroke(_BRACE, width, color, closed=False)


def _loop_start(pen: Pen) -> None:
    with pen.at((0, 0), stretch=(-1, 1)):
        closing_brace(pen)
    pen.shape(rounded(-100, -366, 200, 46, 6), GLASS, 0, 1.2)
    letter(pen, "while (true)", (0, -343), 30, GOLD.base, face="reading")


def _seam(pen: Pen, phase: float) -> None:
    """A length of the right-hand end of a ground that wraps. Arrows run into it."""
    tile = rectangle(-56, 0, 56, _SEAM_TILE)
    pen.fill(tile, linear((-56, 0), (0, 0), (0, CYAN.base, 0), (1, CYAN.base, 0.45)))
    chance = Random("seam")
    for y in range(0, _SEAM_TILE, 10):
        width = 6 + 22 * ((chance.random() + phase) % 1)
        pen.fill(rectangle(0, y, width, 10), MAGENTA.base if y % 20 else CYAN.base, 0.85)
    pen.fill(rectangle(-2, 0, 4, _SEAM_TILE), WHITE)
    with pen.at((-44 + 30 * phase, _SEAM_TILE / 2)):
        pen.stroke("M-6,-12 L6,0 -6,12", 5, WHITE, 0.3 + 0.7 * phase, closed=False)


def _updraught(pen: Pen) -> None:
    for y, alpha in ((0, 0.7), (11, 0.4)):
        pen.stroke([(-9, y + 7), (0, y), (9, y + 7)], 3, CYAN.light, alpha, closed=False)


def _static(pen: Pen, seed: int) -> None:
    """It plays over whoever is only a copy."""
    chance = Random(seed)
    for y in range(-190, -10, 36):
        x, width = chance.choice((-1, 1)) * chance.uniform(20, 46), chance.uniform(14, 34)
        tone = chance.choice((CYAN, MAGENTA, MAGENTA))
        pen.shape(rectangle(x - width / 2, y + chance.uniform(0, 24), width, 5), tone, 0, 0.4)


def _scanline(pen: Pen, phase: float) -> None:
    for index in range(7):
        height = 42 * (index + 1) / 7 * (0.7 + 0.3 * ((phase * 3 + index) % 3) / 2)
        tone = Tone.flat(WHITE) if index == 6 else CYAN if index % 2 else MAGENTA
        pen.shape(rectangle(-56 + 12 * index, -height, 12, height), tone, 0, 0.7)


def _pasted(pen: Pen) -> None:
    with pen.at((0, -31)):
        error_box(pen, 88, 62)


def _card(pen: Pen, tone: Tone) -> None:
    """The game writes a move's name on it."""
    pen.shape(rounded(-64, -23, 128, 46, 6), tone, 3, 1.2)
    pen.shape(rounded(-59, -18, 118, 36, 3), GLASS, 0, 0.4)
    pen.fill(rectangle(-12, -25, 24, 5), IVORY.base)


def clips() -> dict[str, Reel | Picture]:
    braces = Bounds(-106, -372, 106, 10)
    return {
        "boot_loop": render(_loop_start, braces, density=BROAD),
        "boot_loop_end": render(closing_brace, braces, density=BROAD),
        "wraparound": film_cycle(_seam, Bounds(-56, 0, 30, _SEAM_TILE), 48, 6, PLAIN),
        "low_gravity": render(_updraught, Bounds(-12, -4, 12, 22)),
        "static": Reel(
            [render(partial(_static, seed=n), Bounds(-70, -196, 70, 0)) for n in range(5)], 45
        ),
        "scanline": film_cycle(_scanline, Bounds(-60, -48, 34, 4), 15, 5),
        "pasted": render(inked(_pasted), Bounds(-50, -68, 50, 6)),
        **{
            f"card_{name}": render(partial(_card, tone=tone), Bounds(-68, -28, 68, 28))
            for name, tone in _CARDS.items()
        },
    }


def bake() -> None:
    write_sheet("glitches", clips())
