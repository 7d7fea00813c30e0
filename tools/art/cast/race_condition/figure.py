"""A sprinter: all thigh and chin, in a singlet, a sweatband and winged spikes."""

from dataclasses import dataclass
from functools import partial

from tools.art.cast.race_condition.kit import SKIN, Kit
from tools.art.cast.thug import faces
from tools.art.cast.thug.wardrobe import gang_mark
from tools.art.ink.color import Tone
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.palette import GOLD, IVORY, STEEL, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.arms import BareArm
from tools.art.rig.character import Character
from tools.art.rig.clothes import ribbon
from tools.art.rig.face import ear
from tools.art.rig.legs import by_distance
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import along_shin
from tools.art.rig.skeleton import Build, Figure, Limb

BUILD = Build(
    torso=56,
    shoulders=((-14, -47), (14, -48)),
    hip_spread=5,
    arm=(33, 32),
    leg=(53, 54),
    neck=(2, -64),
    neck_radius=6,
    head_offset=(6, -16),
    head_scale=0.41,
    chest_radius=17,
    arm_girth=0.9,
    hand_size=1.05,
    foot_size=1.12,
)


@dataclass(frozen=True)
class RunnersLeg:
    """Tight shorts over a huge thigh, and a calf that tapers to nothing."""

    tone: Tone
    stripe: Tone
    seat: float = 10
    covers_shoe: bool = False

    THIGH = ("M0,11 Q40,18 80,9 L100,5.5", "M0,-11 Q40,-15 100,-5")
    SHIN = ("M0,5.5 Q40,5 100,3", "M0,-5 Q26,-15 56,-5.5 Q80,-3 100,-3")
    SHORTS = ("M0,11.5 Q26,16 52,14.5", "M0,-11.5 Q26,-14 48,-12")

    def draw(self, pen: Pen, limb: Limb) -> None:
        upper, lower = limb.upper, limb.lower
        skin = SKIN if limb.near else SKIN.toward(SKIN.shadow, 0.3)
        shine = (upper("M56,10 Q72,9 88,4 Q70,5 56,7Z"), lower("M8,3.5 L60,2.5 20,1Z"))
        pen.shape(limb.flesh(self.THIGH, self.SHIN), skin, 4.5, highlights=shine, joint=limb.joint)
        pen.brush(upper("M56,-2 Q76,-2 88,3"), 0.9)
        pen.brush(lower("M16,-2 Q34,0 52,-4"), 0.8)
        cloth = by_distance(self.tone, limb)
        with pen.inside(pen.shape(upper.flesh(self.SHORTS), cloth, 5, joint=limb.joint)):
            pen.shape(upper("M-6,5 L28,7 26,2 56,4 56,-2 18,-4 20,1 -6,-1Z"), self.stripe, 0, 0.4)
        pen.shape(lower("M76,4.4 L100,3.8 100,-3.8 76,-4.6Z"), IVORY, 2, 0.7)


@dataclass(frozen=True)
class WingedSpike:
    tone: Tone

    def draw(self, pen: Pen, shin: float) -> None:
        for x in (10, 16, 22):
            pen.shape([(x - 2, 6), (x + 2, 6), (x, 10.5)], STEEL, 0, 0.5)
        upper = "M-5,-4 Q-9,3 -7,9 L6,8 24,7.5 Q30,6 27,3 Q14,0 5,-5Z"
        with pen.inside(pen.shape(along_shin(upper, shin / 2), self.tone, 2.5)):
            pen.brush("M-10,7.5 L30,6.5", 2, IVORY.base, ends=(1, 1))
        pen.shape("M3,3 Q-4,-9 -20,-11 L-15,-5 -20,-4 -13,0 -16,2 Q-6,6 3,3Z", GOLD, 1.5, 0.7)


def _singlet(kit: Kit, pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    chest = "M-12,-6 Q-13,-24 -20,-44 Q-18,-56 -5,-59 L8,-59 Q20,-55 21,-42 Q15,-22 13,-6Z"
    pen.shape(torso(chest), SKIN, 5)
    vest = (
        "M-14,-1 Q-13,-20 -18,-34 Q-8,-40 -12,-57 L-5,-59 Q5,-42 11,-58 L16,-56 Q17,-46 22,-40"
        " Q17,-22 15,-1 Q0,4 -14,-1Z"
    )
    with pen.inside(pen.shape(torso(vest), kit.main, 6)):
        pen.shape(torso("M-16,-8 Q0,-4 18,-8 L18,6 -16,6Z"), kit.trim, 2, 0.6)
        pen.brush(torso("M-5,-59 Q5,-41 11,-58"), 4, kit.trim.base, ends=(1, 1))
    pen.shape(torso("M-4,-39 L17,-39 15,-17 -3,-17Z"), IVORY, 1.5, 0.7)
    pen.brush(torso(kit.number), 3, ends=(1, 1))
    gang_mark(pen, figure, (6, -12), 3.4, TOXIC.base)


def _wristband(kit: Kit, pen: Pen, limb: Limb) -> None:
    pen.shape(limb.lower("M72,6.4 L96,6 96,-6 72,-6.6Z"), kit.trim, 2, 0.7)


def _hair(kit: Kit, pen: Pen, pose: Pose) -> None:
    trail = pose.trail
    for droop in (0, 26):
        tip = 130 + droop + 36 * trail.hair + 20 * trail.lift
        tail = ribbon((-30, -18), (170, tip), 70 - droop / 2, (4, 7, 1), 16, trail.phase)
        pen.shape(tail.outline, kit.trim, 1.5, 0.8)
    hair = points(kit.hair)
    loose = (-20 - hair[:, :1]).clip(0) * 0.16
    swept = hair - loose * (trail.hair, 1.5 * trail.lift)
    with pen.inside(pen.shape(swept, kit.main, 4)):
        for strand in ("M22,-56 Q-4,-72 -36,-76", "M-10,-54 Q-40,-62 -70,-60"):
            pen.brush(strand, 2, kit.main.light)


def _head(kit: Kit, pen: Pen, pose: Pose) -> None:
    expression = pose.expression
    jaw = faces.jaw_drop(expression)
    skull = (
        f"M-30,-14 C-32,-50 32,-54 38,-24 L40,-8 38,2 41,20 39,{44 + jaw}"
        f" Q46,{58 + jaw} 34,{63 + jaw} L16,{61 + jaw} -14,38 Q-28,22 -30,-14Z"
    )
    hollow = f"M-34,-20 L-12,-20 Q-14,10 -2,20 Q-6,40 20,{58 + jaw} L10,80 -40,40Z"
    pen.shape(skull, SKIN, 0, shadows=[hollow], highlights=[ellipse(31, 54 + jaw, 5, 3)])
    pen.shape("M-32,-24 Q-30,-58 8,-56 Q36,-54 39,-32Z", kit.main, 0, 0)
    pen.shape("M-32,-28 Q4,-44 39,-38 L41,-24 Q4,-30 -32,-12Z", kit.trim, 1.5, 0.8)
    pen.brush("M-30,-20 Q4,-37 39,-31", 1.3, IVORY.base, ends=(1, 1))
    ear(pen, SKIN)
    faces.draw_eyes(pen, expression)
    faces.draw_brows(pen, expression, weight=2.6)
    faces.draw_mouth(pen, expression, _winners_grin)
    pen.shape("M24,-3 L51,16 Q44,23 26,20 L22,14Z", SKIN, 1.4, 0.8, joint=ellipse(19, 7, 10, 13))


def _winners_grin(pen: Pen) -> None:
    faces.bared_teeth(pen, "M-3,21 Q16,31 37,27 Q34,42 22,42 Q4,40 -3,21Z")
    pen.brush("M2,29 Q18,37 35,33", 0.5, ends=(1, 1))
    pen.brush("M-8,25 Q-6,18 1,16", 0.9)


def sprinter(kit: Kit) -> Character:
    return Character(
        BUILD,
        SKIN,
        arms=BareArm(SKIN),
        legs=RunnersLeg(kit.main, kit.trim),
        shoe=WingedSpike(kit.trim),
        head=partial(_head, kit),
        torso=partial(_singlet, kit),
        hair_behind=partial(_hair, kit),
        arm_trim=partial(_wristband, kit),
    )
