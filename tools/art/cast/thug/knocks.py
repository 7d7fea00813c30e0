"""A thug taking a blow, going down, lying there and springing back up."""

import math

from tools.art.cast.thug.build import BUILD
from tools.art.cast.thug.stance import BACK_FOOT_X, FRONT_FOOT_X, SLOUCH
from tools.art.rig.cycles import phases
from tools.art.rig.gait import planted
from tools.art.rig.pose import Arm, Leg, Pose, Trail, blend
from tools.art.rig.smears import crescent, dizzy_stars, speed_lines, sweat

DOWN_DRAWINGS = 8

STRUCK = SLOUCH.but(
    hip=(-33, -83),
    lean=0,
    bend=66,
    head_tilt=-14,
    head_size=1.2,
    expression="hurt",
    near_arm=Arm((-92, -128), "open", 30, 1.1, elbow=1, length=0.85),
    far_arm=Arm((42, -128), "open", -30, 1.1),
    near_leg=planted(BUILD, BACK_FOOT_X, facing=0.9, length=0.85),
    far_leg=Leg((44, -32), -30),
    trail=Trail(hair=-1.2, cloth=-1),
    in_front=(sweat((-14, -152), 58, (-150, -50, -22)),),
)
FLAT_OUT = SLOUCH.but(
    hip=(-10, -20),
    lean=-82,
    bend=6,
    head_tilt=-68,
    expression="ko",
    near_arm=Arm((-3, -12), "relaxed", 4, length=0.8, shoulder=(5, 0)),
    far_arm=Arm((-16, -28), "relaxed", 20, elbow=1, length=0.8),
    near_leg=Leg((80, -13), -68),
    far_leg=planted(BUILD, 46),
)


def flinching() -> list[Pose]:
    reeling = STRUCK.but(
        hip=(-24, -85),
        lean=-18,
        bend=-22,
        head_tilt=-40,
        head_size=1.12,
        near_arm=Arm((-100, -128), "open", 30, elbow=1, length=0.9),
        far_arm=Arm((14, -176), "open", -25),
        far_leg=Leg((42, -44), -42),
        trail=Trail(hair=-0.5, cloth=-0.8),
        in_front=(sweat((-44, -164), 58, (-150, -105, -65)),),
    )
    teetering = (
        blend(STRUCK, reeling, 0.9)
        .near_hand(-92, -104, wrist=10)
        .far_hand(22, -164, wrist=-40)
        .far_foot(41, -34, angle=-30)
        .but(
            head_size=1.05,
            trail=Trail(hair=0.9),
            in_front=(sweat((-44, -158), 70, (-155, -108, -62), 0.7),),
        )
    )
    righted = blend(teetering, SLOUCH, 0.55).but(
        expression="dizzy",
        near_arm=Arm((-60, -88), "relaxed", 10, length=0.85),
        far_leg=planted(BUILD, FRONT_FOOT_X, roll=-18),
        trail=Trail(hair=1, cloth=0.6),
    )
    slumped = SLOUCH.swayed(0, 5).but(bend=50, head_tilt=10, expression="grit", trail=Trail(0.3))
    settled = blend(slumped, SLOUCH, 0.45).but(trail=Trail(hair=-0.4))
    return [STRUCK, reeling, teetering, righted, slumped, settled]


def falling() -> list[Pose]:
    launched = STRUCK.but(
        hip=(-22, -96),
        lean=-26,
        bend=10,
        head_tilt=-40,
        head_size=1.12,
        near_arm=Arm((-104, -132), "open", 20, elbow=1, length=0.9),
        far_arm=Arm((18, -178), "open", -10),
        near_leg=Leg((-36, -31), 46),
        far_leg=Leg((52, -56), -10),
        in_front=(sweat((-48, -170), 56),),
    )
    airborne = launched.but(
        hip=(-18, -104),
        lean=-66,
        bend=-14,
        head_tilt=-70,
        head_size=1.05,
        near_arm=Arm((-104, -74), "open", 20, elbow=1, length=0.9),
        far_arm=Arm((-42, -186), "open", -20),
        near_leg=Leg((46, -62), 10),
        far_leg=Leg((66, -124), -50),
        trail=Trail(hair=-0.8, cloth=-1),
        behind=(crescent((-16, -98), 104, (70, -12), 9, alpha=0.7),),
        in_front=(),
    )
    dropping = airborne.but(
        hip=(-14, -58),
        lean=-100,
        bend=24,
        head_tilt=-76,
        head_size=1,
        near_arm=Arm((-14, -52), "open", -25, length=0.85),
        far_arm=Arm((-74, -126), "open", 10),
        near_leg=Leg((62, -96), -50),
        far_leg=Leg((34, -136), -90),
        trail=Trail(hair=-1, lift=0.5),
        behind=(speed_lines("M-108,-96 L-108,-140", "M-16,-96 L-14,-150", "M-92,-120 L-92,-160"),),
    )
    landed = FLAT_OUT.but(
        hip=(-10, -28),
        lean=-89,
        bend=14,
        head_tilt=-74,
        expression="hurt",
        near_arm=Arm((-14, -30), "open", -30, length=0.8, shoulder=(5, 0)),
        far_arm=Arm((-56, -92), "open", 10),
        near_leg=Leg((56, -78), -66),
        far_leg=Leg((26, -102), -100),
        trail=Trail(hair=0.8, lift=-1),
        squash=0.9,
        cue="land",
    )
    bounced = FLAT_OUT.but(
        hip=(-10, -38),
        lean=-82,
        bend=-22,
        head_tilt=-88,
        near_arm=Arm((-8, -20), "open", -10, length=0.82),
        far_arm=Arm((-18, -78), "open", 30, length=0.9),
        near_leg=Leg((76, -48), -40),
        far_leg=Leg((62, -72), -56),
        trail=Trail(hair=0.6, lift=0.6),
    )
    flopped = FLAT_OUT.near_foot(78, -24, angle=-50).far_foot(52, -30, angle=-24)
    return [
        STRUCK,
        launched,
        airborne,
        blend(airborne, dropping, 0.45).swayed(0, -10).near_hand(-62, -40, elbow=-1),
        dropping,
        landed,
        bounced,
        blend(bounced, flopped, 0.35),
        flopped.far_hand(-12, -40).but(squash=0.95, trail=Trail(hair=-0.6)),
        FLAT_OUT,
    ]


def lying() -> list[Pose]:
    return [_seeing_stars(phase) for phase in phases(DOWN_DRAWINGS)]


def _seeing_stars(phase: float) -> Pose:
    breath = (1 - math.cos(math.tau * phase)) / 2
    return (
        FLAT_OUT.near_foot(80, -13, angle=-68 + 12 * breath)
        .far_hand(-16, -28 - 2 * breath)
        .but(
            lean=FLAT_OUT.lean + breath,
            bend=FLAT_OUT.bend - 6 * breath,
            head_tilt=FLAT_OUT.head_tilt - 3 * breath,
            in_front=(dizzy_stars((-72, -84), phase),),
        )
    )


def rising() -> list[Pose]:
    """A kip-up: he rolls back onto his shoulders and whips his legs under him."""
    stirring = FLAT_OUT.but(
        lean=-80,
        bend=26,
        head_tilt=-42,
        expression="dizzy",
        near_arm=Arm((-4, -12), "relaxed", length=0.75, shoulder=(5, 0)),
        near_leg=Leg((58, -30), -36),
        far_leg=Leg((42, -42), -24),
    )
    rolled = stirring.but(
        hip=(-22, -52),
        lean=-116,
        bend=50,
        head_tilt=-62,
        expression="grit",
        near_arm=Arm((-10, -13), "relaxed", length=0.68, shoulder=(5, 0)),
        far_arm=Arm((-24, -24), "relaxed", length=0.72),
        near_leg=Leg((-16, -112), -130),
        far_leg=Leg((6, -104), -110),
    )
    whipped = rolled.but(
        hip=(-14, -76),
        lean=-122,
        bend=0,
        head_tilt=-84,
        near_arm=Arm((-30, -7), "relaxed", -30, length=0.65),
        far_arm=Arm((-22, -8), "relaxed", -40, length=0.75),
        near_leg=Leg((46, -144), -70),
        far_leg=Leg((62, -124), -50),
        behind=(crescent((-14, -76), 108, (-112, -52), 16, alpha=0.7),),
    )
    arched = whipped.but(
        hip=(-10, -88),
        lean=-66,
        bend=-24,
        head_tilt=-52,
        expression="shout",
        near_arm=Arm((-92, -66), "open", elbow=1, length=0.85),
        far_arm=Arm((-20, -166), length=0.85),
        near_leg=Leg((30, -44), 20),
        far_leg=Leg((60, -54), 0),
        trail=Trail(hair=1, cloth=1),
        behind=(crescent((-10, -80), 104, (-66, 10), 16, alpha=0.7),),
    )
    upright = arched.but(
        hip=(-10, -88),
        lean=-18,
        bend=14,
        head_tilt=-14,
        near_arm=Arm((-72, -112), "back", length=0.9),
        far_arm=Arm((40, -162), length=0.9),
        near_leg=Leg((-40, -29), 40, 0.9),
        far_leg=Leg((34, -22), 12),
        behind=(),
    )
    crouched = SLOUCH.but(
        hip=(-10, -64),
        lean=24,
        bend=44,
        head_tilt=10,
        expression="grit",
        near_leg=planted(BUILD, BACK_FOOT_X, roll=36, facing=0.9, length=0.76),
        near_arm=Arm((-42, -76), "back", -20, length=0.9),
        far_arm=Arm((62, -78), wrist=-16, length=0.92),
        trail=Trail(hair=0.4, lift=-1),
    )
    return [
        stirring,
        blend(stirring, rolled, 0.6).near_foot(18, -80).far_foot(26, -72),
        rolled,
        whipped,
        arched,
        upright,
        blend(SLOUCH, crouched, 0.6).but(lean=10, trail=Trail(hair=0.8, lift=0.8)),
        crouched,
        blend(crouched, SLOUCH, 0.55).but(trail=Trail(hair=-0.6)),
        SLOUCH.swayed(0, -2).but(bend=34, trail=Trail(hair=-0.2, lift=0.4)),
    ]
