"""The drone's parts, drawn about the middle of its body and facing right."""

from dataclasses import dataclass
from typing import Literal

from tools.art.ink.color import INK, WHITE, Tone
from tools.art.ink.geometry import Point, Points, ellipse, rotated, vector
from tools.art.ink.palette import CHARCOAL, GOLD, RED, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.cycles import wave
from tools.art.rig.finish import finished
from tools.art.rig.pose import Drawing, Pair, Variable

SHELL = Tone("#22d8a0", "#12808c", "#c4ffe0")
WING = "#d4f4ff"
HEAD, JAWS, TAIL = (30, 2), (62, 10), (-50, 10)
HINGE = (8, -17)
Eye = Literal["watching", "angry", "happy", "busy", "dead"]


@dataclass(frozen=True)
class Beetle(Variable):
    at: Pair
    tilt: float = 0
    """Degrees that the nose points down."""
    size: float = 1
    stretch: float = 1
    shell: float = 32
    """Degrees that the wing cases are raised."""
    wings: int | None = 0
    """Which stroke of the beat, or None when they are folded away."""
    eye: Eye = "watching"
    jaws: float = 6
    legs: float = 0
    """Degrees that they trail backward."""
    wriggle: float = 0
    """The phase of the legs' and feelers' own movement."""
    belly: float = 1
    behind: tuple[Drawing, ...] = ()
    in_front: tuple[Drawing, ...] = ()
    marks: tuple[tuple[str, Pair], ...] = ()
    cue: str = ""

    def locate(self, part: Point) -> Points:
        shaped = vector(*part) * (self.stretch, 1 / self.stretch) * self.size
        return rotated(shaped, self.tilt) + vector(*self.at)


def paint(pen: Pen, beetle: Beetle) -> None:
    for smear in beetle.behind:
        smear(pen)
    placing = (beetle.at, beetle.tilt, beetle.size, (beetle.stretch, 1 / beetle.stretch))
    if beetle.wings is not None:
        with pen.at(*placing):
            _wings(pen, beetle.wings)
    with finished(pen), pen.at(*placing):
        _legs(pen, beetle, near=False)
        _wing_case(pen, beetle.shell * 1.55, SHELL.toward(SHELL.shadow, 0.6))
        _belly(pen, beetle.belly)
        _wing_case(pen, beetle.shell, SHELL)
        _thorax(pen)
        _legs(pen, beetle, near=True)
        _head(pen, beetle)
    for smear in beetle.in_front:
        smear(pen)


def _wings(pen: Pen, stroke: int) -> None:
    blade = "M0,0 Q-30,-15 -70,-9 Q-82,0 -68,7 Q-30,10 0,0Z"
    lead = (14, 74, 44)[stroke % 3]
    for turn, alpha in ((lead - 16, 0.25), (lead + 16, 0.25), (lead, 0.7)):
        with pen.at((0, -18), turn, 1.12):
            pen.fill(blade, WING, alpha)
            pen.brush("M-6,0 Q-40,-7 -72,-3", 1.2, WHITE, alpha + 0.2)


def _belly(pen: Pen, swell: float) -> None:
    with pen.at((-2, 3), scale=swell):
        pen.shape("M-44,0 L-55,3 -55,11 -42,14Z", STEEL, 2)
        tank = ellipse(-20, 2, 30, 20)
        with pen.inside(pen.shape(tank, TOXIC, 6, highlights=[ellipse(-24, -4, 18, 6)])):
            for x in (-40, -27, -14):
                pen.brush(f"M{x + 3},-20 Q{x - 6},2 {x + 3},24", 4.4, CHARCOAL.base, ends=(1, 1))


def _wing_case(pen: Pen, raised: float, tone: Tone) -> None:
    with pen.at(HINGE, raised):
        dome = "M4,-2 C-8,-22 -56,-20 -62,20 Q-30,24 0,14Z"
        shine = ("M-10,-8 Q-28,-15 -42,-4 Q-26,-8 -10,-4Z", ellipse(-47, 2, 2.4))
        with pen.inside(pen.shape(dome, tone, 6, 1.1, highlights=shine)):
            pen.shape("M-66,15 Q-30,19 4,8 L4,28 -66,28Z", GOLD, 0, 0.6)
            for x in range(-56, 0, 11):
                rise = (x + 56) ** 2 / 420
                pen.brush([(x + 3, 16 - rise), (x - 2, 25 - rise)], 4, ends=(1, 1))
        for stroke in ("M-33,-2 L-20,11", "M-21,-3 L-32,12"):
            pen.brush(stroke, 3.4, ends=(0.8, 0.8))


def _thorax(pen: Pen) -> None:
    pen.shape(ellipse(6, 6, 18, 16), CHARCOAL, 4)
    plate = "M-4,-18 Q12,-30 27,-16 L22,6 Q8,12 -3,6 Q2,-6 -4,-18Z"
    pen.shape(plate, SHELL, 4, highlights=["M4,-19 Q13,-24 21,-17 Q12,-19 5,-15Z"])
    pen.shape(ellipse(7, -2, 3.4), STEEL, 1, 0.6)


def _legs(pen: Pen, beetle: Beetle, *, near: bool) -> None:
    tone = STEEL if near else STEEL.toward(CHARCOAL.base, 0.55)
    for index, x in enumerate((-10, 3, 16)):
        swing = beetle.legs + 26 - 26 * index + 16 * wave(beetle.wriggle, index / 3 + near / 2)
        with pen.at((x + (0 if near else 7), 15), swing):
            pen.shape("M-9,11 L-4,9 Q-1,18 4,25 Q-7,21 -9,11Z", tone, 1.5, 0.7)
            pen.shape("M-2,-2 L3,0 -4,13 -9,11Z", tone, 1.5, 0.7)
            pen.shape(ellipse(-6, 11, 2.8), GOLD if near else CHARCOAL, 0, 0.6)


def _head(pen: Pen, beetle: Beetle) -> None:
    wilt = 50 if beetle.eye == "dead" else 0
    for root, lag in (((37, -12), 0.2), ((29, -14), 0)):
        with pen.at(root, 9 * wave(beetle.wriggle, lag) - beetle.legs * 0.8 + 120 * lag + wilt):
            pen.brush("M0,0 Q-2,-18 9,-25", 2.4, ends=(1, 0.7))
            pen.shape(ellipse(10, -26, 3.6), GOLD if beetle.eye != "dead" else CHARCOAL, 1, 0.7)
    for side in (1, -1):
        with pen.at((43, 10 - 3 * side), -side * beetle.jaws, stretch=(1, side)):
            pincer = "M-2,-5 Q16,-15 29,1 L20,-2 18,2 13,-2 10,3 -2,4Z"
            pen.shape(pincer, STEEL, 2, 0.9)
    pen.shape(ellipse(33, 2, 19, 18), CHARCOAL, 4, highlights=[ellipse(32, -11, 9, 3)])
    pen.shape(ellipse(36, 1, 13.5), STEEL, 2, 0.7)
    _lens(pen, beetle)


def _lens(pen: Pen, beetle: Beetle) -> None:
    glass = ellipse(37, 1, 10.5)
    lit = beetle.eye in ("watching", "angry")
    with pen.inside(pen.shape(glass, RED if lit else Tone.flat(INK), 2.5, 0.6)):
        if lit:
            pen.fill(ellipse(40, 2, 5), GOLD.light)
            pen.fill(ellipse(41, 2, 2, 3.6), INK)
            droop = 2 if beetle.eye == "angry" else -4
            pen.shape([(24, -12), (50, -12), (50, droop), (24, -9)], CHARCOAL, 0, 0.7)
        elif beetle.eye == "happy":
            pen.brush("M30,5 L37,-4 44,5", 3.2, TOXIC.base, ends=(1, 1))
        elif beetle.eye == "busy":
            for dot in range(6):
                x, y = rotated((6.5, 0), 360 * beetle.wriggle + 48 * dot)
                pen.fill(ellipse(37 + x, 1 + y, 0.9 + dot * 0.32), WING)
        else:
            for stroke in ("M31,-5 L43,7", "M43,-5 L31,7"):
                pen.brush(stroke, 3, RED.light, ends=(1, 1))
