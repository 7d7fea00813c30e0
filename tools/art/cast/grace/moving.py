"""Grace on her feet: she stands, plods, charges, squats, jumps and celebrates."""

import math

from tools.art.cast.grace.figure import BUILD
from tools.art.cast.grace.keys import GUARD, bent, fist, lead, rear, recovering
from tools.art.cast.scott.story.keys import between, key, leg, on, with_arms
from tools.art.cast.scott.story.running import running_legs
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail
from tools.art.rig.smears import speed_lines

STAND_TICKS, CROUCH_TICKS, CHEER_TICKS = 84, 60, 56
STRIDE, RUN_STRIDE = 164, 232

AT_EASE = Pose(
    hip=(0, -88),
    bend=-4,
    near_arm=Arm((-36, -100), "back", elbow=-1),
    far_arm=Arm((44, -100), "back", elbow=1),
    near_leg=on(-24, facing=-0.7),
    far_leg=on(26),
    expression="calm",
)
CROUCH = key(
    (-34, -36),
    (62, 20, 6),
    (fist(6, -16, length=0.8), fist(78, -46, "open", length=0.8, wrist=-30)),
    (on(-62, 56, 0.9, 0.7), on(22, length=0.86)),
    "set",
    (0.5, 0, -1),
    head_shift=(12, 16),
    aim=-35,
)
LANDED = key(
    (-8, -52),
    (20, 18, 6),
    (bent(150, 80), bent(30, 50)),
    (rear(20, 0.85), lead(0, 0.9)),
    "grit",
    (0, -0.4, -1.4),
)
TUCKED = key(
    (-10, -62),
    (8, 22, 4),
    (bent(160, 70), bent(10, -40)),
    (leg(-22, -22, 44, 0.9), leg(32, -30, 20, 0.9)),
    "set",
    (0.2, 0.3, 0.4),
)

_RUN_ROLLS = (-6, 4, 22, 46)
_RUN_SWING = (
    (-62, -34, 80), (-64, -52, 108), (-40, -54, 96), (-8, -46, 60),
    (24, -44, 26), (50, -40, 0), (58, -28, -16), (48, -17, -14),
)  # fmt: skip
_RUN_HIPS = (-74, -69, -71, -77, -83, -81)


def standing() -> list[Pose]:
    """One slow breath, while her fingers beckon."""
    poses = []
    for phase in phases(12):
        breath, late, flex = wave(phase), wave(phase, 0.12), wave(2 * phase, 0.1)
        body = GUARD.swayed(3 * wave(phase, 0.25), 3 * breath).but(
            bend=GUARD.bend + 5 * late,
            head_tilt=2 + 2.5 * wave(phase, 0.2),
            trail=Trail(0.2 * late, 0.15 * late, -0.5 * wave(phase, 0.3)),
        )
        near = bent(122 + 5 * late, 24 + 9 * late, "open", wrist=-24, length=0.92)
        far = bent(52 + 5 * late, -22 + 6 * late, "open", wrist=-26 - 14 * flex)
        poses.append(with_arms(body, near, far))
    return poses


def plodding(carriage: Pose, stride: int, drawings: int) -> list[Pose]:
    gait = Gait(stride, drawings, lift=13, bob=4.5, heel_strike=18, toe_off=30, centre=-6)
    legs = {"near_leg": Leg((0, 0), socket=6), "far_leg": Leg((0, 0), socket=-6)}
    return walk(BUILD, carriage.but(**legs), gait)


def walking() -> list[Pose]:
    """Her shoulders roll, and everything loose bounces after each footfall."""
    poses, cycle = [], plodding(GUARD.swayed(2, -5), STRIDE, 14)
    for phase, pose in zip(phases(len(cycle)), cycle, strict=True):
        roll, jolt = math.cos(math.tau * phase), wave(2 * phase, -0.08)
        body = pose.but(
            lean=6 + 2 * roll,
            bend=8 + 5 * jolt,
            head_tilt=2 * jolt,
            trail=Trail(0.3, 0.3 + 0.2 * roll, -0.8 * jolt),
        )
        near = bent(114 - 26 * roll, 44 - 30 * roll, length=0.92, shoulder=(3 * roll, 0))
        poses.append(with_arms(body, near, bent(66 + 18 * roll, -6 + 24 * roll)))
    return poses


def run() -> list[Pose]:
    """Head down and elbows going, like a goods train."""
    legs, poses = running_legs(RUN_STRIDE, 32, _RUN_ROLLS, _RUN_SWING), []
    for index, phase in enumerate(phases(len(legs))):
        pump, bounce = math.cos(math.tau * phase), wave(2 * phase, 0.1)
        near = bent(112 - 54 * pump, 22 - 56 * pump, length=0.92, shoulder=(8 + 8 * pump, 0))
        far = bent(84 + 50 * pump, -4 + 50 * pump, shoulder=(-6 - 6 * pump, 0))
        pose = key(
            (-4, _RUN_HIPS[index % len(_RUN_HIPS)]),
            (24 + 2 * bounce, 8, 6 + 3 * bounce),
            (near, far),
            legs[index],
            "grit",
            (1.1, 1.2, bounce),
            aim=-100 - 40 * pump,
            order=CHIN_OVER_ARM,
        )
        poses.append(pose.but(cue="" if index % (len(legs) // 2) else "step"))
    return poses


def skid() -> list[Pose]:
    braking = key(
        (-14, -62),
        (-20, 6, 0),
        (bent(160, 130, "open"), bent(0, -50, "open")),
        (on(-40, 20, length=0.85), on(56, -30)),
        "shock",
        (-1.2, -1, 0.3),
        behind=(speed_lines("M-90,-3 L-56,-1", "M72,-4 L96,-18", "M70,-1 L102,-5"),),
    )
    return [braking.but(cue="step"), *recovering(braking)]


def crouch() -> list[Pose]:
    x, y = CROUCH.hip
    return [
        CROUCH.but(hip=(x + 1.5 * wave(phase, 0.25), y + 1.5 * wave(phase))) for phase in phases(4)
    ]


def jump() -> list[Pose]:
    leaving = key(
        (-2, -98),
        (0, -12, -14),
        (bent(130, 105), bent(-50, -75)),
        (leg(-28, -25, 62), leg(14, -27, 56)),
        "grit",
        (0.2, 0.1, -1.3),
        squash=1.04,
    )
    dropping = key(
        (-6, -86),
        (2, 8, 14),
        (bent(185, 215, "open"), bent(-15, -45, "open")),
        (leg(-38, -18, 30), leg(34, -22, 6)),
        "set",
        (0, 0.6, 1.6),
    )
    rising, falling = between(leaving, TUCKED, 0.5), between(TUCKED, dropping, 0.5)
    return [leaving, rising, TUCKED, TUCKED.but(trail=Trail(0, 0.4, 1.2)), falling, dropping]


def land() -> list[Pose]:
    return [LANDED.but(cue="step", squash=0.95), *recovering(LANDED)]


def cheer() -> list[Pose]:
    """One arm holds up the prize, and the other shows how it was won."""
    poses = []
    for phase in phases(8):
        flex, late = wave(phase), wave(phase, 0.15)
        arms = (
            bent(188 + 8 * flex, 272 + 22 * flex, size=1.1),
            fist(62, -212 - 9 * flex, size=1.1, shoulder=(2, -4)),
        )
        pose = key(
            (0, -82 - 4 * flex),
            (-3, -8 - 5 * flex, -8 - 5 * late),
            arms,
            (on(-38, facing=-0.7), on(38)),
            "joy" if flex > -0.5 else "wink",
            (0.3 * late, 0.2 * flex, -late),
        )
        poses.append(pose.marked(hand="far_arm"))
    return poses
