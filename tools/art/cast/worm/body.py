"""A worm's parts: beads threaded on a curve, a plug at one end and a head at the other."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from scipy.interpolate import CubicSpline

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import (
    Point,
    Points,
    ellipse,
    heading,
    points,
    rectangle,
    rotated,
    rounded,
    vector,
)
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.finish import finished
from tools.art.rig.pose import Drawing, Pair, Variable

FLESH = Tone("#ff6fae", "#c02c80", "#ffd0e4")
BELLY = Tone("#ffe08a", "#e0904c", "#fff8d0")
BIT = "#7dfcff"
MOUTH = "#58123c"
DRILL_TIP, THROAT = (66, -3), (6, 26)
Face = Literal["sly", "angry", "happy", "hurt", "dizzy", "out"]

_TAIL_GIRTH, _NECK_GIRTH = 12, 22
_PLUG_DRAGS_FROM = -30
_BITS = "01101001"


class Breed(NamedTuple):
    """What tells a Worm from a Nibble."""

    beads: int = 8
    head_size: float = 1
    flesh: Tone = FLESH


@dataclass(frozen=True)
class Coil(Variable):
    """One pose."""

    spine: tuple[Pair, ...]
    """Seven points, from the tail to the middle of the head."""
    tilt: float = 0
    """Degrees that the nose points down."""
    face: Face = "sly"
    jaw: float = 6
    spin: float = 0
    """The phase of the drill's turn, and of the aerial's sway."""
    swell: float = 1
    """Of the beads at his waist."""
    burrowing: bool = False
    """What is below the ground is hidden."""
    behind: tuple[Drawing, ...] = ()
    in_front: tuple[Drawing, ...] = ()
    marks: tuple[tuple[str, Pair], ...] = ()
    """In the head's space."""
    cue: str = ""

    def locate(self, part: Point, breed: Breed) -> Points:
        return rotated(part, self.tilt) * breed.head_size + vector(*self.spine[-1])

    def moved(self, x: float, y: float, *, rooted: bool = False) -> "Coil":
        """If he is `rooted`, the part that lies on the ground stays where it is."""
        shares = (0, 0, 0, 0.25, 0.55, 0.85, 1) if rooted else (1,) * len(self.spine)
        return self.along(points(self.spine) + np.outer(shares, (x, y)))

    def turned(self, degrees: float, about: Pair) -> "Coil":
        spun = [rotated(each, degrees) + about for each in points(self.spine) - about]
        return self.along(points(spun)).but(tilt=self.tilt + degrees)

    def along(self, spine: Points) -> "Coil":
        return self.but(spine=tuple((float(x), float(y)) for x, y in spine))


def between(start: Coil, end: Coil, amount: float) -> Coil:
    """An in-between, without smears, marks or cue."""
    spine = points(start.spine) * (1 - amount) + points(end.spine) * amount
    plain = (start if amount < 0.5 else end).but(behind=(), in_front=(), marks=(), cue="")
    return plain.along(spine).but(tilt=start.tilt + (end.tilt - start.tilt) * amount)


def paint(pen: Pen, coil: Coil, breed: Breed) -> None:
    for smear in coil.behind:
        smear(pen)
    shown = rectangle(-400, -400, 800, 402 if coil.burrowing else 800)
    with pen.inside(shown), finished(pen):
        _beads(pen, coil, breed)
        with pen.at(coil.spine[-1], coil.tilt, breed.head_size):
            _head(pen, coil, breed.flesh)
    for smear in coil.in_front:
        smear(pen)


def _beads(pen: Pen, coil: Coil, breed: Breed) -> None:
    curve = CubicSpline(range(len(coil.spine)), points(coil.spine), bc_type="natural")
    line = curve(np.linspace(0, len(coil.spine) - 1, 90))
    travelled = np.append(0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1)))
    pitch = (travelled[-1] - 6) / breed.beads

    def at(distance: float) -> Points:
        return points([np.interp(distance, travelled, axis) for axis in line.T])

    pen.stroke(line, 15, INK, closed=False)
    pen.stroke(line, 12, breed.flesh.shadow, closed=False)
    across, down = line[0] - line[3]
    drags = down > 0 and line[0][1] > _PLUG_DRAGS_FROM and not coil.burrowing
    with pen.at(line[0], heading((across, 0 if drags else down))):
        _plug(pen)
    for index in range(breed.beads):
        share, distance = index / (breed.beads - 1), (index + 0.3) * pitch
        girth = _TAIL_GIRTH + (_NECK_GIRTH - _TAIL_GIRTH) * min(1, 1.6 * share)
        girth *= breed.head_size * (1 + (coil.swell - 1) * (1 - abs(2 * share - 1)))
        with pen.at(at(distance), heading(at(distance + 8) - at(distance - 8))):
            _bead(pen, max(girth * 0.8, pitch * 0.66), girth, _BITS[index], breed.flesh)


def _bead(pen: Pen, length: float, girth: float, bit: str, flesh: Tone) -> None:
    """About its middle, with the head to the right and the belly underneath."""
    pen.shape(ellipse(0, girth + 1, 4.5), BELLY, 0, 0.7)
    pen.shape([(-8, 3 - girth), (-5, -girth - 8), (7, 3 - girth)], CHARCOAL, 0, 0.8)
    shine = ellipse(1, 5 - girth, length * 0.45, 2.4)
    form = rounded(-length, -girth, 2 * length, 2 * girth, min(length, girth) * 0.85)
    with pen.inside(pen.shape(form, flesh, girth * 0.28, highlights=[shine])):
        pen.shape(ellipse(0, girth + 3, length * 1.3, girth * 0.62), BELLY, 3, 0.6)
    with pen.at((-2, -girth * 0.14), scale=girth / _NECK_GIRTH):
        pen.shape(ellipse(0, 0, 8.5), Tone.flat(MOUTH), 0, 0.5)
        if bit == "1":
            pen.stroke([(-4.5, 0), (4.5, 0)], 2.8, BIT, closed=False)
        else:
            pen.stroke(ellipse(0, 0, 4.8, 3.4), 2.2, BIT)


def _plug(pen: Pen) -> None:
    pen.shape(rectangle(14, -6, 13, 12), STEEL, 2.5, 0.8)
    for y in (-3.5, 1):
        pen.fill(rectangle(20, y, 3.4, 2.6), INK)
    pen.shape(rounded(0, -9, 17, 18, 3), CHARCOAL, 3)


def _head(pen: Pen, coil: Coil, flesh: Tone) -> None:
    wilt = 60 if coil.face == "out" else 0
    with pen.at((-14, -22), -22 + 12 * float(np.sin(coil.spin * np.pi * 2)) - wilt):
        pen.brush("M0,4 Q-3,-10 1,-20", 3, ends=(1, 0.8))
        pen.shape(ellipse(1, -22, 4.6), CHARCOAL if wilt else Tone.flat(BIT), 0, 0.8)
    gape = rotated((46, 0), coil.jaw) + vector(-12, 9)
    pen.shape([(-14, 4), (32, 6), (gape[0], gape[1])], Tone.flat(MOUTH), 0, 0.8)
    with pen.at((-12, 9), coil.jaw):
        if coil.face in ("out", "dizzy", "happy"):
            pen.shape("M14,0 Q34,-10 52,0 Q58,14 48,15 Q42,4 14,4Z", FLESH.toward(MOUTH, 0.3), 2)
        for x in (20, 35):
            pen.shape([(x, 2), (x + 5, -8), (x + 10, 2)], IVORY, 0, 0.6)
        pen.shape("M-12,-4 Q10,2 48,0 Q48,19 20,21 Q-8,21 -12,-4Z", BELLY, 4.5)
    for x in (2, 13, 24):
        pen.shape([(x, 7), (x + 5, 17), (x + 10, 7)], IVORY, 0, 0.6)
    skull = "M-30,4 C-34,-34 22,-40 36,-12 L37,9 Q10,14 -8,5 Q-16,22 -26,14Z"
    pen.shape(skull, flesh, 5, 1.1, highlights=["M-20,-16 Q-12,-28 2,-27 Q-10,-22 -17,-12Z"])
    pen.brush("M-13,1 Q-8,1 -5,8", 1.6)
    _drill(pen, coil.spin)
    pen.shape("M-31,-8 Q-14,-20 2,-20 L2,-11 Q-14,-11 -31,1Z", CHARCOAL, 2, 0.7)
    for x, size in ((23, 0.82), (5, 1)):
        with pen.at((x, -19), scale=size):
            _goggle(pen, coil)


def _drill(pen: Pen, spin: float) -> None:
    cone = "M34,-15 Q52,-11 69,-3 Q52,6 34,9Z"
    with pen.inside(pen.shape(cone, STEEL, 5)):
        for x in np.arange(24, 72, 9) + 9 * (spin * 3 % 1):
            pen.brush(f"M{x:.1f},-16 Q{x + 7:.1f},-3 {x + 3:.1f},11", 2.4, CHARCOAL.base)
    pen.shape(rounded(29, -17, 8, 28, 3), GOLD, 2.5, 0.8)


def _goggle(pen: Pen, coil: Coil) -> None:
    pen.shape(ellipse(0, 0, 14), GOLD, 2.5)
    with pen.inside(pen.shape(ellipse(0, 0, 10.5), IVORY, 0, 0.6)):
        if coil.face == "out":
            for stroke in ("M-6,-6 L6,6", "M6,-6 L-6,6"):
                pen.brush(stroke, 3, ends=(1, 1))
        elif coil.face == "dizzy":
            turns = [rotated((step * 0.42, 0), step * 36 + coil.spin * 360) for step in range(22)]
            pen.stroke(turns, 1.7, closed=False)
        elif coil.face == "happy":
            pen.brush("M-6,4 Q0,-9 6,4", 3.2, ends=(1, 1))
        elif coil.face == "hurt":
            pen.fill(ellipse(1, 0, 1.9), INK)
        else:
            pen.fill(ellipse(4, 2, 4.4), INK)
            pen.fill(ellipse(5.5, 1, 1.4), WHITE)
            droop = 2 if coil.face == "angry" else -3
            pen.shape([(-12, -12), (12, -12), (12, droop), (-12, -7)], Tone.flat(MOUTH), 0, 0.6)
