"""Ten-X's build and stage clothes: all legs, in tiger stripes and a jacket with wings."""

from tools.art.cast.ten_x.colors import JACKET, SPANDEX
from tools.art.cast.ten_x.head import draw_hair, draw_head
from tools.art.cast.ten_x.keytar import draw_keytar
from tools.art.cast.thug.wardrobe import gang_mark
from tools.art.ink.color import INK
from tools.art.ink.palette import CHARCOAL, IVORY, RED, SKIN, TOXIC
from tools.art.ink.pen import Pen
from tools.art.rig.arms import RolledSleeve
from tools.art.rig.character import Character
from tools.art.rig.clothes import belt
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.shoes import PointedShoe
from tools.art.rig.skeleton import Build, Figure, Limb

BUILD = Build(
    torso=52,
    shoulders=((-13, -44), (13, -45)),
    hip_spread=4,
    arm=(35, 34),
    leg=(48, 52),
    neck=(3, -56),
    neck_radius=4,
    head_offset=(5, -17),
    head_scale=0.42,
    chest_radius=14,
    arm_girth=0.72,
    leg_girth=0.8,
    foot_size=1.1,
)


def _jacket(pen: Pen, figure: Figure) -> None:
    torso, flap = figure.torso, -7 * figure.pose.trail.cloth
    pen.shape(torso("M-11,2 Q-9,-22 -15,-46 Q2,-56 16,-46 Q10,-22 12,2Z"), CHARCOAL, 4)
    gang_mark(pen, figure, (4, -40), 4.6, TOXIC.base)
    belt(pen, figure, (-12, 13), -2, 5, IVORY)
    far = "M10,-54 L33,-59 Q24,-44 18,-38 L19,-16 13,-18 Q15,-36 10,-54Z"
    near = f"M-1,-55 L-35,-60 Q-27,-44 -19,-37 L{flap - 19},-13 -3,-17 Q-1,-36 -1,-55Z"
    pen.shape(torso(far), JACKET, 2.5)
    pen.shape(torso(near), JACKET, 4, highlights=[torso("M-30,-58 L-8,-54 -24,-53Z")])
    pen.shape(torso("M-1,-53 L-9,-66 -14,-52 -8,-46 -11,-41 -2,-28Z"), IVORY, 1.5, 0.7)
    pen.shape(torso("M13,-55 L18,-55 Q8,-22 -14,-4 L-15,-10 Q4,-26 13,-55Z"), RED, 0, 0.6)


def _stripes(pen: Pen, limb: Limb) -> None:
    for x in (22, 48, 74):
        pen.fill(limb.upper(f"M{x - 6},10 L{x + 4},-4 {x + 5},9Z"), INK)
    for x in (18, 44):
        pen.fill(limb.lower(f"M{x - 5},-8 L{x + 5},3 {x + 6},-7.5Z"), INK)


def _wristband(pen: Pen, limb: Limb) -> None:
    pen.shape(limb.lower("M74,6.4 L98,6 98,-6 74,-6.6Z"), RED, 1.5, 0.7)


TEN_X = Character(
    BUILD,
    SKIN,
    arms=RolledSleeve(SKIN, JACKET),
    legs=Trousers(SPANDEX, SLIM, covers_shoe=False),
    shoe=PointedShoe(IVORY, RED),
    head=draw_head,
    torso=_jacket,
    hair_behind=draw_hair,
    over_torso=draw_keytar,
    arm_trim=_wristband,
    leg_trim=_stripes,
)
