"""Brute Force standing and walking, and the key poses that his other clips share."""

from typing import cast

from tools.art.cast.brute_force.physique import Heft, build_of
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg

STOMP = Gait(stride=96, drawings=16, lift=15, bob=5, heel_strike=26, toe_off=30, centre=-2)
NEAR_FOOT, FAR_FOOT = -24, 20

_UNPLANTED = Heft(
    hip=(-2, -62),
    near_arm=Arm((-50, -79), wrist=-14),
    far_arm=Arm((54, -80), elbow=1, wrist=14),
    near_leg=Leg((0, 0)),
    far_leg=Leg((0, 0)),
    lean=2,
    bend=6,
    order=CHIN_OVER_ARM,
)
BUILD = build_of(_UNPLANTED)
STAND = _UNPLANTED.but(
    near_leg=planted(BUILD, NEAR_FOOT, facing=0.85), far_leg=planted(BUILD, FAR_FOOT)
)
TIPTOE = STAND.but(
    near_leg=planted(BUILD, NEAR_FOOT, 38, facing=0.85), far_leg=planted(BUILD, FAR_FOOT, 38)
)
SQUAT = (
    STAND.but(hip=(-10, -40), lean=16, bend=14, stature=0.9, girth=1.05, belly=6, head_tilt=8)
    .near_hand(-50, -58)
    .far_hand(76, -56)
)
FLEX = (
    STAND.but(hip=(0, -60), lean=-4, bend=-8, girth=1.08, head_tilt=-10)
    .near_hand(-104, -222, elbow=1, wrist=38)
    .far_hand(98, -224, elbow=-1, wrist=-38)
)


def standing() -> list[Heft]:
    def breath(phase: float) -> Heft:
        chest, arms = wave(phase), wave(phase, 0.14)
        return (
            STAND.but(
                hip=(-2, -61 - 1.5 * chest),
                stature=1 + 0.018 * chest,
                girth=1 + 0.02 * chest,
                belly=-2.5 * wave(phase, 0.1),
                head_tilt=-3 * wave(phase, 0.2),
            )
            .near_hand(-50 - 2 * arms, -79 - 4 * arms, wrist=-14 + 5 * wave(phase, 0.3))
            .far_hand(54 + 2 * arms, -80 - 4 * arms, wrist=14 - 5 * wave(phase, 0.3))
        )

    breaths = [breath(phase) for phase in phases(10)]
    return [*breaths, *breaths[:7], breaths[7].but(expression="blink"), *breaths[8:]]


def walking() -> list[Heft]:
    steps = cast(list[Heft], walk(BUILD, STAND.but(hip=(0, -59)), STOMP))

    def swaggering(pose: Heft, phase: float) -> Heft:
        swing, jolt = wave(phase, -0.2), wave(2 * phase, -0.02)
        return (
            pose.but(
                lean=5 + 3.5 * swing,
                stature=1 - 0.025 * jolt,
                belly=2 + 4 * jolt,
                head_tilt=2 + 4 * wave(2 * phase, 0.1),
                helmet_pop=1.5 - 1.5 * jolt,
            )
            .near_hand(-62 + 20 * swing, -86 + 6 * jolt, shoulder=(5 * swing, 0))
            .far_hand(68 - 14 * swing, -86 + 6 * jolt, shoulder=(-4 * swing, 0))
        )

    return [swaggering(*step) for step in zip(steps, phases(len(steps)), strict=True)]
