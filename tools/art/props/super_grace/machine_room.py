"""Racks of servers that jump as she stamps, and the power sign with which they all go off."""

from functools import partial

from tools.art.cast.grace.colors import CARDIGAN, FRAMES, WAKE
from tools.art.ink.color import INK, WHITE, Color, Tone
from tools.art.ink.geometry import Point, ellipse, rounded
from tools.art.ink.palette import CHARCOAL, GOLD
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, Bounds, render
from tools.art.rig.cycles import phases, wave
from tools.art.rig.smears import crescent
from tools.art.sheet import Reel

_AREA = Bounds(-620, -520, 620, 40)
_BLAST_DRAWINGS, _BLAST_TICKS = 4, 12
_FINISH_DRAWINGS, _FINISH_TICKS = 5, 30
_RACKS = (190, 350, 510)
"""How far each is from her, on both sides."""
_CABINET = Tone("#d8d4ec", "#8478b8", "#8c88c8")
_SHELVES = 6


def power_sign(pen: Pen, centre: Point, radius: float, color: Color) -> None:
    with pen.at(centre, scale=radius / 10):
        for width, paint in ((4, INK), (3.2, color), (1, WHITE)):
            pen.stroke(
                "M-5,-8.4 C-15,-2 -10,10 0,10 C10,10 15,-2 5,-8.4", width, paint, closed=False
            )
            pen.stroke("M0,-12 L0,0", width, paint, closed=False)


def _rack(pen: Pen, place: Point, turn: float, lights: int | None) -> None:
    """`lights` picks their pattern. With none, it is off."""
    with pen.at(place, turn):
        pen.shape(rounded(-42, -190, 84, 190, 7), _CABINET, 8, 1.8)
        for shelf in range(_SHELVES):
            y = -178 + shelf * 28
            pen.shape(rounded(-33, y, 66, 21, 3), CHARCOAL, 0, 0.8)
            pen.brush([(4, y + 10), (27, y + 10)], 3, _CABINET.light, ends=(1, 1))
            for lamp, color in enumerate((FRAMES.light, GOLD.base, CARDIGAN.light)):
                lit = lights is not None and (shelf * 2 + lamp + lights) % 4
                pen.fill(ellipse(-25 + lamp * 9, y + 10, 3.9), color if lit else INK)


def _ripple(pen: Pen, reach: float, height: float) -> None:
    for side in (-1, 1):
        sweep = (-90 - side * 20, -90 + side * 90)
        for width, color in ((0.5, WAKE), (0.18, WHITE)):
            crescent((side * (reach - height), 0), height, sweep, height * width, color, 0.9)(pen)


def _jumping(step: int, phase: float, pen: Pen) -> None:
    for number, x in enumerate(_RACKS):
        hop = abs(wave((phase - number * 0.25) / 2))
        for side in (-1, 1):
            pen.fill(ellipse(side * x, -4, 50 - 16 * hop, 8), INK, 0.35)
            _rack(
                pen, (side * x, -6 - 64 * hop), side * 9 * wave(phase, number * 0.3), step + number
            )
    _ripple(pen, 150 + 560 * phase, 60 + 50 * phase)


def blast() -> Reel:
    drawings = [
        render(partial(_jumping, step, phase), _AREA, density=BROAD)
        for step, phase in enumerate(phases(_BLAST_DRAWINGS))
    ]
    return Reel(drawings, _BLAST_TICKS)


def _going_off(step: int, pen: Pen) -> None:
    gone = step / (_FINISH_DRAWINGS - 1)
    with pen.layer(min(1, 2.3 - 2 * gone)):
        for number, x in enumerate(_RACKS):
            height = (250 - 50 * number) * (1 - (1 - 1.25 * gone) ** 2) + 30
            for side in (-1, 1):
                place = (side * (x - 60 * number * gone), -height)
                _rack(pen, place, side * (8 + 46 * gone), None if step else number)
        power_sign(pen, (0, -300), 76 + 44 * gone**0.5, GOLD.base if step < 2 else CARDIGAN.base)
        _ripple(pen, 260 + 350 * gone, 150 - 50 * gone)


def finish() -> Reel:
    drawings = [
        render(partial(_going_off, step), _AREA, density=BROAD) for step in range(_FINISH_DRAWINGS)
    ]
    return Reel(drawings, _FINISH_TICKS)
