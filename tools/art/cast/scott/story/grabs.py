"""With a collar in his far fist, which carries the `hold` mark until he lets go."""

from tools.art.cast.scott.stance import GUARD
from tools.art.cast.scott.story.keys import (
    bent,
    between,
    fist,
    gripping,
    key,
    lead,
    leg,
    on,
    rear,
    settling,
    with_arms,
)
from tools.art.cast.scott.story.wakes import arc
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail

HOLD_TICKS = 40

_COLLAR = fist(60, -123, "grip", size=1.15, length=0.9)
_HOLDING = key(
    (-4, -81),
    (4, 14, 5),
    (bent(160, 15, size=1.1), _COLLAR),
    (rear(), lead()),
    "grit",
    (0, 0, 0),
    aim=-95,
)


def hold() -> list[Pose]:
    poses = []
    for phase in phases(8):
        body = _HOLDING.swayed(1.5 * wave(phase, 0.25), 1.8 * wave(phase))
        cocked = bent(160 + 5 * wave(phase, 0.15), 15 + 5 * wave(phase, 0.3), size=1.1)
        trail = Trail(0.15 * wave(phase, 0.3), 0.08 * wave(phase, 0.2), 0, phase)
        poses.append(with_arms(body, cocked, _COLLAR).but(trail=trail))
    return gripping(*poses)


def knee() -> list[Pose]:
    drawn_back = key(
        (-10, -80),
        (16, 12, 6),
        (fist(46, -122, "grip"), fist(60, -127, "grip", size=1.15)),
        (leg(-66, -30, 60), lead()),
        "grit",
        (-0.3, -0.2, 0.2),
        order=CHIN_OVER_ARM,
        aim=-95,
    )
    contact = key(
        (12, -90),
        (-14, 34, 12),
        (fist(44, -114, "grip"), fist(58, -117, "grip", size=1.15)),
        (leg(30, -50, 76, 1, socket=6), lead(20)),
        "shout",
        (0.9, 0.8, -0.4),
        order=CHIN_OVER_ARM,
        aim=-85,
    )
    swinging = between(drawn_back, contact, 0.55).near_foot(-20, -40, angle=76)
    held = contact.swayed(0, -1).near_foot(31, -54).but(trail=Trail(0.3, 0.7, 0.4))
    returning = between(held, _HOLDING, 0.5).near_foot(-16, -36, angle=60)
    return gripping(
        between(_HOLDING, drawn_back, 0.6),
        drawn_back,
        swinging,
        contact.but(strike="near_knee", behind=arc((-2, -92), 76, (120, 0), 36)),
        held.but(strike="near_knee", behind=arc((-4, -98), 72, (60, 0), 16, 0.45)),
        returning,
        *settling(returning, _HOLDING, 2)[1:],
    )


def throw() -> list[Pose]:
    sinking = key(
        (-8, -66),
        (14, 22, 4),
        (fist(40, -92, "grip"), fist(54, -112, "grip", size=1.15)),
        (rear(22, 0.84), lead()),
        "grit",
        (0, -0.1, 0.6),
        aim=-90,
    )
    hauling = key(
        (-20, -74),
        (-18, 6, -8),
        (fist(14, -112, "grip"), fist(28, -146, "grip", size=1.15)),
        (rear(8, 0.84), lead(-16)),
        "grit",
        (-0.7, -0.6, 0),
        aim=-110,
    )
    loaded = key(
        (-22, -76),
        (-26, -8, -12),
        (fist(4, -124, "grip"), fist(16, -164, "grip", size=1.15)),
        (rear(6, 0.84), leg(34, -30, -16)),
        "grit",
        (-0.4, -0.4, 0.3),
        aim=-125,
    )
    release = key(
        (12, -74),
        (26, 4, -2),
        (fist(96, -100, "open", size=1.2, shoulder=(12, 2)), fist(110, -134, size=1.3, length=0.9)),
        (rear(46), lead()),
        "shout",
        (1, 1, 0),
        order=CHIN_OVER_ARM,
        aim=-55,
    )
    spent = key(
        (14, -68),
        (38, 16, 8),
        (bent(55, 40, "open", shoulder=(12, 2)), bent(28, 18)),
        (rear(54), lead()),
        "shout",
        (0.2, 0.9, 0.4),
        aim=-25,
    )
    return [
        *gripping(
            between(_HOLDING, sinking, 0.6),
            sinking,
            between(sinking, hauling, 0.55),
            hauling,
            loaded,
            between(loaded, release, 0.25),
            between(loaded, release, 0.65, behind=arc((20, -92), 86, (-110, -55), 20, 0.5)),
            release.but(strike="far_arm", behind=arc((24, -88), 112, (-112, -28), 34)),
        ),
        spent,
        spent.swayed(0, 2).but(expression="grit", trail=Trail(-0.5, 0.3, 0.3)),
        *settling(spent),
    ]


def back_throw() -> list[Pose]:
    """His feet swivel where they stand, so that he ends in the guard facing the other way."""
    sinking = key(
        (0, -58),
        (20, 24, 0),
        (fist(44, -78, "grip"), fist(58, -106, "grip", size=1.15)),
        (rear(30, 0.8), lead()),
        "grit",
        (0, -0.1, 0.8),
        aim=-90,
    )
    heaving = key(
        (-2, -76),
        (-12, -10, -18),
        (fist(30, -122, "grip"), fist(44, -158, "grip", size=1.15)),
        (rear(12, 0.86), lead()),
        "grit",
        (-0.4, -0.2, -0.7),
        aim=-100,
    )
    wide = on(-42, 0, -0.6), on(46, 0, 0.6)
    overhead = key(
        (0, -84),
        (-6, -8, -6),
        (fist(-34, -190, "open", elbow=1), fist(22, -202, "grip", size=1.15, length=1.1)),
        wide,
        "grit",
        (0, -0.3, -0.4),
        "front",
        aim=-120,
    )
    tipping = key(
        (4, -80),
        (8, 4, -12),
        (fist(-6, -184, "open", elbow=1), fist(58, -184, "grip", size=1.15)),
        (rear(20), lead()),
        "shout",
        (0.8, 0.7, 0),
        mirrored=True,
        aim=-80,
    )
    release = key(
        (10, -70),
        (32, 14, 6),
        (fist(92, -86, "open", size=1.2, shoulder=(12, 2)), fist(110, -122, size=1.3, length=0.9)),
        (rear(46), lead()),
        "shout",
        (1, 1, 0.3),
        mirrored=True,
        order=CHIN_OVER_ARM,
        aim=-45,
    )
    spent = key(
        (10, -60),
        (46, 22, 16),
        (bent(75, 60, "open", shoulder=(12, 2)), bent(50, 35)),
        (rear(52, 0.84), lead()),
        "shout",
        (0, 0.8, 0.8),
        mirrored=True,
        aim=-20,
    )
    return [
        *gripping(
            between(_HOLDING, sinking, 0.6),
            sinking,
            sinking.swayed(-2, 3).but(trail=Trail(0, 0, -0.3)),
            between(sinking, heaving, 0.55),
            heaving,
            heaving.swayed(0, -5)
            .far_hand(26, -172)
            .near_hand(16, -140)
            .but(lean=-18, head_tilt=-26),
            overhead.but(behind=arc((0, -116), 92, (-15, -80), 20, 0.5)),
            tipping.but(behind=arc((0, -112), 98, (-40, -120), 28, 0.6)),
            release.but(strike="far_arm", behind=arc((-10, -96), 114, (-60, -164), 36)),
        ),
        spent,
        spent.swayed(0, 2).but(expression="grit", trail=Trail(-0.5, 0.3, 0.3)),
        *settling(spent, GUARD.but(mirrored=True)),
    ]
