"""The 3.5-inch diskette that holds the virus."""

import math

from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.timing import film_cycle
from tools.art.props.items.shine import sheen, sparkle
from tools.art.sheet import Reel

TICKS = 60
BOUNDS = Bounds(-46, -46, 46, 46)
THICKNESS = 3

PLASTIC = Tone("#4a55b8", "#2b2c74", "#8f9cf0")

SHELL = (
    "M-17,-20 L14,-20 19,-15 19,18 Q19,20 17,20 L-17,20 Q-19,20 -19,18 L-19,-18 Q-19,-20 -17,-20Z"
)
BUG_LEGS = (((3, -1), (7, -3), (8, -6)), ((3, 2), (7, 1.6), (10, 2.6)), ((3, 4), (7, 6), (8, 8.4)))


def draw_diskette(pen: Pen) -> None:
    """The labelled side, shutter uppermost: 38 by 40 units, centred on the origin."""
    _shell(pen)
    pen.shape(rectangle(-14.5, -4, 29, 24), TOXIC, depth=1.6, weight=0.55)
    with pen.at((0, 8.6)):
        _bug(pen)
    _shutter(pen)


def spinning_diskette() -> Reel:
    return film_cycle(_spin, BOUNDS, TICKS, hold=3)


def _spin(pen: Pen, phase: float) -> None:
    # Lingers on the label and hurries past the back.
    angle = phase * math.tau - 0.8 * math.sin(phase * math.tau)
    width = math.copysign(max(abs(math.cos(angle)), 0.08), math.cos(angle))
    edge = THICKNESS / 2 * math.sin(angle) * math.copysign(1, width)
    pen.glow((0, 0), 45, TOXIC.base, 0.85)
    with pen.at((0, 0), turn=10):
        half_width = 19 * abs(width) + abs(edge)
        rim = rectangle(-half_width, -19, 2 * half_width, 38)
        if abs(width) < 0.9:
            pen.shape(rim, Tone.flat(PLASTIC.light), depth=0, weight=1.6)
        with pen.at((edge, 0), stretch=(width, 1)):
            pen.contour(SHELL, 2)
            if width > 0:
                draw_diskette(pen)
            else:
                _reverse(pen)
            sheen(pen, SHELL, (phase - 0.02) / 0.22, span=32)
        sparkle(pen, (13, -18), 12, (phase - 0.74) / 0.26, TOXIC.base)


def _shell(pen: Pen) -> None:
    pen.shape(SHELL, PLASTIC, depth=1.8, highlights=["M13,-19 L18,-14.5 18,10 16.6,-13.6Z"])
    for x in (-17.8, 15.6):
        pen.fill(rectangle(x, 14.5, 2.2, 2.6), INK)


def _shutter(pen: Pen) -> None:
    pen.shape(rectangle(-9.5, -20, 20, 12.5), STEEL, depth=1.4, weight=0.55)
    pen.fill(rectangle(3, -18, 4.4, 8.4), PLASTIC.shadow)


def _reverse(pen: Pen) -> None:
    _shell(pen)
    _shutter(pen)
    pen.shape(ellipse(0, 4, 7.5), STEEL, depth=1.6, weight=0.6)
    pen.fill(rectangle(-1.2, 2.8, 2.4, 2.4), INK)
    pen.fill(rectangle(2.4, 0, 2.4, 3.4), INK)


def _bug(pen: Pen) -> None:
    pen.fill(ellipse(0, 3, 5, 6), INK)
    pen.fill(ellipse(0, -4, 4.2, 3.4), INK)
    for side in (-1, 1):
        with pen.at((0, 0), stretch=(side, 1)):
            for limb in (*BUG_LEGS, ((1.4, -6), (2.6, -9), (5, -9.8))):
                pen.stroke(limb, 1.4, closed=False)
            pen.fill("M0.6,-3.6 L3.2,-5.4 2.8,-2.8Z", TOXIC.light)
            pen.stroke(((-2, 1), (2, 6)), 1.1, TOXIC.base, closed=False)
