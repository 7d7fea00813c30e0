"""Dr. X holding his ground: taunting, guarding and gloating."""

from tools.art.cast.dr_x.energy import shield
from tools.art.cast.dr_x.figure import BUILD, GAUNTLET_SIZE, held_diskette
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import planted
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail

SHIELD_X = 73

TAUNT = Pose(
    hip=(0, -98),
    lean=-3,
    bend=6,
    head_tilt=0,
    expression="grin",
    near_arm=Arm((-30, -103), wrist=-14, size=GAUNTLET_SIZE),
    far_arm=Arm((69, -152), "grip", wrist=-22, prop=held_diskette),
    near_leg=planted(BUILD, -34, facing=-0.7, knee=-1, length=0.96),
    far_leg=planted(BUILD, 32, length=0.97),
    trail=Trail(cloth=0.1),
)

# The gauntlet swings to the front, and the diskette goes up out of the hero's reach.
GUARD = TAUNT.but(
    hip=(-14, -85),
    lean=-4,
    bend=14,
    head_tilt=8,
    expression="grit",
    near_arm=Arm((30, -114), "open", wrist=-48, size=GAUNTLET_SIZE, shoulder=(14, 4), length=0.85),
    far_arm=Arm((24, -202), "grip", -4, shoulder=(0, -3), prop=held_diskette),
    trail=Trail(hair=0.6, cloth=0.55),
    order=CHIN_OVER_ARM,
)


def standing() -> list[Pose]:
    """One slow breath, while he wags the diskette twice under the hero's nose."""
    return [
        TAUNT.swayed(1.5 * wave(phase, 0.25), 2 * wave(phase))
        .but(
            bend=6 + 5 * wave(phase, 0.08),
            head_tilt=3 * wave(phase, 0.18),
            trail=Trail(0.25 * wave(phase, 0.3), 0.1 + 0.08 * wave(phase, 0.2), phase=phase),
        )
        .far_hand(
            69 + 4 * wave(2 * phase),
            -152 + 3 * wave(phase, 0.1),
            wrist=-20 + 13 * wave(2 * phase, 0.12),
        )
        for phase in phases(20)
    ]


def guarding() -> list[Pose]:
    return [
        GUARD.swayed(wave(phase), 0.8 * wave(phase, 0.25)).but(
            trail=Trail(0.6 + 0.3 * wave(phase), 0.55, phase=phase),
            in_front=(shield(SHIELD_X, phase),),
        )
        for phase in phases(8)
    ]


def gloating() -> list[Pose]:
    """Head back and arms flung high. Three cackles shake him in each loop."""
    poses = []
    for phase in phases(15):
        sway, cackle = wave(phase), wave(3 * phase)
        pose = TAUNT.but(
            hip=(4 + sway, -97 + 2 * cackle),
            lean=-7 - 2 * sway,
            bend=-22 + 5 * cackle,
            head_tilt=-26 + 7 * wave(3 * phase, 0.12),
            expression="laugh" if cackle < 0.7 else "chuckle",
            trail=Trail(-0.4 * wave(3 * phase, 0.3), 0.35, 0.2, 2 * phase),
        )
        bounce = 3 * wave(3 * phase, 0.15)
        pose = pose.near_hand(-84, -160 + bounce, hand="open", wrist=4, elbow=1, shoulder=(0, 2))
        poses.append(pose.far_hand(52 + 3 * sway, -190 + bounce, wrist=-6 + 8 * sway))
    return poses
