"""Scott on his feet: the guard and the walk."""

import math

from tools.art.cast.scott.figure import BUILD
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Leg, Pose, Trail

STAND_TICKS = 80
STRIDE = 200

REAR_ANKLE, LEAD_ANKLE = -58, 38


def rear_leg(heel: float = 18, length: float = 0.92) -> Leg:
    """The rear leg of the guard, up on its toe. It points forward, as it does in the walk."""
    return planted(BUILD, REAR_ANKLE, heel, facing=0.9, length=length)


def lead_leg(roll: float = 0, length: float = 0.97) -> Leg:
    return planted(BUILD, LEAD_ANKLE, roll, length=length)


GUARD = Pose(
    hip=(-3, -82),
    lean=6,
    bend=16,
    head_tilt=5,
    near_arm=Arm((4, -109), wrist=-10, length=0.9, size=1.05),
    far_arm=Arm((55, -131), wrist=10, length=0.97),
    near_leg=rear_leg(),
    far_leg=lead_leg(),
)

AT_EASE = Pose(
    hip=(0, -96),
    bend=4,
    near_arm=Arm((-22, -86), "back"),
    far_arm=Arm((26, -87), "relaxed"),
    near_leg=planted(BUILD, -18, facing=-0.7, knee=-1),
    far_leg=planted(BUILD, 16),
    expression="calm",
)


def standing() -> list[Pose]:
    """Two bounces to one breath. The hands, head and hair each run a little behind the hips."""
    drawings = 20
    poses = []
    for index in range(drawings):
        breath = math.tau * index / drawings
        bounce = 2 * breath
        dip, late, later = (math.sin(bounce - lag) for lag in (0, 0.7, 1.5))
        body = GUARD.swayed(1.8 * math.sin(breath), 3 * dip)
        near, far = body.near_arm.at, body.far_arm.at
        poses.append(
            body.near_hand(near[0] + 1.5 * math.cos(breath), near[1] + 2 * later)
            .far_hand(far[0] - 2.5 * math.cos(breath), far[1] + 2.5 * later, wrist=10 + 5 * later)
            .but(
                bend=GUARD.bend + 3 * late - 3 * math.cos(breath),
                head_tilt=GUARD.head_tilt + 1.5 * later,
                trail=Trail(0.1 * math.cos(breath), 0.06 * late, -0.25 * later, index / drawings),
            )
        )
    return poses


def walking() -> list[Pose]:
    """He advances with his guard up, and each footfall brings him down to the stance's height."""
    gait = Gait(STRIDE, lift=11, bob=3, heel_strike=14, toe_off=32, support=0.52, centre=-7)
    carriage = GUARD.swayed(0, -5).but(
        lean=8,
        near_leg=Leg((0, 0), socket=3, length=0.93),
        far_leg=Leg((0, 0), socket=-3, length=0.93),
    )
    poses = []
    for index, pose in enumerate(walk(BUILD, carriage, gait)):
        phase = index / gait.drawings
        # 0 in the guard, and 1 when the other leg leads and the shoulders have rolled.
        roll = (1 - math.cos(math.tau * phase)) / 2
        jolt = math.cos(2 * math.tau * (phase - 0.14))
        near, far = pose.near_arm.at, pose.far_arm.at
        poses.append(
            pose.near_hand(near[0] - 15 * roll, near[1] + 4 * roll + 2 * jolt)
            .far_hand(far[0] + 5 * roll, far[1] + 7 * roll + 2.5 * jolt, wrist=10 - 8 * roll)
            .but(
                bend=GUARD.bend - 3 * roll + 2.5 * jolt,
                head_tilt=GUARD.head_tilt - 1 + 1.2 * jolt,
                trail=Trail(0.25, 0.16 + 0.1 * roll, -0.3 * jolt, 2 * phase),
            )
        )
    return poses
