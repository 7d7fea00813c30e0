"""A printer that spits paper along the floor, and a floor socket that arcs."""

from functools import partial
from math import sin, tau
from random import Random

import numpy as np

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rounded, star
from tools.art.ink.lettering import letter
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds
from tools.art.props.effects.materials import BLUE, ORANGE, footprint, tube, warning_tape
from tools.art.props.effects.timing import film
from tools.art.props.offices_things.supplies import BEIGE, SLATE, paper
from tools.art.rig.finish import finished
from tools.art.sheet import Reel

PRINTER_ROOM = Bounds(-100, -96, 100, 24)
SLOT = 22
"""The printer fills the right of the hazard's box, and fires from here to its left edge."""
SOCKET_ROOM = Bounds(-72, -264, 72, 28)
ARC = "#58d8ff"
ARC_HEIGHT = 240


def _printer(pen: Pen, lamp: Tone, shake: float = 0) -> None:
    footprint(pen, SLOT, 72)
    with finished(pen), pen.at((46 + shake, -abs(shake)), shake):
        paper(pen, (12, -42), -70)
        pen.shape("M-26,0 L-26,-26 -18,-40 26,-40 26,0Z", BEIGE, 5, 1.3)
        pen.shape(rounded(-29, -25, 24, 13), CHARCOAL, 0, 0.9)
        warning_tape(pen, rectangle(-26, -8, 52, 8), 12)
        letter(pen, "lp0", (10, -17), 12, INK)
        pen.shape(ellipse(-6, -33, 4.5), lamp, 1, 0.7)


def _lane(pen: Pen, alarm: float) -> None:
    for x in (-70, -42, -14):
        chevron = [(x, 2), (x + 14, -6), (x + 25, -6), (x + 11, 2), (x + 25, 10), (x + 14, 10)]
        pen.shape(chevron, GOLD.toward(RED.base, alarm), 0, 0.6)


def _printer_idle(pen: Pen, tick: float) -> None:
    _lane(pen, 0)
    _printer(pen, CHARCOAL if tick else TOXIC)


def _printer_jammed(pen: Pen, tick: float) -> None:
    bright = tick < 6
    pen.glow((0, -4), 90, RED.base, 0.9 if bright else 0.4, flatten=0.3, blend="SrcOver")
    _lane(pen, bright)
    paper(pen, (10, -19), tick * 4 - 18)
    _printer(pen, RED if bright else GOLD, 3 if tick % 2 else -3)
    letter(pen, "PC LOAD\nLETTER", (44, -75), 14, RED.light if bright else WHITE, ink=1.6)


def _printer_firing(pen: Pen, tick: float) -> None:
    _lane(pen, 1)
    pen.fill([(SLOT, -26), (-72, -44), (-64, -22), (-72, 0), (SLOT, -12)], ORANGE.base, 0.7, blur=3)
    for y in (-40, -29, -15, -4):
        pen.brush([(SLOT, -19), (-76, y)], 3, WHITE, 0.9)
    for index in range(9):
        age = (index / 9 + tick / 12) % 1
        place = (SLOT - 4 - 80 * age, -20 + 15 * age * sin(index * 2.4))
        paper(pen, place, 50 * age * sin(index * 4), 0.7 + 0.3 * age)
    _printer(pen, RED, 2 * sin(tick / 6 * tau))


def _socket(pen: Pen) -> None:
    footprint(pen, -28, 28)
    with finished(pen):
        warning_tape(pen, rounded(-32, -8, 64, 14, 4), 16)
        for side, tone in ((-1, RED), (1, BLUE)):
            tube(pen, f"M{side * 12},-16 Q{side * 26},-30 {side * 12},-38", 4.6, tone)
            for spread in (-4, 0, 4):
                pen.brush([(side * 12, -38), (side * 6, -42 + spread)], 2, ORANGE.light)
        pen.shape("M-24,-7 L-20,-24 20,-24 24,-7Z", SLATE, 3, 1.1)
        pen.shape("M2,-23 L-6,-14 -1,-14 -3,-7 6,-17 1,-17Z", GOLD, 0, 0.5)


def _bolt(pen: Pen, chance: Random, end: Point, sway: float, width: float) -> None:
    spine = np.linspace((0, -38), end, 11)
    spine[1:-1, 0] += [(-1) ** kink * chance.uniform(0.2, 1) * sway for kink in range(9)]
    for color, share in ((BLUE.shadow, 1.5), (ARC, 1), (WHITE, 0.45)):
        pen.stroke(spine, width * share, color, closed=False)


def _sparks(pen: Pen, chance: Random, count: int, height: float) -> None:
    for _ in range(count):
        x, y = chance.uniform(-26, 26), -36 - chance.uniform(0, height)
        pen.shape(star(x, y, chance.uniform(4, 9), 2, 4, x * 3), GOLD, 0, 0.4)


def _socket_idle(pen: Pen, tick: float) -> None:
    _socket(pen)
    if tick in (0, 12):
        pen.fill(star(0, -41, 8 - tick / 4, 2, 4), STEEL.light)


def _socket_live(height: float, pen: Pen, tick: float) -> None:
    chance, full = Random(tick), height == ARC_HEIGHT
    pen.glow((0, -6), 64, ARC if full else RED.base, 0.9, flatten=0.45, blend="SrcOver")
    pen.fill(rounded(-22, -height, 44, height - 20, 20), ARC, 0.4, blur=8)
    _socket(pen)
    for width in (2.5, 3, 8) if full else (2, 3):
        _bolt(pen, chance, (chance.uniform(-18, 18), -height), 24 if full else 8, width)
    _sparks(pen, chance, 6 if full else 3, height - 40)


def clips() -> dict[str, Reel]:
    return {
        "paper_jam": film(_printer_idle, PRINTER_ROOM, 60, hold=30),
        "paper_jam_warning": film(_printer_jammed, PRINTER_ROOM, 12, hold=3),
        "paper_jam_active": film(_printer_firing, PRINTER_ROOM, 12, hold=2),
        "short_circuit": film(_socket_idle, SOCKET_ROOM, 60, hold=6),
        "short_circuit_warning": film(partial(_socket_live, 72), SOCKET_ROOM, 16, hold=4),
        "short_circuit_active": film(partial(_socket_live, ARC_HEIGHT), SOCKET_ROOM, 18, hold=3),
    }
