"""Three lasers that fire on a beat, and the wall of them that only the Firewall puts out."""

from collections.abc import Sequence
from functools import partial
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np

from tools.art.ink.color import WHITE, Tone
from tools.art.ink.geometry import Point, ellipse, rectangle, rotated, rounded, star
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import ORANGE, footprint, inked, warning_tape
from tools.art.props.effects.timing import Motion, film, keyed
from tools.art.sheet import Reel

_BEAM = Tone("#ff2858", "#a01048", "#ffb0c0")
_LOOP_TICKS = 12
_DRONE_REACH = 26
_WALL_WIDTH, _WALL_TOP, _WALL_FOOT = 80, -790, -40
_WALL_ROOM = Bounds(-26, -860, 106, 20)
_BURN_TICKS = 40
_FLAME = "M0,-22 Q4,-10 11,-4 Q16,10 0,13 Q-16,10 -11,-5 Q-8,0 -5,-2 Q-7,-12 0,-22Z"


class _Laser(NamedTuple):
    housing: Motion
    beams: Sequence[tuple[Point, Point]]
    room: Bounds


def _beam(pen: Pen, start: Point, end: Point, width: float) -> None:
    for share, color, alpha in ((3.4, _BEAM.base, 0.14), (2, _BEAM.base, 0.3), (1, _BEAM.base, 1)):
        pen.stroke([start, end], width * share, color, alpha, closed=False)
    pen.stroke([start, end], width * 0.4, WHITE, closed=False)


def _emitter(pen: Pen, place: Point, turn: float) -> None:
    """Its lens is at `place` and looks right, before the `turn`."""
    with pen.at(place, turn):
        pen.shape(rounded(-7, -13, 9, 26, 4), _BEAM.toward(CHARCOAL.base, 0.3), 2, 0.8)
        pen.shape("M-3,-17 L-14,-17 Q-21,0 -14,17 L-3,17Z", STEEL, 4, 1.1)
        warning_tape(pen, rectangle(-10, -17, 6, 34), 12)


def _drone(pen: Pen, tick: float, aim: float) -> None:
    """It hovers on the origin, and holds an emitter out toward `aim`."""
    pen.shape(rectangle(-2.5, -30, 5, 14), CHARCOAL, 0, 0.8)
    reach = 8 + 20 * abs(cos(tick / _LOOP_TICKS * tau))
    pen.fill(ellipse(0, -30, 28, 3.4), STEEL.shadow)
    pen.shape(ellipse(0, -30, reach, 3), STEEL, 1.5, 0.7)
    pen.shape(ellipse(0, -32, 4), GOLD, 1.5, 0.7)
    _emitter(pen, rotated((_DRONE_REACH, 0), aim), aim)
    pen.shape(ellipse(0, 0, 19), IVORY, 5, 1.2)
    with pen.inside(pen.shape(ellipse(0, 0, 12), CHARCOAL, 0, 0.7)):
        x, y = rotated((3, 0), aim)
        pen.fill(ellipse(x, y, 7), _BEAM.base)
        pen.fill(ellipse(x + 1.5, y - 0.5, 2.4), WHITE)
        pen.shape("M-14,-14 L14,-14 14,-1 -14,-8Z", STEEL, 0, 0.7)


def _low_housing(pen: Pen, _tick: float) -> None:
    warning_tape(pen, rounded(-70, -2, 140, 8, 2), 16)
    _emitter(pen, (-56, -19), 0)
    _emitter(pen, (56, -19), 180)


def _high_housing(pen: Pen, tick: float) -> None:
    for side in (-1, 1):
        with pen.at((side * (77 + _DRONE_REACH), -152), stretch=(-side, 1)):
            _drone(pen, tick, 0)


def _post_housing(pen: Pen, tick: float) -> None:
    warning_tape(pen, rounded(-26, -3, 52, 9, 2), 14)
    _emitter(pen, (0, -16), -90)
    with pen.at((0, -392 - _DRONE_REACH)):
        _drone(pen, tick, 90)


_LASERS = {
    "laser_low": _Laser(
        _low_housing, [((-54, y), (54, y)) for y in (-29, -19, -9)], Bounds(-90, -54, 90, 16)
    ),
    "laser_high": _Laser(
        _high_housing,
        [((-75, y), (75, y)) for y in (-162, -152, -142)],
        Bounds(-138, -194, 138, -108),
    ),
    "laser_post": _Laser(
        _post_housing, [((x, -18), (x, -390)) for x in (-10, 0, 10)], Bounds(-46, -460, 46, 16)
    ),
}


def _idle(pen: Pen, tick: float, laser: _Laser) -> None:
    inked(lambda pen: laser.housing(pen, tick))(pen)


def _warning(pen: Pen, tick: float, laser: _Laser) -> None:
    """Dotted lines creep along the path that the beams will take."""
    _idle(pen, tick, laser)
    progress = tick / _LOOP_TICKS
    for start, end in np.array(laser.beams):
        dots = int(np.linalg.norm(end - start) / 14)
        for dot in range(dots):
            dash = [start + (end - start) * (dot + progress * 0.6 + s) / dots for s in (0, 0.4)]
            pen.stroke(dash, 2, GOLD.base, 0.95, closed=False)
    for lens in laser.beams[1]:
        pen.glow(lens, 24, GOLD.base, 0.75 + 0.25 * sin(progress * tau))


def _firing(pen: Pen, tick: float, laser: _Laser) -> None:
    _idle(pen, tick, laser)
    for index, (start, end) in enumerate(laser.beams):
        _beam(pen, start, end, 5.6 + 1.4 * sin((tick / _LOOP_TICKS + index / 3) * tau))
    for lens in laser.beams[1]:
        pen.glow(lens, 28, _BEAM.base, 0.9)
        pen.fill(star(lens[0], lens[1], 17, 3.5, 4, tick / _LOOP_TICKS * 90), WHITE)


def _wall_housing(pen: Pen, live: bool) -> None:
    footprint(pen, 0, _WALL_WIDTH)

    def draw(pen: Pen) -> None:
        pen.shape(rectangle(-2, -870, 84, 870 + _WALL_TOP), CHARCOAL, 5, 1.2)
        warning_tape(pen, rounded(-2, -5, 84, 11, 2), 18)
        if live:
            pen.shape(f"M1,-5 L7,{_WALL_FOOT} 73,{_WALL_FOOT} 79,-5Z", STEEL, 5, 1.2)
            for x in range(12, 70, 14):
                pen.shape(rounded(x - 4, _WALL_FOOT - 5, 8, 9, 3), _BEAM, 2, 0.7)
            pen.shape(rounded(14, -29, 52, 16, 3), RED, 2, 0.8)
            pen.fill(rectangle(22, -23.5, 36, 5), WHITE)
        else:
            pen.shape("M1,-5 L5,-16 17,-9 30,-14 44,-8 58,-13 74,-18 79,-5Z", CHARCOAL, 3)

    inked(draw)(pen)


def _wall_beams(pen: Pen, tick: float, foot: float) -> None:
    pen.fill(rectangle(2, _WALL_TOP, 76, foot - _WALL_TOP), _BEAM.shadow, 0.35, blur=6)
    for index, x in enumerate(range(12, 70, 14)):
        swell = sin((tick / _LOOP_TICKS + index * 0.4) * tau)
        _beam(pen, (x, _WALL_TOP), (x, foot), 4.6 + 1.2 * swell)
    for y in np.arange(_WALL_TOP + 75 * (1 - tick / _LOOP_TICKS), foot, 75):
        _beam(pen, (6, y), (74, y), 2.6)


def _flame(pen: Pen, place: Point, size: float) -> None:
    with pen.at(place, scale=size):
        pen.shape(_FLAME, ORANGE, 3, 0.9)
    with pen.at((place[0], place[1] + 4 * size), scale=size * 0.5):
        pen.fill(_FLAME, GOLD.light)


def _wall(pen: Pen, tick: float) -> None:
    _wall_beams(pen, tick, _WALL_FOOT)
    _wall_housing(pen, live=True)
    # The sign shows what opens it.
    pen.shape(ellipse(40, -240, 30), GOLD, 3, 1.2)
    pen.shape(ellipse(40, -240, 25), CHARCOAL, 0, 0.7)
    _flame(pen, (40, -236), 1.1)


def _burning(pen: Pen, tick: float) -> None:
    front = keyed(tick, {0: _WALL_FOOT, 8: -150, _BURN_TICKS - 4: _WALL_TOP})
    _wall_beams(pen, tick % _LOOP_TICKS, front)
    _wall_housing(pen, live=False)
    chance = Random(tick)
    pen.glow((40, front), 64, ORANGE.base, 0.9)
    for ember in range(12):
        place = (chance.uniform(0, 80), min(-14, front + 20 + ember * 14))
        _flame(pen, place, 0.9 - ember * 0.06)
    for x in (12, 68, 40):
        _flame(pen, (x, front + chance.uniform(-8, 8)), chance.uniform(1.5, 2.2))


def clips() -> dict[str, Reel | Picture]:
    found: dict[str, Reel | Picture] = {
        "laser_wall": film(_wall, _WALL_ROOM, _LOOP_TICKS, hold=3),
        "laser_wall_opening": film(_burning, _WALL_ROOM, _BURN_TICKS, hold=4),
        "laser_wall_open": render(partial(_wall_housing, live=False), _WALL_ROOM),
    }
    for name, laser in _LASERS.items():
        for phase, draw in (("", _idle), ("_warning", _warning), ("_active", _firing)):
            found[name + phase] = film(partial(draw, laser=laser), laser.room, _LOOP_TICKS, 2)
    return found
