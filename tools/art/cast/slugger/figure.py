"""The Slugger's build and uniform: all neck, shin and elbow, with a paunch under the pinstripes."""

from dataclasses import dataclass

import numpy as np

from tools.art.cast.slugger.colors import CLUB, FLANNEL, NAVY, SKIN
from tools.art.cast.slugger.head import draw_head, draw_mullet
from tools.art.cast.thug.wardrobe import gang_mark
from tools.art.ink.color import Tone
from tools.art.ink.geometry import Path, Points, ellipse, points, rotated
from tools.art.ink.palette import IVORY, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.arms import ThinArm
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt
from tools.art.rig.legs import by_distance
from tools.art.rig.shoes import along_shin
from tools.art.rig.skeleton import Bone, Build, Figure, Limb

BUILD = Build(
    torso=60,
    shoulders=((-11, -50), (13, -51)),
    hip_spread=5,
    arm=(37, 36),
    leg=(50, 51),
    neck=(4, -66),
    neck_radius=4.5,
    head_offset=(14, -17),
    head_scale=0.42,
    chest_radius=15,
    arm_girth=1.1,
    hand_size=1.12,
    foot_size=1.2,
    scale=1.04,
)


def _pinstripes(pen: Pen, form: Path, lines: list[Points]) -> None:
    with pen.inside(form):
        for line in lines:
            pen.stroke(line, 0.9, NAVY.base, 0.8, closed=False)


def _along(bone: Bone, across: float, end: float = 100) -> Points:
    return bone([(-12, across), (end, across)])


@dataclass(frozen=True)
class JerseySleeve:
    """A short, wide sleeve over a long undershirt."""

    UNDER = ThinArm(CLUB)
    SLEEVE = ("M0,7.5 Q30,9 58,9", "M0,-7.5 Q30,-8 54,-9")

    def silhouette(self, limb: Limb) -> Path:
        return self.UNDER.silhouette(limb)

    def draw(self, pen: Pen, limb: Limb) -> None:
        upper = limb.upper
        self.UNDER.draw(pen, limb)
        sleeve = pen.shape(upper.flesh(self.SLEEVE), FLANNEL, 4, joint=limb.joint)
        _pinstripes(pen, sleeve, [_along(upper, across) for across in (-4.5, 0, 4.5)])
        pen.shape(upper("M52,9.3 L60,9.3 56,-9.3 48,-9.3Z"), NAVY, 0, 0.6)
        pen.shape(limb.lower("M80,4.6 L99,4.3 99,-4.3 80,-4.6Z"), IVORY, 1.5, 0.7)


@dataclass(frozen=True)
class Knickerbockers:
    """Baggy to below the knee, over long socks."""

    tone: Tone = FLANNEL
    seat: float = 10
    covers_shoe: bool = False

    THIGH = ("M0,10.5 Q40,12 75,9.5 L100,9", "M0,-11 Q40,-12 70,-9.5 L80,-11 100,-9")
    KNEE = ("M0,9 Q24,11.5 34,8 L37,4", "M0,-9 Q22,-14 34,-10 L37,-5")

    def draw(self, pen: Pen, limb: Limb) -> None:
        upper, lower = limb.upper, limb.lower
        sock = lower("M28,4.6 Q60,4 100,3.4 L100,-3.4 Q76,-3.4 58,-6 Q42,-8 28,-6Z")
        with pen.inside(pen.shape(sock, by_distance(CLUB, limb), 2.8)):
            for x in (50, 60):
                pen.brush(lower([(x, 8), (x, -9)]), 2.4, NAVY.base, ends=(1, 1))
        form = pen.shape(
            limb.flesh(self.THIGH, self.KNEE),
            by_distance(self.tone, limb),
            5.5,
            shadows=[upper("M62,-13 Q76,-1 94,4 Q84,-4 84,-13Z")],
            joint=limb.joint,
        )
        stripes = [
            points([*_along(upper, across, 92), *lower([(8, across), (40, across)])])
            for across in (-7.5, -2.5, 2.5, 7.5)
        ]
        _pinstripes(pen, form, stripes)
        pen.brush(upper("M80,-10 Q84,-3 94,2"), 0.9)


@dataclass(frozen=True)
class Cleat:
    def draw(self, pen: Pen, shin: float) -> None:
        for x in (-5, 1, 13, 20):
            pen.shape([(x - 2, 6), (x + 2, 6), (x, 10)], STEEL, 0, 0.5)
        upper = "M-5,-5 Q-9,1 -8,7 L22,7 Q28,6 27,2 Q25,-3 17,-1.5 Q9,-2 5,-6Z"
        shine = "M16,0 Q22,-1.5 24,2 L17,2Z"
        with pen.inside(pen.shape(along_shin(upper, shin / 2), NAVY, 2.5, highlights=[shine])):
            pen.brush("M-10,6 L29,6", 1.8, IVORY.base, ends=(1, 1))
        pen.shape("M4,-6.5 Q10,-6 14,-2.5 L11,0 9,-1.5 7,1 3,-2Z", IVORY, 0, 0.5)


def _neck(pen: Pen, figure: Figure) -> None:
    nape = figure.head + rotated((-3, 6), figure.pose.head_tilt)
    neck = Bone(figure.on_torso(3, -54), nape, 1, 1)
    pen.shape(neck("M0,5.5 L100,4.5 100,-5 56,-4.5 46,-7.5 36,-4.8 0,-6Z"), SKIN, 3.5)


def _jersey(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    flap = -7 * trail.cloth
    tail = f"M-14,-10 Q{flap - 22},0 {flap - 21},{12 - 6 * trail.lift} Q-8,12 -3,-4Z"
    # The shirt tail spreads on the ground when he sits.
    pen.shape(np.minimum(torso(tail), (np.inf, 0)), FLANNEL, 3)
    belt(pen, figure, (-14, 15), -3, 8, NAVY)
    _neck(pen, figure)
    body = (
        "M-14,-5 Q-17,-12 -14,-22 Q-17,-36 -19,-48 Q-16,-61 -4,-62 L5,-54 12,-60 Q19,-57 18,-46"
        " Q16,-36 19,-28 Q27,-14 17,-5 Q0,-1 -14,-5Z"
    )
    form = pen.shape(torso(body), FLANNEL, 6, shadows=[torso("M-16,-12 Q4,-4 24,-12 L20,0 -16,0Z")])
    stripes = [torso(f"M{x},-64 L{x},-38 Q{x * 1.3 + 3},-16 {x},0") for x in range(-13, 18, 5)]
    _pinstripes(pen, form, stripes)
    pen.brush(torso("M-6,-62 L5,-52 13,-61"), 3, NAVY.base, ends=(1, 1))
    pen.shape(torso(ellipse(8, -28, 10.5)), NAVY, 0, 0.6)
    gang_mark(pen, figure, (8, -28), 6.8, TOXIC.base)


SLUGGER = Character(
    BUILD,
    SKIN,
    arms=JerseySleeve(),
    legs=Knickerbockers(),
    shoe=Cleat(),
    head=draw_head,
    torso=_jersey,
    hair_behind=draw_mullet,
)
