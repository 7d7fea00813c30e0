"""A slip of open water that cuts the quay, and the sea that comes over the deck."""

from math import sin, tau

from tools.art.ink.color import INK, WHITE, Tone, linear
from tools.art.ink.geometry import ellipse, rectangle, union
from tools.art.ink.palette import GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, Picture, render
from tools.art.props.effects.materials import ORANGE, Sketch, warning_tape
from tools.art.props.effects.timing import film_cycle
from tools.art.props.terrain.pits import FRONT_TOP
from tools.art.scenery.easel import SCREEN_HEIGHT, to_pixels
from tools.art.scenery.lamplight import FEET
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

SEA = Tone("#28a8d8", "#185890", "#c8f8ff")
_FAR, _FOOT = (to_pixels(y - FEET) for y in (FRONTAGE, SCREEN_HEIGHT))
_TILE, _KERB = 64, 18
_SURFACE = 26
"""Whoever falls in goes under here."""
_DEEP = "#04141c"


def _ripples(pen: Pen, phase: float) -> None:
    pen.wash(linear((0, _FAR), (0, _FOOT), (0, _DEEP), (1, "#0c4058")), blend="SrcOver")
    for row, y in enumerate(range(_FAR + 22, _FOOT, 17)):
        x = row * 27 % _TILE + 6 * sin((phase + row * 0.3) * tau)
        for lap in (-_TILE, 0, _TILE):
            pen.brush([(x + lap - 15, y), (x + lap + 15, y)], 2.4, SEA.base, 0.25 + row * 0.05)


def _kerb(side: int) -> Sketch:
    def draw(pen: Pen) -> None:
        with pen.at((0, 0), stretch=(side, 1)):
            pen.fill(rectangle(-2, _FAR, _KERB, _FOOT - _FAR), INK)
            with pen.at((0, 0), 90):
                warning_tape(pen, rectangle(_FAR + 1, -_KERB + 1, _FOOT - _FAR, _KERB - 2), 30)
            pen.wash(linear((0, _FAR), (0, -20), (0, INK, 0.55), (1, INK, 0.1)))

    return draw


def _wave(pen: Pen, phase: float) -> None:
    """It runs to the left, with a surprised fish in it."""
    lip = 3 * sin(phase * tau)
    body = f"M-30,4 Q-6,0 -4,-26 Q-14,-36 -30,{lip - 26:.0f} Q-30,-60 8,-54 Q60,-34 190,4Z"
    with pen.inside(pen.shape(body, SEA, 8, 1.2)):
        for line in ("M6,-42 Q30,-30 26,-2", "M34,-34 Q56,-18 54,0", "M80,-18 Q100,-6 130,0"):
            pen.brush(line, 2.4, SEA.light, 0.8)
    crest = ((-27, -34, 8), (-18, -48, 9), (-3, -55, 9), (13, -52, 7), (28, -45, 5), (-28, 0, 7))
    foam = (ellipse(x, y, r + 1.5 * sin((phase + x / 17) * tau)) for x, y, r in crest)
    pen.shape(union(*foam), Tone(WHITE, SEA.light, WHITE), 3, 0.8)
    with pen.at((64, -44 - 2 * lip), 14 + 4 * lip):
        pen.shape("M-16,0 Q-2,-13 12,-1 L21,-8 19,0 21,8 12,2 Q-2,11 -16,0Z", ORANGE, 2.5, 0.8)
        pen.shape(ellipse(-8, -2, 3.4), IVORY, 0, 0.4)
        pen.fill(ellipse(-9, -2, 1.2), INK)
        pen.brush([(0, -5), (1, 5)], 2, GOLD.light)


def _bow_wave(pen: Pen, phase: float) -> None:
    """A smaller one, which runs to the right as any missile does."""
    with pen.at((0, 0), stretch=(-0.7, 0.85)):
        _wave(pen, phase)


def clips() -> dict[str, Reel | Picture]:
    def ends(top: int, suffix: str) -> dict[str, Picture]:
        return {
            f"slip_left{suffix}": render(_kerb(-1), Bounds(-_KERB, top, 2, _FOOT)),
            f"slip_right{suffix}": render(_kerb(1), Bounds(-2, top, _KERB, _FOOT)),
        }

    return {
        **ends(_FAR, ""),
        **ends(FRONT_TOP, "_front"),
        "slip_middle": film_cycle(_ripples, Bounds(0, _FAR, _TILE, _FOOT), 72, 12, BROAD),
        "slip_middle_front": film_cycle(_ripples, Bounds(0, _SURFACE, _TILE, _FOOT), 72, 12, BROAD),
        "bow_wave": film_cycle(_bow_wave, Bounds(-140, -66, 32, 12), 16, 4, BROAD),
        "breaker": film_cycle(_wave, Bounds(-44, -76, 196, 12), 16, 4, BROAD),
    }
