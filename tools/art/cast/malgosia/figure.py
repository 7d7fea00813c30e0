"""Malgosia's build, and how her parts fit together."""

from dataclasses import replace

from tools.art.cast.malgosia.cable import draw_bonds
from tools.art.cast.malgosia.dress import draw_dress, draw_sash_tails
from tools.art.cast.malgosia.face import EXPRESSIONS, FAIR, draw_brows, draw_face
from tools.art.cast.malgosia.hair import draw_fringe, draw_mane
from tools.art.ink.palette import RED
from tools.art.ink.pen import Pen
from tools.art.rig.arms import ThinArm
from tools.art.rig.character import Character
from tools.art.rig.legs import BareLeg
from tools.art.rig.pose import Pose
from tools.art.rig.shoes import HighHeel
from tools.art.rig.skeleton import Build

BUILD = Build(
    torso=51,
    shoulders=((-11, -42), (11, -42)),
    hip_spread=4,
    arm=(26, 24),
    leg=(42, 42),
    neck=(1, -54),
    neck_radius=3.2,
    head_offset=(-1, -16),
    head_scale=0.45,
    chest_radius=8,
    arm_girth=0.92,
    leg_girth=0.9,
    hand_size=0.6,
    foot_size=0.9,
)


def _head(pen: Pen, pose: Pose) -> None:
    expression = EXPRESSIONS[pose.expression]
    draw_face(pen, expression)
    draw_fringe(pen, pose)
    draw_brows(pen, expression)


MALGOSIA = Character(
    BUILD,
    FAIR,
    arms=ThinArm(FAIR),
    legs=BareLeg(FAIR, seat=6),
    shoe=HighHeel(RED),
    head=_head,
    torso=draw_dress,
    hair_behind=draw_mane,
    behind_body=draw_sash_tails,
)
BOUND_MALGOSIA = replace(MALGOSIA, over_torso=draw_bonds)
"""Pose her with `captive.pinned`."""
