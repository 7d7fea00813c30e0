"""The chain of three punches. Each starts from the pose in which the one before it lands."""

from tools.art.cast.scott.stance import GUARD
from tools.art.cast.scott.story.keys import (
    bent,
    between,
    fist,
    key,
    lead,
    leg,
    rear,
    settling,
    with_arms,
)
from tools.art.cast.scott.story.wakes import arc, dart
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail

_JAB = key(
    (-1, -78),
    (9, 4, 7),
    (bent(105, -25, length=0.88), fist(94, -120, size=1.4, length=0.85)),
    (rear(28), lead()),
    "grit",
    (0.8, 0.6, 0),
    aim=-62,
)
_CROSS = key(
    (8, -75),
    (19, 6, 3),
    (fist(99, -116, size=1.48, shoulder=(8, 1)), bent(165, 65, "back")),
    (rear(46, 0.85), lead()),
    "shout",
    (1, 1, 0),
    "profile",
    head_view="quarter",
    head_shift=(-3, -3),
    order=CHIN_OVER_ARM,
    aim=-140,
)


def jab() -> list[Pose]:
    coiled = with_arms(GUARD.swayed(-4, 4), bent(100, -10, length=0.9), bent(62, -52))
    coiled = coiled.but(lean=3, expression="grit", trail=Trail(-0.2, -0.2, 0.2))
    flying = between(coiled, _JAB, 0.6, behind=dart((30, -122), (84, -124), 20, 0.5))
    held = _JAB.swayed(1, 1).far_hand(*_JAB.far_arm.at, size=1.25).but(trail=Trail(0.4, 0.8, 0))
    return [
        coiled,
        flying,
        _JAB.but(strike="far_arm", behind=dart((34, -120), (106, -120), 36)),
        held.but(strike="far_arm", behind=dart((60, -120), (104, -120), 28, 0.4)),
        between(held, GUARD, 0.2),
        *settling(held, sink=1),
    ]


def cross() -> list[Pose]:
    loaded = key(
        (-5, -76),
        (2, 16, 8),
        (bent(165, 25, size=1.15), bent(28, -28)),
        (rear(18), lead()),
        "grit",
        (-0.3, 0.2, 0.2),
        aim=-75,
    )
    turning = key(
        (2, -76),
        (11, 12, 6),
        (fist(34, -110, size=1.25, length=0.8), bent(85, -25)),
        (rear(32), lead()),
        "grit",
        (0.5, 0.5, 0),
        "profile",
        head_view="quarter",
        aim=-100,
    )
    flying = between(turning, _CROSS, 0.6, behind=dart((-20, -110), (84, -114), 28, 0.6))
    held = _CROSS.swayed(2, 2).near_hand(*_CROSS.near_arm.at, size=1.3)
    held = held.but(head_tilt=7, trail=Trail(0.4, 0.95, -0.2))
    return [
        loaded,
        turning,
        flying,
        _CROSS.but(strike="near_arm", behind=dart((20, -115), (112, -116), 44)),
        held.but(strike="near_arm", behind=dart((60, -115), (110, -116), 34, 0.45)),
        between(held, turning, 0.25),
        between(held, turning, 0.7, trail=Trail(-0.3, 0.7, 0.2)),
        *settling(turning),
    ]


def uppercut() -> list[Pose]:
    sunk = key(
        (-2, -54),
        (32, 24, -2),
        (bent(160, 50), fist(52, -52, size=1.2)),
        (rear(40, 0.8), lead()),
        "grit",
        (-0.2, 0.2, 1),
        aim=-40,
    )
    scooping = key(
        (8, -62),
        (22, 10, -6),
        (bent(125, 20), fist(72, -78, size=1.35)),
        (rear(42, 0.84), lead()),
        "grit",
        (0.5, 0.4, -0.4),
        aim=-60,
    )
    contact = key(
        (16, -82),
        (8, -12, -12),
        (bent(150, 60), fist(80, -126, size=1.6, length=1.08)),
        (rear(52, 0.92), lead(6)),
        "shout",
        (0.9, 0.8, -0.8),
        aim=-100,
    )
    driving = key(
        (18, -96),
        (2, -16, -20),
        (bent(135, 60), fist(76, -176, size=1.55, length=1.08)),
        (leg(-34, -30, 66), lead(30)),
        "shout",
        (0.7, 0.4, -1),
        aim=-105,
    )
    stretched = key(
        (16, -110),
        (-4, -14, -26),
        (bent(125, 55), fist(58, -212, size=1.45, shoulder=(2, -5))),
        (leg(-20, -36, 72), leg(34, -30, 62)),
        "shout",
        (0.4, 0.15, -1),
        aim=-115,
        squash=1.02,
    )
    hanging = key(
        (12, -120),
        (-7, -12, -22),
        (bent(125, 40), fist(44, -228, size=1.2, shoulder=(2, -6))),
        (leg(-14, -38, 70), leg(40, -74, 48)),
        "shout",
        (0, 0.3, 0.2),
        aim=-120,
    )
    falling = key(
        (4, -100),
        (2, 8, 4),
        (bent(135, 40), bent(-25, -80)),
        (leg(-42, -28, 46), leg(36, -30, 24)),
        "grit",
        (-0.2, 0.7, 1.2),
    )
    touching = GUARD.swayed(0, 14).but(
        lean=13, bend=24, expression="grit", trail=Trail(0, 0.2, -0.8)
    )
    return [
        between(_CROSS, sunk, 0.55),
        sunk,
        sunk.swayed(2, 3).but(trail=Trail(0, 0, -0.3)),
        scooping.but(behind=arc((14, -118), 76, (125, 42), 26, 0.6)),
        contact.but(strike="far_arm", behind=arc((8, -132), 90, (100, -4), 42)),
        driving.but(strike="far_arm", behind=arc((2, -146), 94, (70, -22), 40)),
        stretched.but(strike="far_arm", behind=arc((-4, -160), 98, (45, -40), 32, 0.7)),
        hanging.but(behind=arc((-6, -166), 98, (5, -48), 16, 0.4)),
        hanging.shifted(-2, 1).but(expression="grit", trail=Trail(-0.3, 0.5, 0.8)),
        between(hanging, falling, 0.5),
        falling,
        touching.but(cue="step"),
        *settling(touching),
    ]
