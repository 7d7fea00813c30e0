"""The manager: a pink shirt under strain, a comb-over, and very small feet."""

from tools.art.cast.thug.faces import jaw_drop
from tools.art.cast.zombies import trance
from tools.art.ink.color import INK, Tone
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import CHARCOAL, GOLD, IVORY, LEATHER
from tools.art.ink.pen import Pen
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt
from tools.art.rig.face import ear, windswept
from tools.art.rig.legs import Trousers
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import PointedShoe
from tools.art.rig.skeleton import Build, Figure

SKIN = Tone("#b4dcb8", "#62989a", "#e4fadc")
SHIRT = Tone("#ff94b4", "#c8508c", "#ffd4de")
SLACKS = Tone("#6c6c90", "#403c64", "#a0a4c4")
BRACES = Tone("#7c1c48", "#4c1238", "#b84468")

BUILD = Build(
    torso=82,
    shoulders=((-22, -66), (20, -68)),
    hip_spread=10,
    arm=(37, 35),
    leg=(35, 35),
    neck=(8, -82),
    neck_radius=11,
    head_offset=(9, -22),
    head_scale=0.52,
    chest_radius=29,
    arm_girth=1.2,
    leg_girth=1.05,
    hand_size=1.3,
)


def _head(pen: Pen, pose: Pose) -> None:
    jaw = jaw_drop(pose.expression)
    pen.shape(ellipse(8, 46 + jaw, 42, 22), SKIN, 4)
    skull = (
        f"M-28,-14 C-28,-62 34,-62 38,-18 L42,10 Q54,30 42,{46 + jaw} Q14,{66 + jaw} -22,46"
        " Q-44,28 -28,-14Z"
    )
    pen.shape(skull, SKIN, 3.5, highlights=[ellipse(12, -40, 11, 4)])
    pen.shape("M-24,-32 Q-46,-24 -39,8 L-26,4 -18,-8Z", CHARCOAL, 2, 0.7)
    flap = 22 * min(1, abs(pose.trail.hair) + abs(pose.trail.lift)) ** 2
    for rise in (0, 7, 14):
        strand = f"M-26,-26 Q-10,{-62 - rise} {32 - rise / 2},{-34 - rise - flap * (1 + rise / 14)}"
        pen.brush(windswept(strand, pose.trail), 2, INK, ends=(0.9, 0.2))
    ear(pen, SKIN, (-29, 10))
    trance.draw_eyes(pen, pose, 1, SKIN.shadow)
    with pen.at((1, 5)):
        trance.draw_mouth(pen, pose.expression)
    pen.brush("M-6,22 Q-16,36 -6,48", 0.9)
    pen.shape(ellipse(31, 17, 13, 10), SKIN, 2, 0.8, joint=ellipse(20, 10, 8))


def _shirt(pen: Pen, figure: Figure) -> None:
    torso = figure.torso
    belt(pen, figure, (-25, 30), 0, 14)
    body = (
        "M-26,-3 Q-35,-20 -32,-44 Q-38,-78 -10,-85 L18,-84 Q32,-78 33,-60 Q54,-40 48,-16"
        " Q44,2 22,-1 Q0,2 -26,-3Z"
    )
    under_belly = torso("M-30,-14 Q14,0 52,-20 L50,6 -30,6Z")
    form = pen.shape(
        torso(body), SHIRT, 8, shadows=[under_belly], highlights=[torso(ellipse(38, -36, 4, 9))]
    )
    with pen.inside(form):
        pen.brush(torso("M16,-78 Q38,-36 26,0"), 0.9, ends=(1, 1))
        pen.shape(torso("M30,-26 Q37,-19 29,-10 Q24,-18 30,-26Z"), SKIN, 1, 0.6)
        for x, y in ((30, -29), (28, -7)):
            pen.shape(torso(ellipse(x, y, 2)), IVORY, 0, 0.4)
        for strap in (
            "M-12,-86 Q2,-40 -6,0 L1,0 Q9,-40 -5,-86Z",
            "M26,-82 Q50,-36 39,0 L44,0 Q56,-36 31,-82Z",
        ):
            pen.shape(torso(strap), BRACES, 1, 0.6)
    pen.shape(torso("M-7,-9 L3,-9 2,-1 -7,-1Z"), GOLD, 1, 0.5)
    trance.lanyard(pen, figure, 19, 32)
    pen.shape(torso("M-10,-88 L14,-78 28,-86 30,-72 16,-76 4,-66Z"), IVORY, 2, 0.7)


MANAGER = Character(
    BUILD,
    SKIN,
    arms=RolledSleeve(SKIN, SHIRT),
    legs=Trousers(SLACKS),
    shoe=PointedShoe(LEATHER, LEATHER),
    head=_head,
    torso=_shirt,
)
