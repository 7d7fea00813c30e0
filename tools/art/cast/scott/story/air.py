"""Attacks out of a jump."""

from tools.art.cast.scott.story.keys import bent, between, fist, key, leg
from tools.art.cast.scott.story.moving import DROPPING, TUCKED
from tools.art.cast.scott.story.wakes import dart
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail


def jump_punch() -> list[Pose]:
    cocked = key(
        (-10, -62),
        (8, 6, 16),
        (bent(-160, -60, size=1.2, flip=True), bent(35, 10)),
        (leg(-34, -26, 70, 0.88), leg(20, -32, 30, 0.88)),
        "grit",
        (-0.3, 0.3, 0.4),
    )
    contact = key(
        (-20, -58),
        (46, 14, 22),
        (fist(66, -48, size=1.5, shoulder=(6, 2)), bent(215, 150, "back")),
        (leg(-84, -40, 100), leg(-18, -28, 60, 0.85)),
        "shout",
        (1, 1, 0.6),
        "profile",
        head_view="quarter",
        order=CHIN_OVER_ARM,
        aim=-150,
    )
    held = [
        contact.swayed(0, -ease)
        .near_hand(*contact.near_arm.at, size=1.45 - 0.06 * ease)
        .but(
            strike="near_arm",
            trail=Trail(1 - 0.2 * ease, 1, 0.6 + 0.2 * ease),
            behind=dart((8 + 8 * ease, -94 + 6 * ease), (79, -39), 42 - 4 * ease, 0.9 - 0.2 * ease),
        )
        for ease in range(4)
    ]
    return [
        between(TUCKED, cocked, 0.6),
        cocked,
        *held,
        *(between(contact, DROPPING, at) for at in (0.3, 0.6, 0.85)),
    ]


def flying_kick() -> list[Pose]:
    chambered = key(
        (-4, -58),
        (-10, 34, 8),
        (bent(120, 0), bent(20, -60)),
        (leg(-10, -28, 56, 0.86), leg(30, -56, -24, 0.9)),
        "grit",
        (0.3, 0.5, 0.2),
    )
    contact = key(
        (-5, -58),
        (-24, 30, 10),
        (bent(-165, -85, flip=True, size=1.1), bent(14, 6, size=1.1)),
        (leg(-22, -28, 118, 0.84), leg(88, -35, -72, size=1.35)),
        "shout",
        (1.1, 1, 0.3),
        aim=-50,
    )
    held = [
        contact.far_foot(88, -35, size=1.35 - 0.04 * ease).but(
            strike="far_leg",
            lean=-24 - ease,
            trail=Trail(1.1 - 0.25 * (ease % 2), 1, 0.3 + 0.15 * ease),
            behind=(
                *dart((-14 + 12 * (ease % 2), -62), (104, -40), 54 - 3 * ease),
                *dart((-120, -84 + 14 * (ease % 3)), (-30, -70 + 14 * (ease % 3)), 12, 0.5),
            ),
        )
        for ease in range(4)
    ]
    return [
        between(TUCKED, chambered, 0.6),
        chambered,
        between(chambered, contact, 0.45),
        *held,
        between(contact, DROPPING, 0.7),
    ]
