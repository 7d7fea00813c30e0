"""Scott on his feet: the guard and the walk."""

import math

from tools.art.cast.scott.figure import BUILD
from tools.art.rig.gait import TOE, Gait, planted, walk
from tools.art.rig.pose import Arm, Leg, Pose, Trail

STAND_TICKS = 80
STRIDE = 200

REAR_TOE, LEAD_ANKLE = -61, 34


def rear_leg(heel: float = 0, facing: float = -0.75, length: float = 0.92) -> Leg:
    """The rear leg of the guard. Its toe stays on one spot as the heel lifts and swivels."""
    ankle = REAR_TOE - TOE * facing * BUILD.foot_size
    return planted(BUILD, ankle, heel, facing, 1 if facing > 0 else -1, length)


def lead_leg(roll: float = 0) -> Leg:
    return planted(BUILD, LEAD_ANKLE, roll)


GUARD = Pose(
    hip=(-3, -81),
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
    """A march with the chest out and the fists pumping against the legs."""
    gait = Gait(STRIDE, lift=12, bob=3.6, toe_off=38, support=0.52, centre=-3)
    carriage = GUARD.but(
        hip=(0, -93),
        lean=9,
        near_leg=Leg((0, 0), socket=4.5, length=0.97),
        far_leg=Leg((0, 0), socket=-4.5, length=0.97),
    )
    poses = []
    for index, pose in enumerate(walk(BUILD, carriage, gait)):
        phase = index / gait.drawings
        swing = -math.cos(math.tau * (phase - 0.03))
        jolt = math.cos(2 * math.tau * (phase - 0.14))
        drop = pose.hip[1] - carriage.hip[1]
        near = (1 + 35 * swing, drop - 105 - 12 * swing - 7 * swing**2)
        far = (11 - 40 * swing, drop - 105 + 14 * swing - 8 * swing**2)
        poses.append(
            pose.but(
                bend=6 + 2.5 * jolt,
                head_tilt=3 + 1.2 * jolt,
                near_arm=Arm(near, "back", wrist=-8, length=0.93, shoulder=(4 + 5 * swing, 0)),
                far_arm=Arm(far, length=0.93, shoulder=(-11 - 11 * swing, 0)),
                trail=Trail(0.3, 0.3 + 0.06 * swing, -0.3 * jolt, 2 * phase),
            )
        )
    return poses
