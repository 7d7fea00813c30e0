"""The Slugger between swings: stooping, loping, chewing and showing off."""

from tools.art.cast.slugger.figure import BUILD
from tools.art.ink.geometry import vector
from tools.art.reactions.accents import quiver
from tools.art.reactions.body import Body, Reach, Touch
from tools.art.rig.cycles import phases, wave
from tools.art.rig.gait import Gait, planted, walk
from tools.art.rig.pose import CHIN_OVER_ARM, Arm, Leg, Pose, Trail, blend

LOPE = Gait(stride=200, drawings=16, lift=14, bob=5.5, heel_strike=26, toe_off=38, centre=-10)
WALKING_HIP = -98
ON_SHOULDER = -152
ON_HIP = Touch(-1.1, 0.12, "back", -30)
_CHEWING = ("sneer", "chew", "chew", "sneer") * 2
_BLOWING = ("sneer", "bubble_1", "bubble_2", "bubble_3", "bubble_3", "bubble_2", "chew", "sneer")

STOOP = Pose(
    hip=(-12, -103),
    lean=10,
    bend=64,
    head_tilt=2,
    expression="sneer",
    near_arm=Arm((-26, -88), "relaxed", -10, length=0.92),
    far_arm=Arm((44, -100), wrist=-10, length=0.92),
    near_leg=planted(BUILD, -44, roll=10, facing=0.9, length=0.95),
    far_leg=planted(BUILD, 22, length=0.98),
    order=CHIN_OVER_ARM,
)
BODY = Body(BUILD, STOOP)


def shouldering(pose: Pose, bounce: float = 0) -> Pose:
    """The bat rests on his shoulder, or is `bounce` degrees off it."""
    x, y = BODY.figure(pose).far_arm.upper.start
    held = pose.far_hand(x + 30, y + 24 - bounce / 3, hand="grip", wrist=-5, length=0.85)
    return held.but(aim=ON_SHOULDER + bounce)


READY = shouldering(STOOP)


def standing() -> list[Pose]:
    """Two chews and a bubble, over two breaths."""
    faces = _CHEWING + _BLOWING
    return [
        _breathing(2 * phase).but(expression=face)
        for phase, face in zip(phases(len(faces)), faces, strict=True)
    ]


def _breathing(phase: float) -> Pose:
    pose = STOOP.swayed(1.5 * wave(phase), 1.8 * wave(phase, -0.15))
    return (
        pose.near_hand(-26 + 3 * wave(phase, 0.25), -88 + 2 * wave(phase))
        .far_hand(44 + 3 * wave(phase, 0.15), -100 + 3 * wave(phase, 0.1))
        .but(
            bend=STOOP.bend + 5 * wave(phase, 0.1),
            head_tilt=STOOP.head_tilt - 2.5 * wave(phase, 0.2),
            trail=Trail(0.25 * wave(phase, 0.3), 0.25 * wave(phase, 0.2)),
        )
    )


def standing_armed() -> list[Pose]:
    """He taps the bat on his shoulder."""
    poses = standing()
    return [
        shouldering(pose, 11 * max(0, wave(2 * phase)))
        for phase, pose in zip(phases(len(poses)), poses, strict=True)
    ]


def walking() -> list[Pose]:
    near, far = Leg((0, 0), socket=2, length=0.94), Leg((0, 0), socket=-2, length=0.94)
    steps = walk(BUILD, STOOP.but(hip=(-12, WALKING_HIP), near_leg=near, far_leg=far), LOPE)
    return [_loping(pose, phase) for phase, pose in zip(phases(len(steps)), steps, strict=True)]


def _loping(pose: Pose, phase: float) -> Pose:
    """His head pecks like a heron's, and his arms swing loose and late."""
    swing, peck = wave(phase, -0.2), wave(2 * phase, 0.05)
    hands = pose.hip[1] + 10 - 7 * swing**2
    return (
        pose.near_hand(-12 + 28 * swing, hands + 3, wrist=-18 * wave(phase, -0.05))
        .far_hand(26 - 24 * swing, hands - 2, wrist=18 * wave(phase, -0.05))
        .but(
            lean=11 + 2 * peck,
            head_tilt=-3 * peck,
            head_shift=(3.5 * peck, 0),
            expression="chew" if peck > 0 else "sneer",
            trail=Trail(0.3 + 0.4 * peck, 0.5 + 0.3 * peck, 0.6 * wave(2 * phase, -0.3)),
        )
    )


def walking_armed() -> list[Pose]:
    poses = walking()
    return [
        shouldering(pose, 4 + 4 * wave(2 * phase, 0.55))
        for phase, pose in zip(phases(len(poses)), poses, strict=True)
    ]


def picking_up() -> list[Pose]:
    """He folds in half, and gropes for the handle."""
    folded = BODY.key(
        (58, 50, 26), "worried", (Reach(-170, 0.8, wrist=30, elbow=1), Reach(74, 1, "open")),
        (BODY.back_foot(34), BODY.front_foot()), shift=(-8, 34), trail=Trail(-0.6),
    )  # fmt: skip
    folded = BODY.hands_above_ground(folded)
    x, y = folded.far_arm.at
    found = folded.far_hand(x - 10, y, hand="grip").but(expression="laugh", head_tilt=12)
    return [
        blend(STOOP, folded, 0.35),
        blend(STOOP, folded, 0.75),
        folded,
        folded.far_hand(x + 10, y - 3).but(trail=Trail(0.3)),
        found,
        blend(found, READY, 0.35).but(expression="laugh"),
        blend(found, READY, 0.8).but(expression="laugh"),
    ]


def taunting() -> list[Pose]:
    """He calls his shot, with the bat or a bare fist, and blows too big a bubble."""
    calling = BODY.key(
        (-6, -6, -12), "bubble_1", (ON_HIP, Reach(-42, 1, "grip", 10)),
        shift=(5, -2), aim=-44, trail=Trail(-0.4),
    )  # fmt: skip
    swelling = [
        calling.but(expression=f"bubble_{size}", bend=-3 * size, head_tilt=-4 - 2 * size)
        for size in (2, 3, 4, 5)
    ]
    burst = BODY.key(
        (-14, -20, -26), "splat", (Reach(160, 0.8, wrist=25, elbow=1), Reach(-58, 0.85, "grip")),
        (BODY.back_foot(), BODY.front_foot(-20)),
        shift=(-4, 1), aim=-84, head_size=1.15, trail=Trail(-1.2, -1),
    )  # fmt: skip
    gummed = blend(burst, READY, 0.6).but(expression="gummed", head_tilt=6, trail=Trail(0.6))
    straining = quiver(BODY.figure(swelling[-1]).head + vector(36, 8), 28, (-30, 50))
    return [
        blend(READY, calling, 0.45),
        blend(READY, calling, 1.06),
        calling,
        *swelling,
        swelling[-1].but(head_size=1.05, in_front=(straining,)),
        burst,
        blend(burst, gummed, 0.4).but(expression="gummed"),
        gummed,
        gummed.but(head_tilt=10, trail=Trail()),
        blend(gummed, READY, 0.6).but(expression="chew"),
        blend(gummed, READY, 0.9),
    ]


def gloating() -> list[Pose]:
    """He hoots and jerks his fist over his shoulder like an umpire: out!"""
    return [_calling_out(phase) for phase in phases(10)]


def _calling_out(phase: float) -> Pose:
    jerk, heave = wave(phase), wave(2 * phase)
    return BODY.key(
        (-2 - 6 * jerk, 8 - 12 * heave, -16 - 7 * wave(2 * phase, 0.1)),
        "laugh",
        (Touch(-0.2, 0.25), Reach(-22 - 22 * jerk, 0.74, "grip", -20 * wave(phase, 0.1))),
        shift=(2 * jerk, 1 - 1.5 * heave),
        aim=-84 - 22 * wave(phase, 0.1),
        trail=Trail(-0.4 * heave, lift=-0.8 * heave),
    )
