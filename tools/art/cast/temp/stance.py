"""The Temp at work: fretting, scurrying, fetching and trying to look keen."""

from tools.art.cast.temp.figure import BUILD
from tools.art.reactions.accents import sweating
from tools.art.reactions.body import Body, Kick, Reach
from tools.art.reactions.spare import key_reactions
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, USUAL, Arm, Pose, Trail, blend

SCURRY = Gait(stride=76, drawings=8, lift=10, bob=2.5, heel_strike=26, toe_off=34, centre=-3)
NERVOUS = Pose(
    hip=(-2, -48),
    lean=3,
    bend=8,
    near_arm=Arm((-20, -50), "relaxed", -20),
    far_arm=Arm((40, -78), "fist", -20),
    near_leg=planted(BUILD, -18, facing=0.85),
    far_leg=planted(BUILD, 13),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, NERVOUS)
_WEAPON_PIXELS = 90


def standing() -> list[Pose]:
    """His knees knock, and his hat rattles."""
    return [
        NERVOUS.swayed(1.5 * wave(phase), 1.5 + 1.5 * wave(2 * phase))
        .far_hand(40 + 2 * wave(phase, 0.2), -78 + 3 * wave(2 * phase, 0.2))
        .but(
            head_tilt=3 * wave(phase, 0.2),
            trail=Trail(0.5 * wave(phase, 0.3), 0.3 * wave(phase, 0.3), 0.5 * wave(2 * phase)),
        )
        for phase in phases(6)
    ]


def walking() -> list[Pose]:
    steps = walk(BUILD, NERVOUS, SCURRY)
    return [
        pose.near_hand(-8 + 22 * wave(phase, -0.25), -52, hand="fist")
        .far_hand(34 - 14 * wave(phase, -0.25), -64)
        .but(
            lean=10,
            head_tilt=-3 + 3 * wave(2 * phase),
            trail=Trail(0.8 * wave(phase), 0.7 * wave(phase, 0.2), wave(2 * phase, -0.1)),
        )
        for phase, pose in zip(phases(len(steps)), steps, strict=True)
    ]


def bearing(pose: Pose) -> Pose:
    """He holds his find up at arm's length, like something that might go off."""
    x, y = pose.hip
    return pose.far_hand(x + 50, y - 50, hand="grip").but(lean=-5, aim=-72 + 8 * pose.trail.hair)


def reactions() -> dict[str, list[Pose]]:
    """A blow makes him drop his find, but he jumps with it."""
    clips = key_reactions(BODY)
    for name in ("vault", "land"):
        clips[name] = [BODY.keeping_hold(pose, _WEAPON_PIXELS) for pose in clips[name]]
    return clips


def picking_up() -> list[Pose]:
    stooped = BODY.key(
        (44, 26, 26), "grit", (Reach(190, 0.9), Reach(76, 1.05, "grip")),
        (BODY.back_foot(24), BODY.front_foot()), shift=(-16, 26), trail=Trail(cloth=-0.8),
    )  # fmt: skip
    stooped = BODY.hands_above_ground(stooped)
    return [blend(NERVOUS, stooped, 0.45), stooped, stooped.swayed(-2, 2), stooped]


def saluting() -> list[Pose]:
    """He salutes so keenly that he knocks his hat over his eyes."""
    ready = BODY.key((-4, -10, -6), "set", (Reach(150, 0.9, elbow=1), Reach(40, 0.8, "grip")))
    salute = ready.near_hand(
        -24, -112, hand="relaxed", wrist=30, elbow=-1, size=1.2, shoulder=(-4, -4)
    ).but(order=USUAL)
    blind = salute.but(expression="grit", head_tilt=6)
    peeping = blend(salute, NERVOUS, 0.4).but(expression="worried")
    return [ready, salute, salute, blind, blind.but(head_tilt=-2), blind, sweating(BODY, peeping)]


def cheering() -> list[Pose]:
    """Nobody is more surprised than he is."""
    return [
        BODY.key(
            (-4, -10, -12), "laugh",
            (Reach(-146 + 14 * wave(phase), 1.1, "fist", elbow=1), Reach(-40, 1.1, "fist")),
            (Kick(108, 1 - height / 70, 30), Kick(76, 1 - height / 70, 20)) if height else None,
            shift=(0, -2 * height if height else 14), trail=Trail(lift=2 * wave(phase, 0.3)),
        )
        for phase, height in zip(phases(4), (0, 12, 18, 12), strict=True)
    ]  # fmt: skip
