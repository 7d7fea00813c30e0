"""Dr. X's one blow, thrown two ways. Each has ten drawings, with contact on 6 and 7."""

from tools.art.cast.dr_x.energy import charge, flare, halo, shield
from tools.art.cast.dr_x.figure import BUILD
from tools.art.cast.dr_x.stance import GUARD, SHIELD_X, TAUNT
from tools.art.ink.palette import TOXIC
from tools.art.rig.gait import planted
from tools.art.rig.pose import Pose, Trail, blend
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import crescent, speed_lines, streak

DIP = (
    TAUNT.but(hip=(-5, -88), lean=2, bend=16, head_tilt=8, trail=Trail(-0.3, -0.1, 0.3))
    .near_hand(-62, -104, wrist=-10, elbow=1, length=0.95)
    .far_hand(70, -156)
)
REARING = (
    TAUNT.but(hip=(-12, -90), lean=-12, bend=-4, head_tilt=4, trail=Trail(-0.6, -0.35, 0.2, 0.2))
    .near_hand(-92, -152, wrist=24, size=1.85, elbow=1)
    .far_hand(42, -182, wrist=-14)
)
COCKED = (
    REARING.but(hip=(-16, -90), lean=-18, bend=-8, head_tilt=6, expression="grit")
    .but(trail=Trail(-0.4, -0.25, 0, 0.5))
    .near_hand(-96, -182, wrist=26, size=2.1)
    .far_hand(24, -196, wrist=-6)
    .far_foot(34, -26, angle=-8)
)
SWING = (
    GUARD.but(hip=(0, -84), lean=10, bend=10, head_tilt=2, expression="shout")
    .but(trail=Trail(0.8, 0.3, 0.3, 0.8))
    .near_hand(-2, -104, hand="fist", wrist=-14, size=2, shoulder=(0, 2), length=1)
    .far_hand(-12, -200, shoulder=(-14, -3))
    .far_foot(48, -19, angle=-14)
)
CONTACT = (
    SWING.but(hip=(8, -78), lean=12, bend=0, head_tilt=0, strike="near_arm")
    .but(trail=Trail(1.2, 0.95, 0.3, 0.1))
    .near_hand(80, -115, wrist=0, size=2.3, shoulder=(16, 5), length=0.9)
    .but(near_leg=TAUNT.near_leg.but(length=0.82), far_leg=planted(BUILD, 54))
    .far_hand(-34, -180, wrist=8, shoulder=(-26, -3))
)
FOLLOW_THROUGH = (
    CONTACT.but(hip=(10, -76), lean=13, bend=2, head_tilt=3, trail=Trail(0.5, 1.05, 0.5, 0.35))
    .near_hand(82, -113, size=2.1)
    .far_hand(-36, -175)
)
RECOIL = (
    SWING.but(hip=(3, -86), lean=11, head_tilt=6, expression="grin")
    .but(trail=Trail(-0.4, 0.6, 0.4, 0.6))
    .near_hand(26, -104, size=1.9, shoulder=(8, 2))
    .far_hand(22, -204, shoulder=(-8, -3))
    .far_foot(44, -18, angle=10)
)
SETTLING = (
    TAUNT.but(hip=(1, -94), lean=2, bend=10, head_tilt=4, trail=Trail(-0.3, 0.15, 0.1, 0.85))
    .near_hand(-16, -100, wrist=-18)
    .far_hand(72, -168, wrist=-12)
)

DRAWN_BACK = (
    GUARD.but(hip=(-13, -84), lean=-7, expression="grin", trail=Trail(0.1, 0.2, 0.2))
    .near_hand(-44, -98, hand="fist", wrist=-10, shoulder=(0, 0), length=1)
    .far_hand(32, -194)
)

_WAKE = (
    streak((-6, -116), (104, -115), 60, TOXIC.base),
    speed_lines("M56,-150 L112,-149", "M50,-82 L108,-84"),
)
_FADING_WAKE = (streak((44, -114), (112, -113), 52, TOXIC.base, 0.55),)


def punch() -> list[Pose]:
    return [DIP, *wind_up(), *_release()]


def counter() -> list[Pose]:
    """From the release on he is drawn over the shield, so that the fist bursts through it."""
    covered = [
        pose.but(in_front=(*pose.in_front, shield(SHIELD_X, drawing / 10)))
        for drawing, pose in enumerate([DRAWN_BACK, *wind_up()])
    ]
    bursting = [
        pose.but(behind=(shield(SHIELD_X, drawing / 10), *pose.behind))
        for drawing, pose in enumerate(_release(), start=len(covered))
    ]
    return covered + bursting


def wind_up() -> list[Pose]:
    return [
        charged(REARING, 0.3),
        charged(blend(REARING, COCKED, 0.7), 0.6),
        charged(COCKED, 0.85),
        charged(blend(REARING, COCKED, 1.15), 1),
    ]


def _release() -> list[Pose]:
    arc = crescent((-14, -176), 104, (-170, -268), 46, TOXIC.base, 0.9, flatten=0.9)
    core = crescent((-14, -176), 98, (-190, -268), 20, flatten=0.9)
    return [
        SWING.but(behind=(arc, core)),
        CONTACT.but(behind=_WAKE),
        FOLLOW_THROUGH.but(behind=_FADING_WAKE),
        RECOIL,
        SETTLING,
    ]


def charged(pose: Pose, power: float) -> Pose:
    fist = Figure(BUILD, pose).hand(near=True)
    light = flare(fist, 50 * power, 90 * power) if power > 0.8 else halo(fist, 40 + 40 * power)
    sparks = charge(fist, 30 + 22 * power, seed=round(power * 100))
    return pose.but(behind=(light,), in_front=(sparks,))
