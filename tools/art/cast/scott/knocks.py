"""Scott on the receiving end: a hit, a fall, and lying dazed."""

from tools.art.cast.scott.stance import GUARD, lead_leg, rear_leg
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import CLOTH_OVER_ARM, Arm, Leg, Pose, Trail, blend
from tools.art.rig.smears import dizzy_stars, speed_lines, sweat

DOWN_TICKS = 48

_JOLTED = Pose(
    hip=(-19, -80),
    lean=-8,
    bend=36,
    head_tilt=-16,
    head_size=1.12,
    head_shift=(1, 0),
    near_arm=Arm((4, -100), "open", wrist=-20),
    far_arm=Arm((42, -134), "open", wrist=-30),
    near_leg=rear_leg(0, 0.9),
    far_leg=lead_leg(-18),
    expression="hurt",
    trail=Trail(-1, -0.9, 0.3),
    order=CLOTH_OVER_ARM,
)
_REELING = _JOLTED.but(
    hip=(-15, -84),
    lean=-19,
    bend=-30,
    head_tilt=-32,
    head_size=1.05,
    head_shift=(0, 0),
    near_arm=Arm((-78, -90), "open", wrist=20),
    far_arm=Arm((22, -164), "open", wrist=-14),
    far_leg=lead_leg(-30),
    trail=Trail(-0.6, -1, 0.6, 0.35),
)


def hit() -> list[Pose]:
    jolted = _JOLTED.but(in_front=(sweat((-22, -156), 46, (-175, -145, -112), 0.9),))
    reeling = _REELING.but(in_front=(sweat((-40, -154), 52, (-178, -146, -112)),))
    hanging = (
        _REELING.near_hand(-70, -84, wrist=0)
        .far_hand(18, -163, wrist=-24)
        .but(
            bend=-24,
            head_tilt=-27,
            head_size=1,
            far_leg=lead_leg(-26),
            trail=Trail(0.6, -0.7, 0.5, 0.7),
            in_front=(sweat((-40, -154), 60, (172, -152, -116), 0.7),),
        )
    )
    righting = (
        blend(hanging, GUARD, 0.45)
        .near_hand(-28, -92, hand="relaxed")
        .far_hand(36, -150, hand="relaxed")
        .but(far_leg=lead_leg(-12), trail=Trail(0.8, -0.2, 0, 1))
    )
    bracing = (
        GUARD.swayed(-3, 4)
        .near_hand(-3, -104)
        .but(bend=22, head_tilt=9, expression="grit", trail=Trail(0.3, 0.2, -0.3, 1.3))
    )
    settling = GUARD.swayed(0, 2).but(
        bend=20, head_tilt=8, expression="grit", trail=Trail(-0.2, 0.05, 0, 1.7)
    )
    return [jolted, reeling, hanging, righting, bracing, settling]


FLYING = Pose(
    hip=(-14, -104),
    lean=-58,
    bend=-26,
    head_tilt=-62,
    near_arm=Arm((-84, -64), "open", wrist=14),
    far_arm=Arm((-16, -178), "open", wrist=-10),
    near_leg=Leg((38, -48), angle=24),
    far_leg=Leg((66, -96), angle=-24),
    expression="hurt",
    trail=Trail(-0.8, -1, 0.8, 0.8),
    order=CLOTH_OVER_ARM,
)
SLAMMED = Pose(
    hip=(-10, -23),
    lean=-88,
    bend=10,
    head_tilt=-72,
    near_arm=Arm((-6, -14), "open", wrist=-10, shoulder=(5, 0), length=0.9),
    far_arm=Arm((-36, -90), "open", wrist=10),
    near_leg=Leg((66, -58), angle=-56),
    far_leg=Leg((44, -92), angle=-76),
    expression="hurt",
    trail=Trail(-0.8, -0.9, 1, 1.8),
    squash=0.9,
)
FLAT_OUT = Pose(
    hip=(-10, -19),
    lean=-83,
    bend=8,
    head_tilt=-62,
    near_arm=Arm((-4, -12), "relaxed", wrist=-4, length=0.85, shoulder=(5, 0)),
    far_arm=Arm((-2, -24), "relaxed", elbow=1, length=0.9, shoulder=(-4, 0)),
    near_leg=Leg((79, -13), angle=-62),
    far_leg=Leg((38, -11.5)),
    expression="ko",
    trail=Trail(0.3, -0.75, 0.8),
)


def fall() -> list[Pose]:
    struck = _JOLTED.but(head_size=1.18, in_front=(sweat((-22, -156), 48, (-175, -145, -112)),))
    lifted = (
        _REELING.swayed(1, -9)
        .far_foot(46, -40, angle=-12)
        .but(lean=-30, head_tilt=-42, near_leg=Leg((-42, -27), angle=40, facing=0.9, length=0.9))
        .but(in_front=(sweat((-50, -158), 56, (-178, -146, -112)),))
    )
    dropping = (
        blend(FLYING, SLAMMED, 0.22)
        .near_hand(-58, -46)
        .far_hand(-30, -166)
        .near_foot(60, -72)
        .far_foot(62, -120)
        .but(hip=(-13, -97), lean=-74, squash=1)
    )
    plunging = (
        blend(FLYING, SLAMMED, 0.62)
        .near_hand(-30, -26, wrist=-30)
        .near_foot(64, -78)
        .far_foot(50, -116)
        .but(hip=(-11, -60), lean=-92, bend=14, squash=1.03)
        .but(behind=(speed_lines("M-96,-132 L-98,-88", "M-70,-146 L-71,-100", "M4,-150 L4,-104"),))
    )
    slammed = SLAMMED.but(cue="land")
    bouncing = (
        blend(SLAMMED, FLAT_OUT, 0.3)
        .near_foot(72, -46)
        .near_hand(-8, -28)
        .but(hip=(-10, -36), lean=-88, bend=-14, head_tilt=-82, squash=1, expression="ko")
    )
    return [
        struck, lifted, FLYING, dropping, plunging,
        slammed, bouncing, *coming_to_rest(),
    ]  # fmt: skip


def coming_to_rest() -> list[Pose]:
    """From the top of a bounce to the first drawing of `down`."""
    sinking = blend(SLAMMED, FLAT_OUT, 0.65).but(hip=(-10, -28), head_tilt=-56, squash=1)
    flopping = FLAT_OUT.near_foot(78, -20).but(head_tilt=-69, squash=0.96)
    return [sinking, flopping, down()[0]]


def down() -> list[Pose]:
    poses = []
    for phase in phases(12):
        sway = wave(phase)
        poses.append(
            FLAT_OUT.but(
                bend=FLAT_OUT.bend - 2 * sway,
                head_tilt=FLAT_OUT.head_tilt + 2.5 * sway,
                near_leg=FLAT_OUT.near_leg.but(angle=-62 + 5 * sway),
                in_front=(dizzy_stars((-80, -84), phase),),
            )
        )
    return poses
