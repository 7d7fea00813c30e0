"""Root's build and dress: a hooded robe, a cloak of cables, and socks with sandals."""

from dataclasses import dataclass

import numpy as np

from tools.art.cast.root.cables import GLOW, SHEATHS, cable
from tools.art.cast.root.head import ROBE, SKIN, draw_head, draw_hood
from tools.art.ink.color import Tone
from tools.art.ink.geometry import Path, ellipse, points, rectangle, union
from tools.art.ink.palette import CHARCOAL, IVORY, LEATHER, RED
from tools.art.ink.pen import Pen
from tools.art.rig.arms import ThinArm
from tools.art.rig.character import Character
from tools.art.rig.clothes import ribbon
from tools.art.rig.shoes import along_shin
from tools.art.rig.skeleton import Build, Figure, Limb

BUILD = Build(
    torso=78,
    shoulders=((-14, -67), (14, -68)),
    hip_spread=5,
    arm=(42, 42),
    leg=(56, 56),
    neck=(5, -81),
    neck_radius=5,
    head_offset=(10, -15),
    head_scale=0.5,
    chest_radius=16,
    hand_size=1.2,
    foot_size=1.2,
)
_CLOAK_CABLES = 9
_FLOOR = -6


@dataclass(frozen=True)
class BellSleeve:
    UPPER = ("M0,8 Q50,8 100,8", "M0,-8 Q50,-7 100,-7")
    LOWER = ("M0,8 Q40,10 66,22", "M0,-7 Q40,-7 76,-9")

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        ThinArm(SKIN).draw(pen, limb)
        with pen.inside(pen.shape(self.silhouette(limb), ROBE, 5, joint=limb.joint)):
            pen.brush(limb.lower("M60,24 L72,-11"), 3, GLOW.base, ends=(1, 1))
            pen.brush(limb.lower("M10,-3 Q30,2 50,10"), 0.9)


@dataclass(frozen=True)
class BonyLeg:
    """Only the shin shows under the robe."""

    tone: Tone = ROBE
    seat: float = 8
    covers_shoe: bool = False

    def draw(self, pen: Pen, limb: Limb) -> None:
        pen.shape(limb.lower("M0,4 L100,3 100,-3 Q50,-4 30,-7 L0,-4Z"), SKIN, 2.5)
        with pen.inside(pen.shape(limb.lower("M68,5 L102,4.5 102,-4.5 68,-5.5Z"), IVORY, 2)):
            for x in (74, 81):
                pen.brush(limb.lower([(x, 7), (x, -7)]), 2, RED.base, ends=(1, 1))


@dataclass(frozen=True)
class Sandal:
    def draw(self, pen: Pen, shin: float) -> None:
        sock = "M-4,-4 Q-8,3 -6,8 L23,8 Q27,2 18,1 Q8,0 4,-4Z"
        pen.shape(along_shin(sock, shin / 2), IVORY, 2)
        for strap in ("M2,-2 L7,-1 4,8 -1,8Z", "M12,0 L17,1 17,8 12,8Z", rectangle(-8, 7, 34, 3)):
            pen.shape(strap, LEATHER, 0, 0.6)


def _cloak(pen: Pen, figure: Figure) -> None:
    trail = figure.pose.trail
    for index in reversed(range(_CLOAK_CABLES)):
        spread = index / (_CLOAK_CABLES - 1)
        root = figure.on_torso(-6 - 12 * spread, -74 + 4 * spread)
        start = 100 + spread * (52 + 40 * trail.lift) + 16 * trail.cloth + 20 * trail.lift
        end = 88 + spread * (8 + 90 * max(0, trail.lift)) + 24 * trail.cloth
        length = 160 - 14 * (index % 3) - 30 * max(0, trail.lift) - 16 * spread
        spine = ribbon(root, (start, end), length, (1, 1, 1), 9, trail.phase + index * 0.3).spine
        # What would hang through the floor lies along it.
        sunk = np.clip(spine[:, 1] - _FLOOR + index, 0, None)
        outward = -0.5 if figure.pose.lean > -40 else 0.6
        lying = spine + np.column_stack((outward * sunk, -sunk))
        cable(pen, lying, SHEATHS[index % len(SHEATHS)])


def _robe(pen: Pen, figure: Figure) -> None:
    torso, legs = figure.torso, (figure.near_leg, figure.far_leg)
    thigh, hem = ("M0,13 L100,11", "M0,-13 L100,-12"), ("M0,11 L42,15", "M0,-12 L42,-17")
    between = [figure.pose.hip, *(leg.lower([(40, 0)])[0] for leg in legs)]
    gown = "M-16,4 Q-12,-30 -21,-62 Q-18,-80 -2,-81 L12,-80 Q22,-72 19,-54 Q13,-26 17,4Z"
    whole = union(torso(gown), points(between), *(leg.flesh(thigh, hem) for leg in legs))
    folds = [leg.upper("M10,-4 Q60,-2 112,-12 Q70,6 10,-4Z") for leg in legs]
    with pen.inside(pen.shape(whole, ROBE, 8, shadows=folds)):
        for leg in legs:
            pen.brush(leg.lower("M33,18 L33,-19"), 3, GLOW.base, ends=(1, 1))
            trace = leg.upper([(30, 6), (56, 6), (66, 1), (88, 1)])
            pen.stroke(trace, 1.2, GLOW.shadow, closed=False)
            x, y = trace[-1]
            pen.fill(ellipse(x, y, 2.4), GLOW.base)
    pen.shape(torso(rectangle(-16, -12, 33, 11)), CHARCOAL, 2, 0.8)
    for index, x in enumerate(range(-11, 14, 6)):
        lit = (index + round(figure.pose.trail.phase * 4)) % 3
        pen.fill(torso(rectangle(x, -8.5, 3.5, 4)), GLOW.base if lit else RED.base)
    for index, y in enumerate((-62, -68, -74)):
        coil = torso(f"M16,{y - 4} Q0,{y + 10} {-24 + 2 * index},{y}")
        cable(pen, coil, SHEATHS[index])


ROOT = Character(
    BUILD,
    SKIN,
    arms=BellSleeve(),
    legs=BonyLeg(),
    shoe=Sandal(),
    head=draw_head,
    torso=_robe,
    hair_behind=draw_hood,
    behind_body=_cloak,
)
