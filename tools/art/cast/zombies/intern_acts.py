"""The intern scurries, dozes off on her feet, and dives at ankles."""

from tools.art.cast.zombies.hugs import Hug
from tools.art.cast.zombies.intern import BUILD
from tools.art.ink.palette import LEATHER, RED
from tools.art.ink.pen import Pen
from tools.art.reactions.accents import starry, sweating
from tools.art.reactions.body import Body, Kick, Reach
from tools.art.rig.acting import settling, thinking, winding_up
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Pose, Trail, blend
from tools.art.rig.smears import SMEAR, streak

SCURRY = Gait(stride=116, drawings=12, lift=11, bob=3, centre=-6)
HUG = Hug(reach=96, hop=32, step=38, height=92)

STANCE = Pose(
    hip=(-6, -64),
    lean=8,
    bend=10,
    head_tilt=6,
    expression="blank",
    near_arm=Arm((34, -84), "relaxed", 45),
    far_arm=Arm((60, -94), "relaxed", 45),
    near_leg=planted(BUILD, -24, roll=12, facing=0.85),
    far_leg=planted(BUILD, 12),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, STANCE)


def _sleepwalking(pose: Pose, phase: float, flap: float) -> Pose:
    bob = wave(phase, 0.2)
    return (
        pose.near_hand(36, -84 + flap * bob, wrist=45 + 18 * wave(phase, 0.35))
        .far_hand(62, -94 - flap * bob, wrist=45 - 18 * wave(phase, 0.35))
        .but(head_tilt=4 + 8 * wave(phase, 0.1), trail=Trail(0.5 * bob, 0.6 * bob, phase=phase))
    )


def standing() -> list[Pose]:
    return [_sleepwalking(STANCE.swayed(2 * wave(p), wave(2 * p)), p, 3) for p in phases(10)]


def walking() -> list[Pose]:
    steps = walk(BUILD, STANCE.but(hip=(-6, -62), lean=15), SCURRY)
    return [_sleepwalking(pose, p, 8) for p, pose in zip(phases(len(steps)), steps, strict=True)]


def _coffee(pen: Pen) -> None:
    pen.stroke("M7,-1 Q19,0 7,10", 3, RED.shadow, closed=False)
    pen.shape("M-11,-4 L9,-4 8,13 -10,13Z", RED, 3, 0.8)
    pen.shape("M-11,-4 Q-1,-9 9,-4 Q-1,0 -11,-4Z", LEATHER, 0, 0.6)
    for x in (-5, 2):
        pen.brush(f"M{x},-8 Q{x - 4},-12 {x},-14 Q{x + 3},-16 {x},-19", 1.3)


def nodding_off() -> list[Pose]:
    """She sags, dreams of coffee, and wakes with a jump."""
    limp = (Reach(92, 0.96, "relaxed"), Reach(84, 0.96, "relaxed"))
    asleep = BODY.key((12, 30, 30), "asleep", limp, shift=(-4, 8), trail=Trail(-0.6))
    dreams = [
        blend(STANCE, asleep, sag).but(in_front=(thinking((66, -176), _coffee, size),))
        for sag, size in ((1, 0.6), (1.1, 1.1), (1.2, 1))
    ]
    startled = BODY.key(
        (-8, -14, -14), "worried", (Reach(200, wrist=20), Reach(-40)),
        (Kick(112, 0.9, 40), Kick(66, 0.9, 30)), head_size=1.12, trail=Trail(lift=1.2),
    ).shifted(0, -16)  # fmt: skip
    return [
        blend(STANCE, asleep, 0.55),
        *dreams,
        dreams[-1],
        dreams[-1],
        sweating(BODY, startled),
        blend(startled, STANCE, 0.8),
    ]


def gloating() -> list[Pose]:
    """Star jumps: at last, something for the CV."""
    cheer = BODY.key(
        (-4, -10, -14), "laugh", (Reach(-150, 1), Reach(-36, 1)),
        (Kick(118, 1, 40), Kick(62, 1, 40)), trail=Trail(lift=1, phase=0.5),
    ).shifted(0, -22)  # fmt: skip
    squat = BODY.key((10, 10, 4), "laugh", (Reach(130), Reach(60)), shift=(0, 14))
    between = blend(squat, cheer, 0.7)
    return [squat, between, cheer, between]


def dive() -> list[Pose]:
    """Down into a sprinter's crouch, then along the carpet on her front."""
    crouched = BODY.key(
        (58, 20, 4), "grit", (Reach(200, 0.9, wrist=20), Reach(60, 0.75, wrist=-50)),
        (BODY.back_foot(50), BODY.front_foot()), shift=(-16, 42), trail=Trail(-0.5, phase=0.4),
    )  # fmt: skip

    def sliding(kick: float, face: str) -> Pose:
        pose = BODY.key(
            (86, -14, 6), face, (Reach(0, size=1.3), Reach(0, size=1.3)),
            (Kick(186 + kick, 0.9, 50), Kick(200 - kick, 0.8, 50)),
            head_shift=(4, 8), trail=Trail(1.2, 1, phase=kick / 30),
        )  # fmt: skip
        pose = pose.shifted(-14 - pose.hip[0], -22 - pose.hip[1])
        return pose.near_hand(78, -17, elbow=1).far_hand(88, -26)

    wake = streak((-120, -24), (40, -24), 36, SMEAR, 0.6)
    flat = sliding(6, "dizzy").but(head_tilt=20)
    return [
        *winding_up(STANCE, crouched, "far_arm"),
        *(sliding(kick, "shout").but(strike="far_arm", behind=(wake,)) for kick in (0, 14)),
        starry(BODY, flat, 0),
        starry(BODY, flat, 0.5),
        *settling(crouched.but(expression="dizzy"), STANCE)[1:],
    ]
