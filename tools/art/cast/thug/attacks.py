"""A thug's jab and boot."""

from tools.art.cast.thug.build import BUILD
from tools.art.cast.thug.stance import BACK_FOOT_X, FRONT_FOOT, FRONT_FOOT_X, SLOUCH
from tools.art.rig.gait import planted
from tools.art.rig.pose import Arm, Leg, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, crescent, speed_lines, streak


def punching() -> list[Pose]:
    coiled = SLOUCH.but(
        hip=(-17, -80),
        lean=2,
        bend=34,
        head_tilt=9,
        expression="grit",
        near_arm=Arm((-44, -100), "back", -20, length=0.9),
        far_arm=Arm((24, -130), wrist=10, size=1.15, length=0.85),
        trail=Trail(hair=-0.5, cloth=-0.4),
    )
    landed = SLOUCH.but(
        hip=(-2, -78),
        lean=25,
        bend=22,
        head_tilt=0,
        expression="shout",
        near_arm=Arm((-40, -112), "back", -25, length=0.85, shoulder=(-2, 0)),
        far_arm=Arm((90, -118), size=1.45, length=0.9, shoulder=(1, -2)),
        near_leg=planted(BUILD, BACK_FOOT_X, roll=34, facing=0.9, length=0.8),
        trail=Trail(hair=1, cloth=1),
        strike="far_arm",
        behind=(
            streak((20, -117), (116, -118), 40, SMEAR),
            speed_lines("M58,-139 L112,-139", "M46,-98 L108,-97"),
        ),
    )
    held = landed.far_hand(90, -117, size=1.35).but(
        lean=27,
        trail=Trail(hair=0.2, cloth=0.6),
        behind=(streak((56, -117), (112, -117), 32, SMEAR, 0.5),),
    )
    thrown = blend(coiled, landed, 0.5).far_hand(56, -121, size=1.25)
    flying = blend(coiled, landed, 0.75).far_hand(68, -119, size=1.3)
    return [
        blend(SLOUCH, coiled, 0.75),
        coiled,
        thrown.but(behind=(streak((10, -122), (68, -126), 30, SMEAR),)),
        flying.but(behind=(streak((14, -120), (84, -123), 32, SMEAR),)),
        landed,
        held,
        blend(held, SLOUCH, 0.3).but(trail=Trail(hair=-0.3)),
        blend(held, SLOUCH, 0.58).but(trail=Trail(hair=-0.6, cloth=-0.3)),
        blend(held, SLOUCH, 0.84).but(trail=Trail(hair=-0.5, cloth=-0.4)),
        blend(held, SLOUCH, 0.97).but(trail=Trail(hair=-0.2)),
    ]


def kicking() -> list[Pose]:
    """He steps onto the front foot, hauls the back knee to his chest, and stamps it out."""
    crouched = SLOUCH.but(
        hip=(-3, -76),
        lean=26,
        bend=36,
        head_tilt=6,
        expression="grit",
        near_arm=Arm((-40, -112), "back", -20, length=0.9),
        far_arm=Arm((60, -96), wrist=-20, length=0.92),
        trail=Trail(hair=0.4, lift=0.5),
    )
    lifting = crouched.but(
        hip=(10, -90),
        lean=8,
        bend=36,
        near_arm=Arm((-44, -122), "back", -20, length=0.9),
        far_arm=Arm((64, -140), wrist=-10, length=0.92),
        near_leg=Leg((-26, -42), 62, 0.9),
        trail=Trail(hair=0.6, cloth=0.5, lift=-0.5),
    )
    cocked = lifting.but(
        hip=(10, -97),
        lean=-26,
        bend=34,
        head_tilt=8,
        near_arm=Arm((-62, -106), "back", -20, length=0.85),
        far_arm=Arm((42, -156), wrist=-15, length=0.85),
        near_leg=Leg((56, -80), -34, size=1.15),
        trail=Trail(hair=-0.6, cloth=-0.4),
    )
    strained = cocked.near_foot(53, -93, angle=-62, size=1.25).but(
        hip=(6, -95), lean=-32, bend=38, head_tilt=11, trail=Trail(hair=-0.2)
    )
    landed = cocked.but(
        hip=(20, -97),
        lean=-36,
        bend=24,
        head_tilt=-2,
        expression="shout",
        near_arm=Arm((-60, -84), "back", -10, length=0.9),
        far_arm=Arm((42, -152), wrist=-20, length=0.8),
        near_leg=Leg((103, -103), -88, size=1.55, length=0.93, socket=4),
        far_leg=planted(BUILD, FRONT_FOOT_X, length=0.94),
        trail=Trail(hair=1, cloth=1),
        strike="near_leg",
        behind=(
            streak((30, -110), (116, -114), 58, SMEAR),
            speed_lines("M56,-146 L110,-150", "M52,-84 L110,-82"),
        ),
    )
    held = landed.near_foot(102, -101, angle=-84, size=1.42).but(
        lean=-38,
        trail=Trail(hair=0.3, cloth=0.5),
        behind=(streak((66, -112), (114, -113), 50, SMEAR, 0.45),),
    )
    folded = lifting.but(
        hip=(13, -96),
        lean=-12,
        bend=34,
        expression="sneer",
        near_arm=Arm((-52, -104), "back", -14, length=0.92),
        far_arm=Arm((52, -142), wrist=-10, length=0.9),
        near_leg=Leg((44, -58), 0),
        trail=Trail(hair=0.4),
    )
    passing = blend(folded, SLOUCH, 0.45).but(near_leg=Leg((-6, -32), 38, 0.85))
    stepped_back = blend(folded, SLOUCH, 0.8).but(
        near_leg=Leg((BACK_FOOT_X + 10, -23), 28, 0.9, length=0.88), far_leg=FRONT_FOOT
    )
    swing = crescent((10, -92), 58, (135, 50), 24, SMEAR, 0.7)
    thrust = blend(strained, landed, 0.45)
    return [
        crouched,
        lifting,
        blend(lifting, cocked, 0.7).near_foot(40, -58, angle=4).but(behind=(swing,)),
        cocked,
        strained,
        thrust.but(behind=(streak((20, -100), (84, -108), 46, SMEAR),)),
        landed,
        held,
        blend(held, folded, 0.35).near_foot(73, -86),
        folded,
        passing,
        stepped_back,
        SLOUCH.swayed(-3, 5).but(bend=46, head_tilt=6, trail=Trail(hair=-0.4, lift=0.5)),
        SLOUCH.swayed(-1, 2).but(bend=43, trail=Trail(lift=-0.3)),
    ]
