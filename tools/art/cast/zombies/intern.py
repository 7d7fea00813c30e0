"""The intern: two buns, a sticky note, and a jumper that she will grow into."""

from dataclasses import dataclass

from tools.art.cast.thug.faces import jaw_drop
from tools.art.cast.zombies import trance
from tools.art.ink.color import Tone
from tools.art.ink.geometry import Path, ellipse
from tools.art.ink.palette import GOLD, IVORY, RED
from tools.art.ink.pen import Pen
from tools.art.rig.character import Character
from tools.art.rig.face import ear
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import Sneaker
from tools.art.rig.skeleton import Build, Figure, Limb

SKIN = Tone("#c4ecb4", "#6cae94", "#ecffdc")
HAIR = Tone("#c8502c", "#7c2430", "#ff9a58")
JUMPER = Tone("#ffd630", "#dc8420", "#fff4a0")
LEGGINGS = Tone("#5a4ca0", "#342a6c", "#8c80d0")
RUCKSACK = Tone("#28b8b0", "#18687c", "#90f0dc")
NOTE = Tone("#ff9cd0", "#dc5ca4", "#ffe0f2")

BUILD = Build(
    torso=42,
    shoulders=((-10, -34), (11, -35)),
    hip_spread=4,
    arm=(27, 27),
    leg=(29, 30),
    neck=(2, -44),
    neck_radius=4,
    head_offset=(5, -21),
    head_scale=0.55,
    chest_radius=15,
    leg_girth=0.75,
    hand_size=0.85,
    foot_size=1.05,
)


@dataclass(frozen=True)
class KnittedSleeve:
    UPPER = ("M0,6 Q50,7 100,6", "M0,-6 Q50,-6 100,-5")
    LOWER = ("M0,6 Q60,12 88,6", "M0,-5 Q60,-8 88,-5")

    def silhouette(self, limb: Limb) -> Path:
        return limb.flesh(self.UPPER, self.LOWER)

    def draw(self, pen: Pen, limb: Limb) -> None:
        with pen.inside(pen.shape(self.silhouette(limb), JUMPER, 3.5, joint=limb.joint)):
            pen.brush(limb.upper("M62,9 L62,-9"), 3.5, RED.base, ends=(1, 1))
            pen.brush(limb.lower("M30,-6 Q40,2 62,5"), 0.8)
        pen.shape(limb.lower("M84,6 L102,5 102,-5 84,-5.5Z"), IVORY, 1.5, 0.7)


def _head(pen: Pen, pose: Pose) -> None:
    jaw, trail = jaw_drop(pose.expression), pose.trail
    with pen.at((-7 * trail.hair, -5 * trail.lift)):
        pen.shape("M-62,-74 L-58,-80 -8,-46 -12,-40Z", GOLD, 0, 0.6)
        for x, y, radius in ((26, -56, 15), (-32, -50, 19)):
            pen.shape(ellipse(x, y, radius), HAIR, 3, highlights=[ellipse(x + 4, y - 8, 7, 3)])
            pen.brush(f"M{x - 10},{y + 4} Q{x - 6},{y - 9} {x + 8},{y - 2}", 0.7)
    skull = (
        f"M-34,-10 C-36,-56 44,-58 43,-10 Q48,22 38,{40 + jaw} Q16,{62 + jaw} -16,40"
        " Q-34,24 -34,-10Z"
    )
    pen.shape(skull, SKIN, 3)
    fringe = (
        "M-36,22 C-60,-62 52,-76 47,-16 L36,-29 28,-22 18,-32 6,-22 -4,-30 -16,-16 -20,4 -26,0Z"
    )
    pen.shape(fringe, HAIR, 3, highlights=["M-18,-40 Q4,-54 26,-42 Q4,-47 -14,-35Z"])
    ear(pen, SKIN, (-27, 13), 0.85)
    trance.draw_eyes(pen, pose, 1.1, SKIN.shadow)
    pen.shape("M25,12 Q38,15 34,22 L25,22", SKIN, 1, 0.6, joint=ellipse(22, 17, 5, 9))
    for x, y in ((-8, 22), (-2, 25), (-9, 28)):
        pen.fill(ellipse(x, y, 1.4), HAIR.base)
    trance.draw_mouth(pen, pose.expression)
    with pen.at((22, -50), -12 + 16 * trail.hair):
        pen.shape("M-12,0 L12,0 Q12,16 17,23 L-8,25 Q-12,16 -12,0Z", NOTE, 1, 0.6)
        for y in (8, 14, 19):
            pen.brush([(-6, y), (8, y - 1)], 0.7)


def _rucksack(pen: Pen, figure: Figure) -> None:
    is_off_the_floor = figure.pose.hip[1] < -30
    if is_off_the_floor:
        bag = "M-10,-40 Q-34,-44 -33,-20 Q-36,-4 -12,-6Z"
        pen.shape(figure.torso(bag), RUCKSACK, 4)
        pen.shape(figure.torso("M-30,-24 L-38,-22 -38,-10 -28,-8Z"), RUCKSACK, 2, 0.7)


def _jumper(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    body = "M-17,6 Q-20,-6 -16,-18 Q-19,-40 -6,-43 L10,-43 Q18,-38 17,-20 Q22,-6 18,6 Q0,11 -17,6Z"
    with pen.inside(pen.shape(torso(body), JUMPER, 5)):
        zigzag = [(x, -13 + (3 if x % 10 else -3)) for x in range(-25, 26, 5)]
        pen.stroke(torso(zigzag), 3, RED.base, closed=False)
        pen.shape(torso("M-22,1 Q0,6 22,1 L22,14 -22,14Z"), IVORY, 1.5, 0.6)
    trance.lanyard(pen, figure, 7, 19)


INTERN = Character(
    BUILD,
    SKIN,
    arms=KnittedSleeve(),
    legs=Trousers(LEGGINGS, SLIM),
    shoe=Sneaker(RED),
    head=_head,
    torso=_jumper,
    behind_body=_rucksack,
)
