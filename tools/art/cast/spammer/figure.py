"""The Spammer's build and uniform: a ball on two pins, under a sack as big as he is."""

from tools.art.cast.spammer.colors import CANVAS, GINGER, SERGE, SKIN, UNIFORM
from tools.art.cast.spammer.head import draw_head
from tools.art.cast.spammer.mail import loose_letter
from tools.art.cast.thug.wardrobe import Sleeve, gang_mark
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import GOLD, IVORY, LEATHER, RED, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.legs import by_distance
from tools.art.rig.shoes import Boot
from tools.art.rig.skeleton import Build, Figure, Limb

SACK_RADIUS = 38

BUILD = Build(
    torso=66,
    shoulders=((-17, -52), (21, -53)),
    hip_spread=9,
    arm=(27, 26),
    leg=(25, 25),
    neck=(6, -66),
    neck_radius=7,
    head_offset=(3, -17),
    head_scale=0.52,
    chest_radius=30,
    arm_girth=0.95,
    hand_size=1.05,
    foot_size=1.05,
)


class Shorts:
    """Wide shorts, bare knees and long socks."""

    tone = SERGE
    seat = 14
    covers_shoe = False

    LEG = ("M0,6 L100,5", "M0,-6 L100,-4.5")
    SHIN = ("M0,5 Q40,4.5 100,3.4", "M0,-4.5 Q35,-7.5 100,-3.4")
    CLOTH = ("M0,13 Q40,13 74,11", "M0,-13 Q40,-13 70,-11")

    def draw(self, pen: Pen, limb: Limb) -> None:
        pen.shape(limb.flesh(self.LEG, self.SHIN), SKIN, 3)
        sock = limb.lower("M30,5.6 L100,4 100,-4 Q60,-6 30,-7Z")
        pen.shape(sock, by_distance(RED, limb), 2, 0.7)
        cloth = by_distance(self.tone, limb)
        pen.shape(limb.upper.flesh(self.CLOTH), cloth, 4, joint=limb.joint)


def _tunic(pen: Pen, figure: Figure) -> None:
    torso, sag = figure.torso, round(-3 * figure.pose.trail.lift)
    ball = (
        f"M-8,-68 C-34,-64 -42,-22 -28,-3 Q2,{10 + sag} 32,{sag - 3} C50,{sag - 22} 40,-60 16,-68Z"
    )
    shine = torso("M26,-50 Q37,-38 37,-24 Q32,-38 23,-45Z")
    with pen.inside(pen.shape(torso(ball), UNIFORM, 9, highlights=[shine])):
        pen.shape(torso("M0,-70 L22,-70 17,-46Z"), IVORY, 2, 0.6)
        pen.shape(torso("M12,-62 L18,-62 21,-50 17,-45 13,-50Z"), RED, 1, 0.5)
        pen.brush(torso("M17,-46 Q28,-22 19,6"), 1.1, ends=(0.8, 0.8))
        pen.shape(torso("M-22,-66 L-11,-69 Q6,-30 44,-16 L42,-6 Q-4,-22 -22,-66Z"), LEATHER, 2, 0.7)
        pen.brush(torso(f"M-32,-8 Q2,{5 + sag} 36,{sag - 8}"), 2.4, RED.base, ends=(1, 1))
    for x, y in ((25, -37), (27, -8)):
        pen.shape(torso(ellipse(x, y, 3)), GOLD, 1, 0.5)
    pen.shape(torso(ellipse(4, -17, 9)), SERGE, 0, 0.6)
    gang_mark(pen, figure, (4, -17), 5.6, TOXIC.base)


def _sack(pen: Pen, figure: Figure) -> None:
    pose = figure.pose
    x, y = figure.on_torso(-42 - 4 * pose.trail.cloth, -50 - 5 * pose.trail.lift)
    # It rolls out from under him when he lies down.
    sunk = max(0, y + SACK_RADIUS)
    with pen.at((x, y - 1.5 * sunk), 0.4 * pose.lean - 14 - 8 * pose.trail.cloth):
        for across, up, turn in ((-12, -50, -112), (12, -51, -62), (0, -56, -86)):
            with pen.at((across, up), turn):
                loose_letter(pen)
        pen.shape("M-11,-32 L-22,-48 -9,-44 0,-48 9,-44 21,-48 12,-32Z", CANVAS, 3)
        bag = "M-11,-35 Q-30,-28 -32,-14 L-38,-6 Q-42,34 -6,37 Q38,40 36,2 Q34,-26 12,-35Z"
        pen.shape(bag, CANVAS, 8, shadows=["M-8,-34 L-18,-12 -2,-32Z"])
        pen.brush("M-13,-35 Q0,-31 14,-35", 4, RED.base, ends=(1, 1))
        pen.brush("M5,-30 Q10,-22 10,-14", 0.9)
        pen.shape("M-30,4 L-11,1 -8,19 -27,22Z", RED, 1.5, 0.6)
        for stitch in ("M-33,10 L-26,9", "M-32,17 L-25,16", "M-22,-1 L-21,6", "M-18,17 L-17,24"):
            pen.brush(stitch, 0.9, ends=(1, 1))


SPAMMER = Character(
    BUILD,
    SKIN,
    arms=Sleeve(UNIFORM, RED),
    legs=Shorts(),
    shoe=Boot(GINGER),
    head=draw_head,
    torso=_tunic,
    behind_body=_sack,
)
