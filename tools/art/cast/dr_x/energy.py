"""The green light of Dr. X's machines, in pose space: his shield, and the gauntlet's charge."""

import math
from random import Random

import numpy as np

from tools.art.ink.color import WHITE, linear, radial
from tools.art.ink.geometry import Point, Points, ellipse, points, rotated, star, vector
from tools.art.ink.palette import TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.cycles import wave
from tools.art.rig.pose import Drawing

DEEP_GREEN = "#0b5a3c"
SHIELD_HEIGHT = -112
FIELD_RADII = (48, 104)
CELL_RADIUS = 17

_EMBLEM = "M0,-30 L22,-92 52,-98 17,0 52,98 22,92 0,30 -17,84 -43,76 -16,0 -43,-76 -17,-84Z"


def shield(x: float, phase: float, size: float = 1) -> Drawing:
    """A great X in an oval force field, standing `x` in front of him. `phase` loops at 1."""

    def draw(pen: Pen) -> None:
        pulse = wave(phase)
        with pen.at((x, SHIELD_HEIGHT), scale=size):
            _field(pen, phase)
            with pen.at((0, 0), scale=0.97 + 0.02 * pulse):
                _emblem(pen, pulse)
            _crackle_round_field(pen, Random(round(phase * 1000)))

    return draw


def charge(centre: Point, radius: float, seed: int, bolts: int = 4) -> Drawing:
    """Lightning that leaps from a fist."""

    def draw(pen: Pen) -> None:
        chance = Random(seed)
        first = chance.uniform(0, 360)
        for bolt in range(bolts):
            ray = rotated((radius, 0), first + bolt * 360 / bolts + chance.uniform(-20, 20))
            _lightning(pen, np.linspace(ray * 0.6, ray * 1.1, 5) + centre, chance)

    return draw


def halo(centre: Point, radius: float) -> Drawing:
    return lambda pen: pen.glow(centre, radius, TOXIC.base, 0.8)


def flare(centre: Point, radius: float, turn: float = 0) -> Drawing:
    """The burst behind a fully charged gauntlet."""

    def draw(pen: Pen) -> None:
        x, y = centre
        pen.glow(centre, radius * 1.4, TOXIC.base, 1)
        pen.fill(star(x, y, radius, radius * 0.52, 8, turn), TOXIC.base, 0.9)
        pen.fill(star(x, y, radius * 0.78, radius * 0.44, 8, turn), WHITE)

    return draw


def _field(pen: Pen, phase: float) -> None:
    width, height = FIELD_RADII
    oval = ellipse(0, 0, width, height)
    with pen.outside(oval):
        pen.fill(oval, TOXIC.base, 0.8, blur=5)
    with pen.at((0, 0), stretch=(width / height, 1)):
        disc = ellipse(0, 0, height)
        tints = ((0, TOXIC.shadow, 0.1), (0.72, TOXIC.shadow, 0.22), (1, TOXIC.base, 0.6))
        pen.fill(disc, radial((0, 0), height, *tints))
        with pen.inside(disc):
            _honeycomb(pen, phase)
    # Only the leading edge is drawn hard, so that the field seems to bulge toward the hero.
    pen.stroke(oval, 3, linear((-width, 0), (width, 0), (0, TOXIC.base, 0.35), (1, TOXIC.light)))


def _honeycomb(pen: Pen, phase: float) -> None:
    """Cells that light in a ripple from the middle outward."""
    cell = points([rotated((CELL_RADIUS - 1.5, 0), turn) for turn in range(0, 360, 60)])
    for column in range(-4, 5):
        for row in range(-4, 5):
            centre = vector(column * 1.5, (row + column % 2 / 2) * math.sqrt(3)) * CELL_RADIUS
            ripple = max(0, math.cos((math.hypot(*centre) / 130 - phase) * math.tau)) ** 2
            # Cells fade toward his side, to keep his face clear.
            strength = float(np.interp(centre[0], (-90, 20), (0.1, 1)))
            pen.fill(cell + centre, TOXIC.base, (0.08 + 0.4 * ripple) * strength)


def _emblem(pen: Pen, pulse: float) -> None:
    pen.fill(_EMBLEM, TOXIC.base, 0.85 + 0.15 * pulse, blur=7)
    pen.stroke(_EMBLEM, 5, DEEP_GREEN)
    pen.fill(_EMBLEM, radial((0, 0), 104, (0, TOXIC.light), (0.5, TOXIC.base), (1, TOXIC.shadow)))
    pen.stroke(_EMBLEM, 1.4, TOXIC.light)
    pen.fill(_EMBLEM, radial((0, 0), 62 + 12 * pulse, (0.2, WHITE, 1), (1, WHITE, 0)))


def _crackle_round_field(pen: Pen, chance: Random) -> None:
    for start in (-110, -30, 40):
        angles = np.radians(start + chance.uniform(-24, 24) + np.linspace(0, 42, 7))
        _lightning(pen, np.column_stack((np.cos(angles), np.sin(angles))) * FIELD_RADII, chance)


def _lightning(pen: Pen, course: Points, chance: Random) -> None:
    along = course[-1] - course[0]
    across = rotated(along / np.linalg.norm(along), 90)
    kinks = [(-1) ** step * chance.choice((0.5, 2, 6)) for step in range(len(course))]
    bolt = course + np.outer(kinks, across)
    pen.brush(bolt, 7.5, TOXIC.base, 0.8, ends=(0.2, 0.2))
    pen.brush(bolt, 3.2, WHITE, ends=(0.15, 0.15))
