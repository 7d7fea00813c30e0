"""Malgosia set free: jumping for joy and running to her rescuer."""

import math

from tools.art.cast.malgosia.figure import BUILD
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail, blend

RUN_STRIDE = 216
RUN_DRAWINGS = 12

GLAD = Pose(
    hip=(-2, -93.5),
    lean=2,
    bend=-14,
    head_tilt=-3,
    near_arm=Arm((-34, -134), elbow=1, length=0.85),
    far_arm=Arm((34, -136), length=0.85),
    near_leg=planted(BUILD, -9),
    far_leg=planted(BUILD, 10),
    expression="hope",
    order=CHIN_OVER_ARM,
)
AT_EASE = GLAD.near_hand(-22, -92).far_hand(22, -92).but(expression="fond")
_CROUCH = (
    GLAD.but(hip=(-9, -74), lean=18, bend=10, head_tilt=10, squash=0.97, expression="joy")
    .near_hand(-16, -100)
    .far_hand(36, -106)
)
_SPRING = (
    GLAD.but(
        hip=(0, -103),
        near_leg=planted(BUILD, -9, roll=44),
        far_leg=planted(BUILD, 10, roll=44),
        head_tilt=-8,
        squash=1.03,
        expression="joy",
    )
    .near_hand(-42, -168, hand="open", length=0.95)
    .far_hand(42, -172, hand="open", length=0.95)
)
_LEAP = (
    _SPRING.but(
        hip=(3, -134),
        lean=3,
        bend=-30,
        head_tilt=-15,
        near_leg=Leg((-42, -98), 140),
        far_leg=Leg((-14, -66), 85),
        squash=1,
    )
    .near_hand(-46, -212, length=1, size=1.1)
    .far_hand(43, -216, length=1, size=1.1)
)

_RUNNING = GLAD.but(lean=15, bend=-18, head_tilt=-4)
# One leg through the air, from just after its toe leaves the ground until just before it lands.
_SWING = (
    Leg((-58, -36), 88),
    Leg((-56, -56), 118),
    Leg((-42, -64), 122),
    Leg((-20, -54), 95),
    Leg((6, -42), 58),
    Leg((32, -36), 22),
    Leg((44, -25), 0),
)
_ROLLS = (-8, 0, 0, 22, 52)
_HIP_HEIGHTS = (-88, -85, -86, -90, -95, -94)


def cheering() -> list[Pose]:
    keys = (
        # The pose, and how far her hair and skirt float.
        (GLAD, -0.1),
        (blend(GLAD, _CROUCH, 0.5), 0.15),
        (_CROUCH, 0.25),
        (blend(_CROUCH, GLAD, 0.45), -0.1),
        (_SPRING, -0.5),
        (blend(_SPRING, _LEAP, 0.55), -0.5),
        (blend(_SPRING, _LEAP, 0.88), -0.25),
        (_LEAP, 0.1),
        (blend(_SPRING, _LEAP, 1.02), 0.45),
        (blend(_SPRING, _LEAP, 0.85), 0.75),
        (blend(_SPRING, _LEAP, 0.5), 0.95),
        (_SPRING, 1),
        (blend(GLAD, _CROUCH, 0.6), 0.6),
        (blend(GLAD, _CROUCH, 0.4), 0),
    )
    return [
        pose.but(trail=Trail(lift=lift, phase=index / len(keys)))
        for index, (pose, lift) in enumerate(keys)
    ]


def running() -> list[Pose]:
    step = RUN_STRIDE / RUN_DRAWINGS
    legs = (*(planted(BUILD, 28 - step * at, roll) for at, roll in enumerate(_ROLLS)), *_SWING)
    half = RUN_DRAWINGS // 2
    poses = []
    for index in range(RUN_DRAWINGS):
        height, beat = _HIP_HEIGHTS[index % half], index / half * math.tau
        sway = 4 * math.sin(beat / 2)
        pose = _RUNNING.but(
            hip=(0, height),
            near_arm=Arm((52 - sway, height - 25), "open", -10, shoulder=(5, 0)),
            far_arm=Arm((62 + sway / 2, height - 56), "open", -8),
            near_leg=legs[index],
            far_leg=legs[index - half],
            head_tilt=-4 + 2 * math.sin(beat),
            trail=Trail(1, 0.9, 0.15 + 0.25 * math.cos(beat), index / half),
            cue="" if index % half else "step",
        )
        poses.append(pose)
    return poses
