"""Grace's build: a barrel on short legs, with a wrestler's arms."""

from tools.art.cast.grace.clothes import (
    PushedUpSleeve,
    RingBoot,
    boot_and_pad,
    cardigan,
    wrist_tape,
)
from tools.art.cast.grace.colors import SKIN, TIGHTS
from tools.art.cast.grace.head import head
from tools.art.cast.scott import figure as scott
from tools.art.rig.character import Character
from tools.art.rig.legs import Cut, Trousers
from tools.art.rig.skeleton import Build

# Her ankles are as high as Scott's, so that his shorthand for feet fits her.
BUILD = Build(
    torso=74,
    shoulders=((-27, -57), (25, -58)),
    hip_spread=12,
    arm=(36, 34),
    leg=(42, 40),
    neck=(6, -74),
    neck_radius=11,
    head_offset=(3, -19),
    head_scale=0.48,
    chest_radius=30,
    arm_girth=1.5,
    leg_girth=1.45,
    hand_size=1.36,
    foot_size=scott.BUILD.foot_size,
)

_TIGHT = Cut(
    ("M0,13 Q40,14 75,10 L100,8", "M0,-13 Q40,-14 75,-9.5 L100,-7.5"),
    ("M0,8 Q40,7 90,5.5", "M0,-7.5 Q28,-11 60,-7 L90,-5.5"),
)

GRACE = Character(
    BUILD,
    SKIN,
    arms=PushedUpSleeve(),
    legs=Trousers(TIGHTS, _TIGHT, covers_shoe=False),
    shoe=RingBoot(),
    head=head,
    torso=cardigan,
    arm_trim=wrist_tape,
    leg_trim=boot_and_pad,
)
