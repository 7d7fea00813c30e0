"""How Ada keeps from being hit: a catch, a windmill along the ground and a dart through the air."""

from tools.art.cast.ada.colors import MINT
from tools.art.cast.ada.echoes import after_images, echo
from tools.art.cast.ada.floorwork import DROPPED
from tools.art.cast.ada.keys import amber, palm, recovering
from tools.art.cast.ada.moving import CROUCH, OPENING, TUCKED
from tools.art.cast.scott.story.keys import bent, between, fist, key, lead, leg, rear
from tools.art.cast.scott.story.wakes import whirl
from tools.art.ink.color import WHITE
from tools.art.rig.pose import CHIN_OVER_ARM, Drawing, Pose, Trail
from tools.art.rig.smears import crescent, speed_lines

DARTING = key(
    (-22, -78),
    (84, -16, 6),
    (bent(172, 184, "open"), fist(104, -84, size=1.35)),
    (leg(-118, -72, 150, 1), leg(-92, -104, 170, 1)),
    "grit",
    (1.7, 1, 0),
)


def _pause_sign(reach: float, alpha: float) -> tuple[Drawing, ...]:
    """Two curved bars from head to shin, so that the catch meets a blow of any height."""
    return tuple(
        crescent((reach + gap - 190, -104), 190, (tip, 0), width, color, alpha)
        for gap in (0, 26)
        for width, color in ((19, MINT.base), (7, WHITE))
        for tip in (-31 + gap / 3, 31 - gap / 3)
    )


def catch() -> list[Pose]:
    """One palm high and one low: she puts the blow on pause."""
    stopping = key(
        (2, -77),
        (16, 0, 4),
        (
            fist(74, -76, "open", size=1.45, wrist=30, shoulder=(18, 2)),
            fist(82, -142, "open", size=1.55, wrist=-50),
        ),
        (rear(56, 0.98), lead()),
        "shout",
        (-1.3, -0.9, 0.6),
        order=CHIN_OVER_ARM,
    )
    giving = stopping.swayed(-10, 2).but(lean=0, expression="grit", trail=Trail(1, 0.8, 0))
    beckoning = key(
        (-12, -80),
        (-4, 8, -6),
        (bent(130, 10, length=0.92), fist(62, -126, "point", size=1.2, wrist=-50)),
        (rear(30, 0.92), lead(-14)),
        "set",
        (0.3, 0.2, -0.4),
    )
    return [
        stopping.but(behind=_pause_sign(108, 0.95)),
        giving.but(behind=_pause_sign(112, 0.5)),
        between(giving, beckoning, 0.6),
        beckoning,
        *recovering(beckoning),
    ]


def dodge() -> list[Pose]:
    """She dives into a windmill. Nine drawings travel, and five bring her to her feet."""
    diving = key(
        (-10, -58),
        (88, 10, 24),
        (palm(52, 8), bent(30, 20, "open")),
        (leg(-92, -26, 80, 1), leg(-76, -76, 130)),
        "grit",
        (1.4, 1, 0.4),
    )
    on_her_back = key(
        (16, -50),
        (-112, 16, -58),
        (bent(20, -20, length=0.7), bent(-60, -110, "open")),
        (leg(108, -58, -40, 1, size=1.2), leg(-4, -140, -130, 1)),
        "joy",
        (0.4, 0.6, 0),
        head_shift=(0, -4),
    )
    scissored = on_her_back.near_foot(52, -112, angle=-80, size=1.3).far_foot(
        90, -24, angle=-20, size=0.9
    )
    on_her_chest = key(
        (-22, -62),
        (104, -20, 30),
        (palm(30, 8), bent(30, -10, "open")),
        (leg(-112, -50, 130, 1, size=1.2), leg(-44, -146, 220, 1)),
        "set",
        (1, 0.6, 0),
    )
    turn = (on_her_chest, scissored.but(mirrored=True), on_her_back, scissored)
    skid = speed_lines("M-170,-3 L-50,-2", "M-190,-34 L-120,-32", "M-160,-70 L-110,-68")

    def spinning(pose: Pose, heading: float) -> Pose:
        wake = amber(whirl((0, -66), 124, (heading + 170, heading), 0.7, 30))
        return pose.but(behind=(echo(pose, (-44, 0), MINT.base, 0.3), skid, *wake))

    milling = [spinning(*each) for each in zip(turn, (180, 100, 0, 280), strict=True)]
    return [
        diving.but(behind=after_images(diving, spread=0.6)),
        *milling,
        *milling,
        DROPPED.but(cue="step"),
        CROUCH.swayed(8, -4).but(trail=Trail(-1.2, -0.8, -0.6)),
        CROUCH,
        *recovering(CROUCH),
    ]


def dart() -> list[Pose]:
    lines = speed_lines("M-200,-128 L-70,-126", "M-230,-52 L-60,-52", "M-170,-36 L-20,-38")
    kicking = DARTING.near_foot(-112, -92, angle=165).far_foot(-104, -68, angle=145)
    flat = [
        pose.but(behind=(*after_images(pose, spread=spread), lines))
        for pose, spread in ((DARTING, 0.4), (kicking, 0.75), (DARTING, 0.8))
    ]
    braking = between(TUCKED.shifted(0, -22), OPENING, 0.4, trail=Trail(-1.3, -1, 0.4))
    return [*flat, *flat[1:], braking.but(behind=after_images(braking, spread=0.7)[:2])]
