"""A first-aid case that hovers over the street."""

import math

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import ellipse, shifted
from tools.art.ink.palette import GOLD, IVORY
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import film_cycle
from tools.art.props.items.hover import HOVER_HEIGHT, HOVER_TICKS, draw_aura
from tools.art.props.items.shine import sheen, sparkle
from tools.art.sheet import Reel

BOUNDS = Bounds(-60, -100, 60, 14)

# A blue-green, well apart from the yellow-green of everything that belongs to Dr. X.
ENAMEL = Tone("#1fc987", "#0d8570", "#86f5c0")
AURA = "#6dffc4"

FACE = (
    "M-16,-18 L21,-18 Q27,-18 27,-12 L27,13 Q27,19 21,19 L-16,19 Q-21,19 -21,13 L-21,-12"
    " Q-21,-18 -16,-18Z"
)
SIDE = "M-22,-19 L10,-18 10,19 -21,18 Q-27,17 -27,11 L-27,-13 Q-27,-19 -22,-19Z"
HANDLE = (
    "M-12,-17 L-11,-24 Q-10,-29 -5,-29 L7,-29 Q12,-29 13,-24 L14,-17 9,-17 8,-22 Q8,-24 5,-24"
    " L-3,-24 Q-6,-24 -6,-22 L-7,-17Z"
)
CROSS = (
    "M-4.5,-13 L4.5,-13 4.5,-4.5 13,-4.5 13,4.5 4.5,4.5 4.5,13 -4.5,13 -4.5,4.5 -13,4.5 -13,-4.5"
    " -4.5,-4.5Z"
)
# Where each mote of light starts across the case, and how far into its rise the loop finds it.
MOTES = ((-34, 0.0), (35, 0.36), (-24, 0.68))


def hovering_health_pack() -> Reel:
    return film_cycle(_hover, BOUNDS, HOVER_TICKS, hold=3)


def _hover(pen: Pen, phase: float) -> None:
    centre = draw_aura(pen, phase, HOVER_HEIGHT, AURA)
    for x, head_start in MOTES:
        _mote(pen, x, (phase + head_start) % 1)
    with pen.at(centre, turn=4 * math.cos(phase * math.tau)):
        _case(pen, heartbeat=max(0, math.sin(phase * 2 * math.tau)) ** 2)
        sheen(pen, FACE, phase / 0.35, span=42)
        sparkle(pen, (24, -16), 13, (phase - 0.22) / 0.3, AURA)


def _case(pen: Pen, heartbeat: float) -> None:
    for part in (HANDLE, SIDE, FACE):
        pen.contour(part, 2.2)
    pen.shape(HANDLE, IVORY, depth=1.8)
    pen.shape(SIDE, Tone.flat(ENAMEL.shadow), depth=0)
    for y in (-9, 5):
        pen.shape(shifted("M-28,0 L-21,0.5 -21,5.5 -28,5Z", (0, y)), GOLD, depth=1.2, weight=0.7)
    gloss = "M-15,-16 L21,-16 Q25,-16 25,-12 L25,2 23,-11 Q22.5,-13.5 20,-13.5Z"
    pen.shape(FACE, ENAMEL, depth=3.2, highlights=[gloss])
    with pen.inside(FACE):
        for x, y in ((-21, -18), (27, -18), (-21, 19), (27, 19)):
            pen.shape(ellipse(x, y, 7), IVORY, depth=1.2, weight=0.6)
    with pen.at((3, 0.5), scale=1 + 0.1 * heartbeat):
        pen.fill(shifted(CROSS, (-1.6, 2)), ENAMEL.shadow)
        pen.shape(CROSS, Tone(WHITE, "#cdeee6", WHITE), depth=1.5, weight=0.7)


def _mote(pen: Pen, x: float, life: float) -> None:
    with pen.at((x, -20 - 62 * life), scale=0.34 * math.sin(math.pi * life)):
        pen.stroke(CROSS, 6, ENAMEL.base)
        pen.fill(CROSS, WHITE)
