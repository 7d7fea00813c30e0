"""Grace's catch and rolls, her knocks, and what she does between blows."""

from tools.art.cast.grace.figure import BUILD
from tools.art.cast.grace.keys import GUARD, SETTLED, arc, bent, fist, lead, rear, recovering
from tools.art.cast.grace.moving import CROUCH, LANDED
from tools.art.cast.grace.throws import SEATED, getting_up
from tools.art.cast.scott.story.keys import between, key, leg, on, turned, with_arms
from tools.art.reactions import reaction_poses
from tools.art.reactions.body import Body
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail
from tools.art.rig.smears import crescent, speed_lines, sweat

USE_TICKS = 24
KNOCKS = reaction_poses(Body(BUILD, GUARD))
"""She reels and falls as anyone of her build would."""

_BALL_CENTRE, _ROUND_BY = (0, -62), 6
_BALL = key(
    (-22, -42),
    (30, 74, 70),
    (bent(80, 10, length=0.8), bent(80, 0, length=0.7)),
    (leg(-2, -22, 50, 0.75), leg(10, -26, 40, 0.75)),
    "grit",
    (-0.8, -0.5, -1),
    head_shift=(-6, 12),
)


def catch() -> list[Pose]:
    """Permission denied: a palm like a stop sign, and then a wag of the finger."""
    stopping = key(
        (0, -72),
        (8, 0, 0),
        (
            fist(62, -78, "open", size=1.25, wrist=20, shoulder=(24, 2)),
            fist(88, -140, "open", size=1.6, wrist=-60),
        ),
        (rear(30), lead()),
        "shout",
        (-1.2, -0.9, 0.6),
        order=CHIN_OVER_ARM,
    )
    wall = tuple(each for tip in (-32, 32) for each in arc((-70, -104), 190, (tip, 0), 24, 0.9))
    wagging = [
        with_arms(
            GUARD.but(lean=-2, expression="wink"),
            bent(140, 50, "back"),
            fist(72 + 6 * side, -152, "point", size=1.15, wrist=18 * side),
        )
        for side in (-1, 1)
    ]
    giving = stopping.swayed(-6, 2).but(expression="grit", trail=Trail(1, 0.8, 0))
    return [stopping.but(behind=wall), giving, *wagging, SETTLED]


def _rolling(degrees: float, way: int) -> Pose:
    wake = arc(_BALL_CENTRE, 78, (degrees - way * 170, degrees - way * 30), 16, 0.55)
    return turned(_BALL, degrees, _BALL_CENTRE).shifted(0, -_ROUND_BY).but(behind=wake)


def dodge() -> list[Pose]:
    """She rolls like a boulder. Eight drawings travel, and four bring her to her feet."""
    turning = [_rolling(degrees, 1) for degrees in range(20, 360, 52)]
    diving = between(CROUCH, _BALL, 0.5)
    return [diving, *turning, CROUCH.but(cue="step"), LANDED, *recovering(LANDED)]


def roll() -> list[Pose]:
    turning = [_rolling(degrees, -1) for degrees in range(-110, -360, -58)]
    return [*turning, LANDED.but(cue="step"), *recovering(LANDED)]


def rise() -> list[Pose]:
    """She sits up, and puts her glasses straight."""
    sitting = with_arms(SEATED, fist(-58, -14, "relaxed", elbow=1), fist(36, -112, "point"))
    sitting = sitting.but(expression="dizzy", trail=Trail(0.8, 0, 0), order=GUARD.order)
    lying = KNOCKS["down"][0]
    straight = sitting.but(expression="grit", trail=Trail())
    return [
        between(lying, sitting, 0.4),
        between(lying, sitting, 0.75),
        sitting,
        straight,
        *getting_up(),
    ]


def pick_up() -> list[Pose]:
    reaching = key(
        (-22, -56),
        (46, 22, 26),
        (bent(150, 80), fist(58, -18, "open")),
        (rear(30, 0.85), lead(0, 0.9)),
        "calm",
        (0.3, -0.2, 0.7),
        aim=-8,
    )
    closing = with_arms(reaching.swayed(0, 3), bent(155, 85), fist(56, -15, "grip")).but(aim=-12)
    return [between(GUARD, reaching, 0.55), reaching, closing, *recovering(closing)]


def use() -> list[Pose]:
    """Percussive maintenance."""
    poses = []
    for push in (0, -0.5, 1, 0.8, 0.3):
        pose = key(
            (-10 + 3 * push, -82),
            (2 + 5 * push, 8, 8),
            (bent(140, 50, "back"), fist(60 + 14 * push, -150 + 30 * push, length=0.9)),
            (rear(), lead()),
            "grit" if push > 0.5 else "set",
            (0.3 * push, 0.15 * push, 0.6 * push),
            aim=-80,
        )
        thumps = (speed_lines("M92,-140 L100,-152", "M94,-104 L102,-94"),) if push == 1 else ()
        poses.append(pose.but(in_front=thumps))
    return poses


def teeter() -> list[Pose]:
    poses = []
    for phase in phases(4):
        turn, tip = -60 - 360 * phase, 0.5 + 0.5 * wave(phase, 0.15)
        pose = key(
            (6 + 4 * tip, -86),
            (-12 - 10 * tip, -18, -14 - 12 * tip),
            (bent(turn, turn + 18, "open", elbow=1), bent(turn + 180, turn + 198, elbow=1)),
            (on(-14, -28), leg(44 + 16 * tip, -30 - 24 * tip, -40)),
            "shock",
            (-0.6, -0.8, wave(phase)),
            order=CHIN_OVER_ARM,
            aim=-70 + 35 * wave(phase),
        )
        windmill = crescent((-30, -140), 90, (turn + 130, turn + 15), 14, alpha=0.55)
        poses.append(pose.but(behind=(windmill,), in_front=(sweat((-20, -176), 52),)))
    relieved = GUARD.swayed(4, 8).but(lean=16, expression="worried", trail=Trail(0.7, 0.3))
    return [*poses * 2, between(poses[-1], relieved, 0.6), relieved]
