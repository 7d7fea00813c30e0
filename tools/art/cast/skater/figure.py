"""The Skater's build and kit: a coat hanger in a hoodie, all pads and wheels."""

from tools.art.cast.skater.colors import DENIM, HOODIE, MINT, SKIN, WHEEL
from tools.art.cast.skater.head import draw_hair, draw_head
from tools.art.cast.thug.wardrobe import gang_mark
from tools.art.ink.color import INK
from tools.art.ink.geometry import Path, ellipse
from tools.art.ink.palette import CHARCOAL, IVORY, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.arms import ThinArm
from tools.art.rig.character import Character
from tools.art.rig.clothes import ribbon
from tools.art.rig.legs import by_distance
from tools.art.rig.shoes import along_shin
from tools.art.rig.skeleton import Build, Figure, Limb

BUILD = Build(
    torso=50,
    shoulders=((-10, -42), (11, -43)),
    hip_spread=4,
    arm=(33, 32),
    leg=(43, 47),
    neck=(3, -54),
    neck_radius=4,
    head_offset=(6, -16),
    head_scale=0.44,
    chest_radius=14,
    leg_girth=0.85,
    hand_size=1.0,
    foot_size=1.3,
)


class PaddedArm:
    """A wide, short sleeve and an elbow pad."""

    BARE = ThinArm(SKIN)
    SLEEVE = ("M0,7 Q30,8.5 60,9", "M0,-7 Q30,-8 56,-9")

    def silhouette(self, limb: Limb) -> Path:
        return self.BARE.silhouette(limb)

    def draw(self, pen: Pen, limb: Limb) -> None:
        self.BARE.draw(pen, limb)
        pen.shape(limb.upper.flesh(self.SLEEVE), HOODIE, 4, joint=limb.joint)
        pen.shape(limb.lower(ellipse(2, 1.5, 21, 6)), MINT, 2, 0.8)
        pen.shape(limb.lower("M70,4.6 L102,4.2 102,-4.2 70,-4.6Z"), CHARCOAL, 1.5, 0.7)


class PaddedLeg:
    """Baggy cut-offs and a knee pad."""

    tone = DENIM
    seat = 10
    covers_shoe = False

    THIGH = ("M0,7 L100,4.6", "M0,-7 L100,-4.4")
    SHIN = ("M0,4.6 Q40,4.4 100,3.4", "M0,-4.4 Q28,-8 60,-4.4 L100,-3.4")
    CLOTH = ("M0,11 Q40,13 76,13", "M0,-11 Q40,-12 70,-14")

    def draw(self, pen: Pen, limb: Limb) -> None:
        pen.shape(limb.flesh(self.THIGH, self.SHIN), SKIN, 2.6)
        cloth = by_distance(self.tone, limb)
        pen.shape(limb.upper.flesh(self.CLOTH), cloth, 4.5, joint=limb.joint)
        pen.brush(limb.upper("M10,0 L70,-1"), 2.2, HOODIE.base, ends=(1, 1))
        shine = limb.lower(ellipse(0, 6, 8, 2))
        pad = limb.lower(ellipse(3, 2, 19, 8.5))
        pen.shape(pad, by_distance(MINT, limb), 2.5, 0.9, highlights=[shine])


class Skate:
    def draw(self, pen: Pen, shin: float) -> None:
        for x in (-8, 1, 10, 19):
            pen.shape(ellipse(x, 5.6, 4.2), WHEEL, 1.2, 0.6)
            pen.fill(ellipse(x, 5.6, 1.2), INK)
        pen.shape("M-9,0 L20,0 18,4 -7,4Z", STEEL, 0, 0.5)
        boot = "M-6,-19 L5,-20 5,-10 Q10,-7 16,-7 Q23,-6 22,1 L-8,1 Q-10,-5 -6,-9Z"
        pen.shape(along_shin(boot, shin * 0.7), IVORY, 2.6)
        for y in (-16, -11):
            strap = along_shin([(-6, y), (5.5, y - 0.5)], shin * 0.7)
            pen.brush(strap, 2.6, HOODIE.base, ends=(1, 1))


def _hoodie(pen: Pen, figure: Figure) -> None:
    torso, trail = figure.torso, figure.pose.trail
    flap = -6 * trail.cloth
    hood = f"M4,-52 Q-10,-62 {flap - 24},{-52 - 4 * trail.lift} Q{flap - 27},-36 -10,-36Z"
    pen.shape(torso(hood), HOODIE, 4)
    body = f"M{flap - 16},0 Q-13,-20 -16,-42 Q-12,-53 2,-50 Q15,-53 16,-41 Q13,-20 17,-1 Q0,5 0,3Z"
    pen.shape(torso(body), HOODIE, 5.5, shadows=[torso("M-18,-14 Q0,-12 12,-6 L-18,-6Z")])
    pen.brush(torso(f"M{flap - 15},-4 Q0,1 16,-5"), 0.9, ends=(1, 1))
    pen.shape(torso(ellipse(5, -24, 9)), DENIM, 0, 0.6)
    gang_mark(pen, figure, (5, -24), 5.6, TOXIC.base)
    for x in (3, 10):
        string = ribbon(figure.on_torso(x, -48), (90, 90 + 60 * trail.cloth), 13, (0.9, 0.9, 1.4))
        pen.fill(string.outline, IVORY.base)


SKATER = Character(
    BUILD,
    SKIN,
    arms=PaddedArm(),
    legs=PaddedLeg(),
    shoe=Skate(),
    head=draw_head,
    torso=_hoodie,
    hair_behind=draw_hair,
)
