"""The push: a giant palm goes each way, scattering commits before it."""

from functools import partial
from random import Random

from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse, path, rotated, shifted, vector
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.props.super_scott.graph import BRANCH_COLORS, DEEP, LIGHT, commit
from tools.art.sheet import Reel

TICKS = 21
_HEIGHT = -126
# For each drawing: how far out the palms are, their size and their strength.
_FLIGHT = (
    (230, 0.9, 1), (305, 1.03, 1), (370, 1.12, 1), (420, 1.2, 0.95),
    (458, 1.25, 0.8), (484, 1.28, 0.5), (498, 1.3, 0.2),
)  # fmt: skip
_PALM = (
    "M-52,76 Q-30,92 2,88 Q38,82 44,44 Q48,14 52,-12 L66,-68 Q67,-84 55,-84 Q47,-83 44,-70"
    " L34,-32 38,-108 Q37,-124 25,-123 Q16,-122 15,-108 L11,-40 4,-124 Q1,-139 -11,-136"
    " Q-20,-134 -19,-120 L-14,-38 -32,-106 Q-38,-120 -48,-115 Q-57,-111 -54,-98 L-38,-20"
    " Q-36,2 -44,8 L-68,-20 Q-80,-30 -88,-21 Q-93,-14 -86,-3 Q-70,26 -56,44Z"
)
_CREASES = ("M-36,12 Q-4,30 -12,70", "M-28,-8 Q4,10 36,6", "M-6,-18 Q18,-8 40,-14")


def _palm(pen: Pen) -> None:
    pen.stroke(_PALM, 8, DEEP)
    pen.fill(_PALM, LIGHT.base)
    with pen.inside(_PALM):
        pen.rim_light(path(_PALM), LIGHT.shadow, (8, -7))
        pen.rim_light(path(_PALM), WHITE, (-5, 3))
    for crease in _CREASES:
        pen.brush(crease, 5, LIGHT.shadow)


def _wake(pen: Pen, x: float, size: float, strength: float) -> None:
    chance = Random(1)
    tail = 110 + (1 - strength) * 220
    fade = linear((tail, 0), (x, 0), (0, LIGHT.shadow, 0), (1, LIGHT.shadow, 0.6))
    pen.fill([(tail, _HEIGHT), (x, -36 - 200 * size), (x, -34)], fade)
    for lane in range(-3, 4):
        start = (tail + chance.uniform(0, 0.4) * (x - tail), _HEIGHT + lane * 9)
        end = (x - 20, _HEIGHT - 10 + lane * 31 * size)
        pen.brush([start, end], 7 * strength, WHITE if lane % 2 else LIGHT.base)
    for share in (0.5, 0.72):
        with pen.at((x * share, _HEIGHT), scale=size * share):
            ring = ellipse(0, 0, 40, 140)
            with pen.outside(shifted(ring, (-20 * strength, 0))):
                pen.fill(ring, LIGHT.base)


def _debris(pen: Pen, x: float) -> None:
    """Commits, thrown clear over the palm."""
    chance = Random(2)
    for index in range(8):
        flung = rotated((x * chance.uniform(0.85, 1.1), 0), -74 + index * 7) * (1.05, 0.5)
        place = flung + vector(0, _HEIGHT - 20)
        color = BRANCH_COLORS[index % len(BRANCH_COLORS)]
        pen.brush([place - flung * 0.24, place], 10, color, ends=(0, 1))
        commit(pen, place, chance.uniform(8, 13), color)


def _side(pen: Pen, x: float, size: float, strength: float) -> None:
    _debris(pen, x)
    _wake(pen, x, size, strength)
    with pen.at((x, -8 - 104 * size), scale=size):
        for width, color in ((17, LIGHT.base), (7, WHITE)):
            pen.brush("M22,-160 C88,-100 88,50 30,108", width * strength, color)
        with pen.at((0, 8), -4, stretch=(0.92, 1)):
            _palm(pen)


def _draw(x: float, size: float, strength: float, pen: Pen) -> None:
    with pen.layer(strength):
        for width, color in ((9, LIGHT.base), (3, WHITE)):
            pen.stroke(ellipse(0, 0, x + 60, x * 0.05 + 4), width * strength, color)
        for side in (-1, 1):
            with pen.at((0, 0), stretch=(side, 1)):
                _side(pen, x, size, strength)


def clips() -> dict[str, Reel]:
    bounds = Bounds(-610, -440, 610, 40)
    return {
        "finish": Reel(
            [render(partial(_draw, *each), bounds, density=BROAD) for each in _FLIGHT], TICKS
        )
    }
