"""Dr. X's build, and how his parts go together."""

from tools.art.cast.dr_x.coat import coat_back, coat_front
from tools.art.cast.dr_x.colors import ARMOR, COAT, PALLOR, SUIT
from tools.art.cast.dr_x.gauntlet import arm_plates, gauntlet_hand
from tools.art.cast.dr_x.head import draw_head
from tools.art.ink.pen import Pen
from tools.art.props.items import draw_diskette
from tools.art.rig.arms import CoatSleeve
from tools.art.rig.character import Character
from tools.art.rig.legs import SLIM, Trousers
from tools.art.rig.shoes import PointedShoe
from tools.art.rig.skeleton import Build

GAUNTLET_SIZE = 1.7
"""The `Arm.size` of the near hand at rest."""

BUILD = Build(
    torso=62,
    shoulders=((-21, -51), (19, -51)),
    hip_spread=4.5,
    arm=(34, 33),
    leg=(48, 47),
    neck=(5, -66),
    neck_radius=4,
    head_offset=(2, -20),
    head_scale=0.48,
    chest_radius=15,
    arm_girth=1.1,
    leg_girth=0.95,
    foot_size=1.1,
)

DR_X = Character(
    BUILD,
    PALLOR,
    arms=CoatSleeve(COAT, ARMOR),
    legs=Trousers(SUIT, SLIM),
    shoe=PointedShoe(ARMOR),
    head=lambda pen, pose: draw_head(pen, pose.expression, pose.trail.hair),
    torso=coat_front,
    gloves=ARMOR,
    gauntlet=gauntlet_hand,
    behind_body=coat_back,
    arm_trim=arm_plates,
)


def held_diskette(pen: Pen) -> None:
    """An `Arm.prop`: the diskette, gripped by its lower edge."""
    with pen.at((32, -6), turn=84, scale=0.84):
        draw_diskette(pen)
