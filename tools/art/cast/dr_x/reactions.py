"""Dr. X on the receiving end: hit, falling and out cold."""

from tools.art.cast.dr_x.energy import charge, shield
from tools.art.cast.dr_x.figure import BUILD, GAUNTLET_SIZE
from tools.art.cast.dr_x.stance import GUARD, SHIELD_X, TAUNT
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Arm, Leg, Pose, Trail, blend
from tools.art.rig.skeleton import Figure
from tools.art.rig.smears import dizzy_stars, sweat

WINDED = (
    TAUNT.but(hip=(-20, -92), lean=8, bend=40, head_tilt=-8, head_size=1.14, expression="shock")
    .but(trail=Trail(-1.2, -0.3, 0.5))
    .near_hand(-66, -132, hand="open", wrist=20, elbow=1)
    .far_hand(62, -152, wrist=-6)
)
REELING = (
    TAUNT.but(hip=(-12, -94), lean=-14, bend=-34, head_tilt=-32, expression="hurt")
    .but(trail=Trail(-1, -0.7, 0.3, 0.3))
    .near_hand(-92, -124, hand="open", wrist=24, elbow=1)
    .far_hand(40, -180, wrist=-4)
    .far_foot(42, -22, angle=-30)
)
GATHERING = (
    TAUNT.but(hip=(-12, -86), lean=4, bend=24, head_tilt=14, expression="grit")
    .but(trail=Trail(0.7, 0.3, 0.3, 0.9))
    .near_hand(-22, -98, wrist=-24)
    .far_hand(62, -158, wrist=-20)
)

LAUNCHED = Pose(
    hip=(-20, -104),
    lean=-34,
    bend=-34,
    head_tilt=-48,
    expression="hurt",
    near_arm=Arm((-104, -104), "open", wrist=20, size=GAUNTLET_SIZE, elbow=1),
    far_arm=Arm((4, -194), "open"),
    near_leg=Leg((-8, -24), angle=36),
    far_leg=Leg((50, -52), angle=-10),
    trail=Trail(-1.2, -0.2, -0.2, 0.3),
)
AIRBORNE = (
    LAUNCHED.but(hip=(-20, -90), lean=-74, bend=-18, head_tilt=-76)
    .but(trail=Trail(-1, 0.1, 0.1, 0.8))
    .near_hand(-92, -52, wrist=10)
    .far_hand(-40, -176)
    .near_foot(56, -62, angle=-16)
    .far_foot(60, -120, angle=-56)
)
SLAMMED = (
    AIRBORNE.but(hip=(-12, -23), lean=-90, bend=14, head_tilt=-66, expression="shock")
    .but(trail=Trail(-1.2, -0.6, 0, 0.4))
    .near_hand(-6, -36, wrist=-16, elbow=-1, length=0.85, shoulder=(17, 0))
    .far_hand(-40, -96)
    .near_foot(58, -70, angle=-60)
    .far_foot(34, -102, angle=-90)
)
FLAT_OUT = (
    SLAMMED.but(hip=(-10, -22), lean=-82, bend=8, head_tilt=-62, expression="ko")
    .but(trail=Trail(-0.6, 0, -0.9))
    .near_hand(3, -22, hand="fist", wrist=4, size=1.55, length=0.85, shoulder=(17, 0))
    .far_hand(-20, -52, hand="relaxed", wrist=50, length=0.8)
    .near_foot(82, -11, angle=-68)
    .far_foot(52, -11, angle=0)
)


def hit() -> list[Pose]:
    raising_shield = blend(GATHERING, GUARD, 0.75)
    return [
        _sweating(WINDED, 56),
        _sweating(REELING, 62),
        _sweating(blend(WINDED, REELING, 1.1).but(trail=Trail(0.3, -0.4, 0.4, 0.5)), 74),
        blend(REELING, GATHERING, 0.45).but(far_leg=TAUNT.far_leg),
        _shorting(GATHERING, seed=1),
        raising_shield.but(in_front=(shield(SHIELD_X - 12, 0.75, size=0.45),)),
        GUARD.swayed(-2, 2).but(in_front=(shield(SHIELD_X, 0.875, size=1.03),)),
    ]


def fall() -> list[Pose]:
    emptied = WINDED.far_hand(56, -176, hand="open", prop=None)
    bounce = blend(SLAMMED, FLAT_OUT, 0.3).swayed(0, -14).but(expression="hurt", head_tilt=-80)
    return [
        _sweating(emptied, 56),
        _sweating(LAUNCHED.swayed(4, 4).but(lean=-22), 66),
        _shorting(blend(LAUNCHED, AIRBORNE, 0.4).swayed(0, -8), seed=2),
        _shorting(AIRBORNE, seed=3),
        blend(AIRBORNE, SLAMMED, 0.42).near_hand(-34, -48, wrist=-20, elbow=-1),
        SLAMMED.but(squash=0.9, cue="land"),
        bounce,
        blend(SLAMMED, FLAT_OUT, 0.62).swayed(0, -7),
        blend(SLAMMED, FLAT_OUT, 0.92).but(squash=0.96),
        FLAT_OUT,
    ]


def down() -> list[Pose]:
    """Stars circle, one shoe twitches, and the gauntlet shorts out."""
    stars_centre = Figure(BUILD, FLAT_OUT).head - (4, 44)
    poses = []
    for drawing, phase in enumerate(phases(10)):
        pose = FLAT_OUT.but(bend=8 - 3 * wave(phase), in_front=(dizzy_stars(stars_centre, phase),))
        if drawing in (6, 7):
            pose = _shorting(pose.near_foot(81, -15, angle=-84), seed=drawing)
        poses.append(pose)
    return poses


def _sweating(pose: Pose, distance: float) -> Pose:
    return pose.but(in_front=(sweat(Figure(BUILD, pose).head, distance, (-72, -44, -16)),))


def _shorting(pose: Pose, seed: int) -> Pose:
    sparks = charge(Figure(BUILD, pose).hand(near=True) - (0, 10), 32, seed, bolts=3)
    return pose.but(in_front=(*pose.in_front, sparks))
