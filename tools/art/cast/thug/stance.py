"""A thug on his feet: the slouch, the swagger and the laugh."""

from tools.art.cast.thug.build import BUILD
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail
from tools.art.rig.smears import speed_lines

BACK_FOOT_X = -60
FRONT_FOOT_X = 30
BACK_FOOT = planted(BUILD, BACK_FOOT_X, roll=18, facing=0.9, length=0.85)
FRONT_FOOT = planted(BUILD, FRONT_FOOT_X, length=0.97)
SWAGGER = Gait(stride=180, drawings=16, lift=11, bob=3.5, heel_strike=20, toe_off=36, centre=-13)
WALKING_HIP = -89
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


def standing() -> list[Pose]:
    """The hips lead the sway; shoulders, fists, head and hair each follow a little later."""
    return [_swaying(phase) for phase in phases(LOOP_DRAWINGS)]


def _swaying(phase: float) -> Pose:
    pose = SLOUCH.swayed(2.5 * wave(phase), 2 * wave(phase + 0.15))
    return (
        pose.but(
            bend=SLOUCH.bend + 5 * wave(phase - 0.1),
            head_tilt=SLOUCH.head_tilt - 3 * wave(phase - 0.15),
            trail=Trail(hair=0.25 * wave(phase + 0.1), cloth=0.2 * wave(phase + 0.1)),
        )
        .near_hand(-35 + 3 * wave(phase - 0.2), -92 + 3 * wave(phase))
        .far_hand(47 + 4 * wave(phase - 0.1), -112 + 4 * wave(phase - 0.3))
    )


def walking() -> list[Pose]:
    near, far = Leg((0, 0), socket=2, length=0.92), Leg((0, 0), socket=-2, length=0.92)
    carriage = SLOUCH.but(hip=(-9, WALKING_HIP), near_leg=near, far_leg=far)
    steps = walk(BUILD, carriage, SWAGGER)
    return [_swaggering(pose, index / len(steps)) for index, pose in enumerate(steps)]


def _swaggering(pose: Pose, phase: float) -> Pose:
    """Shoulders roll against the legs, and the chin juts out on every step."""
    swing = wave(phase - 0.27)
    jut = wave(2 * phase - 0.05)
    drop = pose.hip[1] - WALKING_HIP
    return (
        pose.but(
            lean=12 + 2 * jut,
            bend=42,
            head_tilt=-3 * jut,
            head_shift=(2 * jut, 0),
            trail=Trail(0.25 + 0.25 * wave(2 * phase + 0.1), 0.4, lift=0.4 * wave(2 * phase + 0.3)),
        )
        .near_hand(
            -44 - 10 * swing,
            drop - 97 - 2 * swing,
            wrist=-14 + 10 * wave(phase - 0.42),
            shoulder=(-1 - swing, -1 - swing),
        )
        .far_hand(
            52 + 6 * swing,
            drop - 121 - 6 * swing,
            wrist=-8 - 10 * wave(phase - 0.42),
            shoulder=(1 + swing, swing),
        )
    )


def gloating() -> list[Pose]:
    """He points and holds his belly, rocking back over two heaves of laughter."""
    return [_laughing(phase) for phase in phases(LOOP_DRAWINGS)]


def _laughing(phase: float) -> Pose:
    rock, heave = wave(phase), wave(2 * phase)
    cackle = speed_lines("M24,-172 L40,-175", "M21,-183 L33,-193", "M24,-161 L38,-157")
    return SLOUCH.but(
        hip=(-7 + rock, -86 - 1.5 * heave),
        lean=-3 - 6 * rock,
        bend=-4 - 12 * heave,
        head_tilt=-16 - 9 * rock - 7 * wave(2 * phase - 0.1),
        expression="laugh",
        near_arm=Arm(
            (-17, -103 - 2 * heave), "relaxed", -10, length=0.85, shoulder=(0, -2 * heave)
        ),
        far_arm=Arm((56 - 5 * rock, -120 - 4 * wave(2 * phase - 0.2)), "point", wrist=30),
        trail=Trail(hair=-0.4 * wave(2 * phase + 0.1), lift=-0.4 * heave),
        in_front=(cackle,) if heave > 0.3 else (),
    )
