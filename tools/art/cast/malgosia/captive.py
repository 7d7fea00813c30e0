"""Malgosia tied up: fuming, cheering her rescuer on, and fearing the worst."""

import math

from tools.art.cast.malgosia.figure import BUILD
from tools.art.rig.gait import planted
from tools.art.rig.pose import CLOTH_OVER_ARM, Arm, Hand, Leg, Pose, Trail, blend
from tools.art.rig.skeleton import Figure


def pinned(pose: Pose, flare: float = 0, hand: Hand = "back") -> Pose:
    """`pose` with its elbows held in. `flare`, from 0 to 1, strains the forearms outward."""
    figure = Figure(BUILD, pose)
    reach, drop, wrist = 24 + 9 * flare, 4 - 9 * flare, 25 + 20 * flare
    near, far = figure.on_torso(-reach, drop), figure.on_torso(reach, drop)
    return pose.but(
        near_arm=Arm((near[0], near[1]), hand, wrist, elbow=1),
        far_arm=Arm((far[0], far[1]), hand, -wrist),
        order=CLOTH_OVER_ARM,
    )


FUMING = Pose(
    hip=(-6, -94),
    lean=3,
    bend=-14,
    head_tilt=5,
    near_arm=Arm((0, 0)),
    far_arm=Arm((0, 0)),
    near_leg=planted(BUILD, -10, facing=0.75),
    far_leg=planted(BUILD, 22),
    expression="cross",
)
_TWIST_BACK = FUMING.but(hip=(4, -89), lean=-13, bend=-20, head_tilt=-12, expression="wince")
_TWIST_FORWARD = FUMING.but(hip=(-12, -88), lean=15, bend=16, head_tilt=14, expression="wince")
_SIGHING = FUMING.but(hip=(-5, -95), lean=-1, bend=-24, head_tilt=-11, expression="eye_roll")

EAGER = FUMING.but(
    hip=(-2, -93.5),
    lean=7,
    bend=-16,
    head_tilt=-4,
    near_leg=planted(BUILD, -8),
    far_leg=planted(BUILD, 9),
    expression="hope",
)
_CROUCH = EAGER.but(hip=(-8, -81), lean=17, bend=2, head_tilt=4, squash=0.98)
_SPRING = EAGER.but(
    hip=(0, -102),
    near_leg=planted(BUILD, -8, roll=38),
    far_leg=planted(BUILD, 9, roll=38),
    expression="urging",
    squash=1.02,
)
_HOP = _SPRING.but(
    hip=(2, -114),
    lean=8,
    bend=-28,
    head_tilt=-10,
    near_leg=Leg((-32, -54), 95),
    far_leg=Leg((2, -33), 52),
    squash=1,
)

DISMAYED = FUMING.but(
    hip=(-6, -88),
    lean=5,
    bend=12,
    head_tilt=4,
    head_shift=(0, 1.5),
    near_leg=planted(BUILD, -19, roll=16),
    far_leg=planted(BUILD, 8, facing=0.8),
    expression="worried",
)
_FLINCH = DISMAYED.but(
    hip=(-9, -85), lean=-3, bend=18, head_tilt=16, head_shift=(-2, 3), expression="wince"
)


def standing() -> list[Pose]:
    """She taps her foot, fights the cable, gives up and rolls her eyes."""
    poses = []
    for index, toe in enumerate((0, 16, 27, 22) * 4):
        tapping = FUMING.swayed(0, 0.9 - toe / 30).but(
            far_leg=planted(BUILD, 22, roll=-toe),
            head_tilt=6 - toe / 14,
            expression="huff" if index == 9 else "cross",
            trail=Trail(phase=index / 8),
        )
        poses.append(pinned(tapping, 0.15 - toe / 200))
    for index, twist in enumerate((-0.4, -1, -0.6, 0.5, 1, 0.4, -0.7, -1, -0.3, 0.7, 1, 0.5)):
        wriggling = blend(FUMING, _TWIST_FORWARD if twist > 0 else _TWIST_BACK, abs(twist))
        lag = -math.sin((index - 0.5) / 6 * math.tau)
        trail = Trail(hair=0.7 * lag, cloth=-0.6 * lag, lift=0.15, phase=index / 6)
        poses.append(pinned(wriggling.but(expression="wince", trail=trail), abs(twist)))
    for index, sigh in enumerate((0, 0.3, 0.7, 0.95, 1, 1, 1, 0.9, 0.5, 0, -0.25, -0.1)):
        settling = 0.4 * math.cos(index) * 0.7**index
        sighing = blend(FUMING, _SIGHING, sigh).but(
            expression="eye_roll" if 2 <= index < 8 else "huff",
            trail=Trail(hair=-settling, cloth=settling, phase=index / 12),
        )
        poses.append(pinned(sighing, 0.15 * (1 - sigh)))
    return poses


def hoping() -> list[Pose]:
    keys = (
        # The pose, how far her hair and skirt float, and how far her forearms flare.
        (EAGER, -0.1, 0.3),
        (blend(EAGER, _CROUCH, 0.6), 0.1, 0.1),
        (_CROUCH, 0.15, 0),
        (blend(_CROUCH, EAGER, 0.6), -0.2, 0.2),
        (_SPRING, -0.45, 0.5),
        (blend(_SPRING, _HOP, 0.65), -0.35, 0.9),
        (_HOP, 0, 1),
        (blend(_SPRING, _HOP, 1.04), 0.4, 1),
        (blend(_SPRING, _HOP, 0.65), 0.7, 0.9),
        (_SPRING, 0.85, 0.7),
        (blend(EAGER, _CROUCH, 0.55), 0.5, 0.4),
        (blend(EAGER, _CROUCH, 0.3), -0.15, 0.3),
    )
    return [
        pinned(pose.but(trail=Trail(lift=lift, phase=index / len(keys))), flare)
        for index, (pose, lift, flare) in enumerate(keys)
    ]


def worrying() -> list[Pose]:
    flinches = (0, 0, 0, 0, 0, 0, -0.15, 0.6, 1.1, 1, 1, 0.95, 0.7, 0.4, 0.15, 0)
    poses = []
    for index, flinch in enumerate(flinches):
        tremble = 0.5 * (-1) ** index
        trail = Trail(hair=-0.5 * (flinch - flinches[index - 2]), phase=index / len(flinches))
        pose = blend(DISMAYED, _FLINCH, flinch).swayed(tremble, 0).but(trail=trail)
        poses.append(pinned(pose, 0.5 - 0.4 * flinch, "back" if flinch > 0.5 else "open"))
    return poses
