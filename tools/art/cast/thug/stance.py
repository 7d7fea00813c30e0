"""A thug on his feet: the slouch, the swagger and the laugh."""

import math

from tools.art.cast.thug.build import BUILD
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail
from tools.art.rig.smears import speed_lines

BACK_FOOT_X = -46
FRONT_FOOT_X = 30
BACK_FOOT = planted(BUILD, BACK_FOOT_X, facing=-0.75, knee=-1, length=0.9)
FRONT_FOOT = planted(BUILD, FRONT_FOOT_X, length=0.97)
SWAGGER = Gait(stride=180, drawings=16, lift=11, bob=4, heel_strike=28, centre=-5)
WALKING_HIP = -97
LOOP_DRAWINGS = 10

SLOUCH = Pose(
    hip=(-11, -84),
    lean=14,
    bend=40,
    head_tilt=2,
    expression="sneer",
    near_arm=Arm((-36, -92), "back", wrist=-14, length=0.92),
    far_arm=Arm((47, -112), wrist=-8, length=0.92),
    near_leg=BACK_FOOT,
    far_leg=FRONT_FOOT,
    order=CHIN_OVER_ARM,
)


def _wave(phase: float) -> float:
    return math.sin(math.tau * phase)


def standing() -> list[Pose]:
    """The hips lead the sway; shoulders, fists, head and hair each follow a little later."""
    return [_swaying(index / LOOP_DRAWINGS) for index in range(LOOP_DRAWINGS)]


def _swaying(phase: float) -> Pose:
    pose = SLOUCH.swayed(2.5 * _wave(phase), 2 * _wave(phase + 0.15))
    return (
        pose.but(
            bend=SLOUCH.bend + 5 * _wave(phase - 0.1),
            head_tilt=SLOUCH.head_tilt - 3 * _wave(phase - 0.15),
            trail=Trail(hair=0.25 * _wave(phase + 0.1), cloth=0.2 * _wave(phase + 0.1)),
        )
        .near_hand(-35 + 3 * _wave(phase - 0.2), -92 + 3 * _wave(phase))
        .far_hand(47 + 4 * _wave(phase - 0.1), -112 + 4 * _wave(phase - 0.3))
    )


def walking() -> list[Pose]:
    near, far = Leg((0, 0), socket=2), Leg((0, 0), socket=-2)
    carriage = SLOUCH.but(hip=(-5, WALKING_HIP), near_leg=near, far_leg=far)
    steps = walk(BUILD, carriage, SWAGGER)
    return [_swaggering(pose, index / len(steps)) for index, pose in enumerate(steps)]


def _swaggering(pose: Pose, phase: float) -> Pose:
    """Shoulders roll against the legs, and the chin juts out on every step."""
    swing = _wave(phase - 0.3)
    jut = _wave(2 * phase - 0.05)
    drop = pose.hip[1] - WALKING_HIP
    return (
        pose.but(
            lean=3 + 2 * jut,
            bend=42,
            head_tilt=-2 - 3 * jut,
            head_shift=(2 * jut, 0),
            trail=Trail(
                0.25 + 0.25 * _wave(2 * phase + 0.1), 0.4, lift=0.4 * _wave(2 * phase + 0.3)
            ),
        )
        .near_hand(
            -19 + 33 * swing,
            drop - 94 - 13 * swing**2 - 6 * swing,
            wrist=-16 - 12 * _wave(phase - 0.42),
            shoulder=(2 * swing - 1, -swing),
        )
        .far_hand(
            8 - 38 * swing,
            drop - 96 - 12 * swing**2 + 13 * swing,
            wrist=-14 + 10 * _wave(phase - 0.42),
            shoulder=(-1 - 3 * swing, swing),
        )
    )


def gloating() -> list[Pose]:
    """He points and holds his belly, rocking back over two heaves of laughter."""
    return [_laughing(index / LOOP_DRAWINGS) for index in range(LOOP_DRAWINGS)]


def _laughing(phase: float) -> Pose:
    rock, heave = _wave(phase), _wave(2 * phase)
    cackle = speed_lines("M24,-172 L40,-175", "M21,-183 L33,-193", "M24,-161 L38,-157")
    return SLOUCH.but(
        hip=(-7 + rock, -86 - 1.5 * heave),
        lean=-3 - 6 * rock,
        bend=-4 - 12 * heave,
        head_tilt=-16 - 9 * rock - 7 * _wave(2 * phase - 0.1),
        expression="laugh",
        near_arm=Arm(
            (-17, -103 - 2 * heave), "relaxed", -10, length=0.85, shoulder=(0, -2 * heave)
        ),
        far_arm=Arm((56 - 5 * rock, -120 - 4 * _wave(2 * phase - 0.2)), "point", wrist=30),
        trail=Trail(hair=-0.4 * _wave(2 * phase + 0.1), lift=-0.4 * heave),
        in_front=(cackle,) if heave > 0.3 else (),
    )
