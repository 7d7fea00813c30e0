"""The Bruiser standing, marching, boasting and dropping in."""

from typing import cast

from tools.art.cast.bruiser.physique import BUILD, Plated, fist, stacks, tween
from tools.art.rig.cycles import phases, wave
from tools.art.rig.fumes import plume, thump
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm

MARCH = Gait(stride=104, drawings=12, lift=18, bob=4, heel_strike=12, toe_off=20, centre=-6)
NEAR_FOOT, FAR_FOOT = -34, 24

STAND = Plated(
    hip=(-4, -93),
    near_arm=Arm((-36, -100)),
    far_arm=Arm((66, -112)),
    near_leg=planted(BUILD, NEAR_FOOT, facing=0.8),
    far_leg=planted(BUILD, FAR_FOOT),
    lean=4,
    bend=6,
    order=CHIN_OVER_ARM,
)
SQUAT = (
    STAND.but(hip=(-10, -62), lean=22, bend=12, head_tilt=6, expression="keen")
    .near_hand(-28, -66)
    .far_hand(74, -70)
)


def venting(pose: Plated, length: float, phase: float) -> Plated:
    jets = (
        plume(mouth, pose.lean - 120 + 30 * index, length, phase + index / 2)
        for index, mouth in enumerate(stacks(pose))
    )
    return pose.but(behind=(*pose.behind, *jets))


def standing() -> list[Plated]:
    """He idles like an engine, one piston after the other."""
    return [
        STAND.swayed(0, 1.6 * wave(phase)).but(
            pistons=(4 + 4 * wave(phase, 0.1), 4 - 4 * wave(phase, 0.1)),
            bend=6 + 3 * wave(phase, 0.12),
            head_tilt=2 * wave(phase, 0.25),
        )
        for phase in phases(8)
    ]


def walking() -> list[Plated]:
    steps = cast(list[Plated], walk(BUILD, STAND.but(hip=(-2, -90)), MARCH))
    swings = (wave(phase, -0.25) for phase in phases(len(steps)))
    return [
        pose.but(lean=6 + 3 * swing, pistons=(5 + 5 * swing, 5 - 5 * swing))
        .near_hand(-34 + 22 * swing, pose.hip[1] - 10 - 6 * swing)
        .far_hand(60 - 16 * swing, pose.hip[1] - 20 + 8 * swing)
        for pose, swing in zip(steps, swings, strict=True)
    ]


def taunting() -> list[Plated]:
    """He bangs his fists together."""
    apart = (
        STAND.but(lean=-4, head_tilt=-8, expression="glee")
        .near_hand(-62, -118, length=0.9)
        .far_hand(92, -128, elbow=1, length=0.9)
    )
    met = STAND.swayed(0, 5).but(expression="keen").near_hand(-22, -122, length=0.85)
    met = met.far_hand(56, -116, elbow=1, length=0.9).but(
        order=("far_leg", "near_leg", "torso", "far_arm", "near_arm", "head")
    )
    (near_x, near_y), (far_x, far_y) = fist(met), fist(met, near=False)
    clang = venting(met, 44, 0).but(
        in_front=(thump(((near_x + far_x) / 2, (near_y + far_y) / 2), 22),)
    )
    halfway = tween(STAND, apart, 0.45)
    return [halfway, apart, apart, clang, met, apart, clang, met, met, halfway]


def gloating() -> list[Plated]:
    flex = STAND.but(lean=-5, head_tilt=-14, expression="glee")
    flex = flex.near_hand(-84, -196, elbow=1).far_hand(76, -198)
    return [
        flex.swayed(0, 2 * wave(phase)).but(pistons=(12 + 12 * beat, 12 - 12 * beat))
        for phase, beat in zip(phases(4), (1, 0, -1, 0), strict=True)
    ]


def vaulting() -> list[Plated]:
    """He pogoes off his own fists."""
    sprung = (
        STAND.but(hip=(-4, -100), pistons=(44, 48), expression="keen")
        .near_hand(-50, -92)
        .far_hand(50, -94)
        .near_foot(-26, -24, angle=30)
        .far_foot(18, -26, angle=24)
    )
    falling = sprung.but(pistons=(0, 0), head_tilt=14).near_foot(-30, -18, angle=6)
    falling = falling.near_hand(-100, -176, elbow=1).far_hand(96, -180).far_foot(26, -30, angle=0)
    return [sprung, falling, falling]


def landing() -> list[Plated]:
    return [SQUAT.but(cue="land"), SQUAT, tween(STAND, SQUAT, 0.4)]
