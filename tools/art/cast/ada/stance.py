"""Ada on her feet: she rocks to the music in her headphones, and struts."""

import math

from tools.art.cast.ada.figure import BUILD
from tools.art.cast.scott.story.keys import bent, key, lead, rear, with_arms
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Leg, Pose, Trail

STAND_TICKS = 56
STRIDE = 176

GUARD = key(
    (-8, -83),
    (8, 8, 0),
    (bent(135, 15, length=0.92), bent(48, -42, length=0.92)),
    (rear(30, 0.92), lead(0, 0.97)),
    "set",
    (0, 0, 0),
)

AT_EASE = Pose(
    hip=(-3, -96),
    lean=3,
    bend=-6,
    head_tilt=-3,
    near_arm=Arm((-22, -102), "back", length=0.9),
    far_arm=Arm((27, -87), "relaxed"),
    near_leg=planted(BUILD, -14, facing=-0.7, knee=-1),
    far_leg=planted(BUILD, 20),
    expression="calm",
)


def standing() -> list[Pose]:
    """She rocks from foot to foot and dips on each beat. Her puffs follow late."""
    poses = []
    for phase in phases(14):
        rock, swing = wave(phase), wave(phase, 0.08)
        dip, nod, bob = (wave(2 * phase, 0.25 + lag) for lag in (0, 0.12, 0.25))
        body = GUARD.swayed(7 * rock, 4 * dip).but(
            lean=GUARD.lean - 4 * rock,
            bend=GUARD.bend + 5 * nod,
            head_tilt=4 * nod,
            near_leg=rear(30 + 14 * rock, 0.92),
            far_leg=lead(min(0, 20 * rock), 0.97),
            trail=Trail(0.5 * wave(phase, -0.1), 0.15 * swing, 0.7 * bob, phase),
        )
        near = bent(135 - 22 * swing, 15 - 30 * swing, length=0.92)
        far = bent(48 + 16 * swing, -42 + 18 * swing, length=0.92)
        poses.append(with_arms(body, near, far))
    return poses


def walking() -> list[Pose]:
    gait = Gait(STRIDE, drawings=14, lift=17, bob=4.5, heel_strike=26, support=0.52, centre=-6)
    carriage = GUARD.swayed(4, -4).but(
        lean=5,
        near_leg=Leg((0, 0), socket=3, length=0.95),
        far_leg=Leg((0, 0), socket=-3, length=0.95),
    )
    poses = []
    for phase, pose in zip(phases(gait.drawings), walk(BUILD, carriage, gait), strict=True):
        swing, nod = math.cos(math.tau * phase), wave(2 * phase, -0.08)
        body = pose.but(
            bend=4 + 5 * nod, head_tilt=3 * nod - 2, trail=Trail(0.3, 0.2, -0.7 * nod, 2 * phase)
        )
        near = bent(116 - 36 * swing, 34 - 48 * swing, length=0.92)
        far = bent(70 + 26 * swing, -22 + 36 * swing, length=0.92)
        poses.append(with_arms(body, near, far))
    return poses
