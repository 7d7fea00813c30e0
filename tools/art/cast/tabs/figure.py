"""How Tabs is drawn. He is too unlike a person for the rig, so a `Cat` places each part."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from tools.art.cast.malgosia.cable import draw_cable
from tools.art.ink.color import INK, WHITE, Color, Tone
from tools.art.ink.geometry import (
    Path,
    Point,
    Points,
    ellipse,
    heading,
    points,
    rotated,
    rounded,
    union,
    vector,
)
from tools.art.ink.palette import GOLD, IVORY, RED, STEEL
from tools.art.ink.pen import Pen
from tools.art.rig.face import mouth
from tools.art.rig.finish import RIM, finished
from tools.art.rig.pose import Pair, Variable
from tools.art.rig.sprite import ink_scale

FUR = Tone("#ffa63c", "#d8642c", "#ffd080")
BIB = Tone("#fff4e0", "#e0b8a0", WHITE)
STRIPE, NOSE, IRIS = "#c4501e", "#f46a8c", "#a8e84c"

Mood = Literal["bored", "cross", "hope", "worry", "joy", "yowl", "asleep"]
_LIDS = {
    "bored": (0, 0),
    "cross": (-6, 3),
    "hope": (-14, -14),
    "worry": (-5, -12),
    "yowl": (-9, -1),
}
"""The height of an eyelid at its outer end and its inner."""
_FLATTENED = {"cross": 30, "worry": 44, "yowl": 50}
_HEAD = (
    "M-29,-6 Q-27,-25 0,-26 Q27,-25 30,-6 L37,3 31,5 36,12 28,13 Q20,25 2,25 Q-18,25 -27,13"
    " L-36,12 -30,5 -37,2Z"
)


@dataclass(frozen=True)
class Cat(Variable):
    """He faces right, with the ground under him at (0, 0). He is sitting, unless it is changed."""

    hip: Pair = (-8, -33)
    chest: Pair = (6, -62)
    head: Pair = (12, -98)
    tilt: float = 0
    fore: tuple[Pair, Pair] = ((8, -7), (28, -7))
    """The near paw and the far one."""
    hind: tuple[Pair, Pair] = ((-14, -7), (12, -8))
    tail: tuple[Pair, Pair] = ((-84, -10), (-66, -66))
    """What it curves toward, and its tip."""
    mood: Mood = "bored"
    bound: bool = False

    def shifted(self, x: float, y: float) -> "Cat":
        def moved(point: Pair) -> Pair:
            return point[0] + x, point[1] + y

        ends = {name: tuple(map(moved, getattr(self, name))) for name in ("fore", "hind", "tail")}
        return self.but(hip=moved(self.hip), chest=moved(self.chest), head=moved(self.head), **ends)


def paint(
    pen: Pen, cat: Cat, place: Point = (0, 0), scale: float = 1, side: int = 1, rim: Color = RIM
) -> None:
    """With a fighter's finish. A `side` of -1 faces left."""
    ink = ink_scale(scale)
    with pen.at(place, stretch=(side * ink, ink)):
        own = Pen(pen.canvas)
        with finished(own, rim), own.at((0, 0), scale=scale / ink):
            _draw(own, cat)


def _draw(pen: Pen, cat: Cat) -> None:
    hip, chest = vector(*cat.hip), vector(*cat.chest)
    _tail(pen, hip, *cat.tail)
    _leg(pen, hip + vector(8, 8), cat.hind[1], FUR.toward(FUR.shadow, 0.5))
    _leg(pen, chest + vector(10, 4), cat.fore[1], FUR.toward(FUR.shadow, 0.3))
    spine, length = heading(chest - hip), math.dist(hip, chest)
    with pen.inside(pen.shape(_sausage([hip, chest], [33, 25]), FUR, 7)), pen.at(hip, spine):
        pen.shape(ellipse(length * 0.6, 22, length * 0.5 + 22, 20), BIB, 3, 0)
        for along in (-10, 5, 20, 35):
            pen.fill([(along - 5, -36), (along + 5, -36), (along - 2, -12)], STRIPE)
    _leg(pen, hip + vector(-6, 10), cat.hind[0], FUR, 15)
    _leg(pen, chest + vector(-3, 8), cat.fore[0], FUR)
    if cat.bound:
        with pen.at(hip, spine):
            _bonds(pen, length)
    with pen.at(cat.head, cat.tilt):
        _badge(pen, -cat.tilt)
        _head(pen, cat.mood)


def _sausage(spine: list[Points], radii: list[float]) -> Path:
    balls = [ellipse(x, y, radius) for (x, y), radius in zip(spine, radii, strict=True)]
    links = []
    for (start, thick), (end, thin) in pairwise(zip(spine, radii, strict=True)):
        across = rotated((0, 0.98), heading(end - start))
        corners = (start + across * thick, end + across * thin, end - across * thin)
        links.append(points([*corners, start - across * thick]))
    return union(*balls, *links)


def _leg(pen: Pen, root: Points, paw: Pair, tone: Tone, girth: float = 9.5) -> None:
    x, y = paw
    joint = ellipse(root[0], root[1] - 4, girth + 2, girth)
    pen.shape(_sausage([root, vector(x, y)], [girth, 6.5]), tone, 3, 0.9, joint=joint)
    pen.shape(ellipse(x + 2, y, 10, 7), BIB, 2, 0.85)
    for toe in (3, 7.5):
        pen.brush([(x + toe, y), (x + toe, y + 6)], 0.8, ends=(0.3, 1))


def _tail(pen: Pen, hip: Points, toward: Pair, tip: Pair) -> None:
    x, y = hip + vector(-20, 8)
    spine = points(f"M{x:.1f},{y:.1f} Q{toward[0]:.1f},{toward[1]:.1f} {tip[0]:.1f},{tip[1]:.1f}")[
        ::2
    ]
    form = pen.shape(_sausage(list(spine), [6.5 + 0.35 * n for n in range(len(spine))]), FUR, 3)
    with pen.inside(form):
        for before, ring in zip(spine[1::2], spine[2::2], strict=False):
            with pen.at(ring, heading(ring - before)):
                pen.fill(rounded(-2.5, -12, 5, 24), STRIPE)
        pen.fill(ellipse(*tip, 9.5), BIB.base)


def _bonds(pen: Pen, length: float) -> None:
    """Along his spine. It has been wound on like a ball of wool."""
    for share, skew in ((-0.25, 3), (0, -4), (0.25, 4), (0.5, -3), (0.75, 3), (0.3, -18)):
        x, half = share * length, 34 - 7 * max(0, share)
        draw_cable(pen, f"M{x + skew},{-half} Q{x - 12},0 {x - skew},{half}")
    draw_cable(pen, "M4,32 Q-8,48 -24,46")
    pen.shape(rounded(-33, 41.5, 10, 9, 1.5), STEEL, 0, 0.7)


def _badge(pen: Pen, hang: float) -> None:
    """He is on the staff."""
    pen.shape("M-22,15 Q2,30 24,15 L23,23 Q2,37 -21,23Z", RED, 2, 0.8)
    with pen.at((5, 29), hang):
        pen.shape(rounded(-7, 0, 14, 16, 2), IVORY, 0, 0.7)
        pen.fill(ellipse(0, 6, 3.4), GOLD.shadow)
        pen.brush("M-4,12.5 L4,12.5", 1, ends=(1, 1))


def _head(pen: Pen, mood: Mood) -> None:
    for side in (-1, 1):
        with pen.at((side * 17, -17), side * (14 + _FLATTENED.get(mood, 0))):
            pen.shape("M-12,2 Q-8,-18 0,-26 Q9,-16 12,2Z", FUR, 2)
            pen.fill("M-6,-2 L0,-18 6,-2Z", NOSE)
    with pen.inside(pen.shape(_HEAD, FUR, 4)):
        pen.fill(ellipse(5, 17, 19, 13), BIB.base)
        for x in (-5, 4, 13):
            pen.fill([(x - 3, -27), (x + 3, -27), (x, -14)], STRIPE)
    for x, side in ((-9, -1), (18, 1)):
        with pen.at((x, -2), stretch=(side, 1)):
            _eye(pen, mood, side)
    if mood in ("joy", "yowl", "hope"):
        drop = 34 if mood == "yowl" else 26
        fangs = ("M-2,12 L2,13 0,19Z", "M9,13 L13,12 11,19Z")
        mouth(
            pen,
            f"M-4,12 Q5,15 15,12 Q14,{drop} 5,{drop} Q-4,{drop} -4,12Z",
            fangs,
            ellipse(5, drop, 7, 6),
        )
    else:
        corner = 12 if mood == "asleep" else 18
        pen.brush(f"M-4,{corner} Q2,17 5.5,11 Q9,17 15,{corner}", 1.2, ends=(0.6, 0.6))
    pen.shape("M1,6 L10,6 5.5,11.5Z", Tone.flat(NOSE), 0, 0.5)
    for side in (-1, 1):
        for droop in (-4, 3):
            whisker = [
                (5 + side * 17, 12),
                (5 + side * 32, 11 + droop),
                (5 + side * 44, 12 + 2 * droop),
            ]
            pen.brush(whisker, 1, WHITE)


def _eye(pen: Pen, mood: Mood, side: int) -> None:
    """+x is outward."""
    if mood not in _LIDS:
        arch = -9 if mood == "joy" else 8
        pen.brush(f"M-8,1 Q0,{arch} 8,1", 2.2, ends=(0.5, 0.5))
        return
    outer, inner = _LIDS[mood]
    wide = mood in ("hope", "worry")
    with pen.inside([(-12, inner), (12, outer), (12, 14), (-12, 14)]):
        pen.shape(ellipse(0, 0, 8.5, 9.5), Tone.flat(IRIS), 0, 0.6)
        pen.fill(ellipse(side * 1.2, 0, 6.2 if wide else 2.2, 7.6), INK)
        pen.fill(ellipse(side * 3.4, -3 if wide else 3, 2.2 if wide else 1.2), WHITE)
    if not wide:
        pen.brush([(-10, inner), (10, outer)], 1.8, ends=(0.7, 0.7))
