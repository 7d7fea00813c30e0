"""The Pop-up bounces, prances, begs to be clicked and slaps."""

from tools.art.cast.popup.figure import BUILD
from tools.art.reactions.body import Body, Kick, Reach
from tools.art.rig.acting import settling, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import Arm, Pose, blend
from tools.art.rig.smears import SMEAR, crescent

PRANCE = Gait(stride=104, drawings=8, lift=22, bob=5, heel_strike=26, toe_off=44, centre=-3)
EAGER = Pose(
    hip=(0, -64),
    expression="sneer",
    near_arm=Arm((-60, -82), "open", elbow=1),
    far_arm=Arm((64, -108), "open", -20),
    near_leg=planted(BUILD, -20, facing=0.85),
    far_leg=planted(BUILD, 16),
    order=("far_arm", "near_arm", "far_leg", "near_leg", "torso", "head"),
)
BODY = Body(BUILD, EAGER)
_MOST_BEND = 30


def facing_front(pose: Pose) -> Pose:
    """His face is on the window, so it turns with it and neither can bend or swell far."""
    bend = min(max(pose.bend, -_MOST_BEND), _MOST_BEND)
    return pose.but(bend=bend, head_tilt=pose.lean, head_size=min(pose.head_size, 1.08))


def standing() -> list[Pose]:
    return [
        facing_front(
            EAGER.swayed(0, 2 + 4 * wave(phase))
            .far_hand(64, -106 + 5 * wave(phase, 0.2), wrist=-20 + 24 * wave(phase, 0.3))
            .but(lean=3 * wave(phase, 0.25), bend=8 * wave(phase, 0.1))
        )
        for phase in phases(6)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, EAGER.swayed(0, 2), PRANCE)
    return [
        facing_front(
            pose.near_hand(-58, -84 + 12 * wave(phase))
            .far_hand(76, -96 - 12 * wave(phase))
            .but(lean=5 + 6 * wave(phase), bend=-10 * wave(2 * phase))
        )
        for phase, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def beckoning() -> list[Pose]:
    """He hops from foot to foot and points at his own close button."""
    poses = []
    for phase in phases(4):
        rock = wave(phase, 0.125)
        feet = (
            (BODY.back_foot(), Kick(50, 0.7)) if rock < 0 else (Kick(120, 0.7), BODY.front_foot())
        )
        pose = BODY.key(
            (11 * rock, 12 * rock, 0), "jeer",
            (Reach(-140 + 20 * rock, 1, elbow=1), Reach(-20, 1.05, "point", -105, size=1.1)),
            feet, shift=(8 * rock, 4 + 5 * wave(2 * phase, 0.25)),
        )  # fmt: skip
        poses.append(facing_front(pose))
    return poses


def slap() -> list[Pose]:
    """His glove swells over his head, and comes down on the hero's ear."""
    reared = BODY.key(
        (-16, -24, 0), "grit", (Reach(140, 0.9, "fist", elbow=1), Reach(0)),
        (BODY.back_foot(20), Kick(40, 0.7)), shift=(-12, -2),
    ).far_hand(8, -168, wrist=-30, size=1.7, length=1.4)  # fmt: skip
    struck = BODY.key(
        (8, 18, 0), "shout", (Reach(190, 1, elbow=1), Reach(0)),
        (Kick(128, 1, 40), BODY.front_foot(40)), shift=(4, -16),
    ).far_hand(68, -142, wrist=24, size=1.8, length=0.9)  # fmt: skip
    spun = BODY.key(
        (22, 26, 0), "laugh", (Reach(-150, 1, elbow=1), Reach(60, 1, size=1.3)),
        (Kick(140, 0.9, 40), BODY.front_foot()), shift=(12, 6),
    )  # fmt: skip
    wake = crescent((30, -128), 74, (-120, -14), 30, SMEAR, 0.8)
    poses = [
        *winding_up(EAGER, reared, "far_arm"),
        struck.but(strike="far_arm", behind=(wake,)),
        blend(struck, spun, 0.55),
        *settling(spun, EAGER),
    ]
    return [facing_front(pose) for pose in poses]
