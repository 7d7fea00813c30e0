"""Ada's blows with her weight on her hands."""

from tools.art.cast.ada.keys import amber, palm, recovering
from tools.art.cast.ada.moving import CROUCH
from tools.art.cast.scott.story.keys import bent, between, fist, key, lead, leg, on, rear, with_arms
from tools.art.cast.scott.story.wakes import arc, dart, whirl
from tools.art.rig.pose import Pose, Trail

DROPPED = key(
    (2, -48),
    (-52, 16, -14),
    (palm(-46), bent(-10, -60)),
    (on(-4, 24, length=0.85), on(44, -10)),
    "set",
    (-0.6, -0.4, 1),
)
"""Leaning back on one hand: the way into and out of every handstand."""
_FOLDED = key(
    (12, -76),
    (-92, 26, -44),
    (palm(-30), bent(-70, -130)),
    (leg(50, -56, 10, 0.9), leg(52, -100, -30, 0.9)),
    "grit",
    (-0.5, -0.3, -0.4),
)
FROZEN = key(
    (14, -102),
    (-116, 10, -62),
    (palm(-22), bent(-95, -170, "open")),
    (leg(100, -116, -30), leg(30, -164, -60)),
    "joy",
    (0, 0, 0),
)


def uppercut() -> list[Pose]:
    """She springs onto one hand and scissors her legs at the sky."""
    contact = key(
        (16, -104),
        (-120, -8, -66),
        (palm(-20), bent(-150, -175, "open")),
        (leg(-26, -186, -150, 1), leg(90, -160, -64, 1, size=1.3)),
        "shout",
        (0.6, 0.6, -0.8),
    )
    higher = contact.far_foot(74, -176, angle=-84, size=1.15).near_foot(-42, -176, angle=-170)
    pivot = (12, -104)
    return [
        DROPPED,
        _FOLDED.far_foot(96, -70, angle=0).but(behind=amber(arc(pivot, 96, (80, 25), 22, 0.5))),
        contact.but(strike="far_leg", behind=amber(arc(pivot, 106, (70, -42), 46))),
        higher.but(strike="far_leg", behind=amber(arc(pivot, 106, (5, -60), 24, 0.5))),
        FROZEN,
        _FOLDED,
        DROPPED,
        *recovering(DROPPED),
    ]


def roundhouse() -> list[Pose]:
    """A flare: both legs swing round her planted hand and arrive together."""
    legs_behind = _FOLDED.near_foot(88, -60, angle=0).far_foot(84, -112).but(mirrored=True)
    contact = key(
        (38, -94),
        (-96, -6, -36),
        (palm(-8), bent(-110, -150, "open")),
        (leg(120, -92, -62, 1, size=1.3), leg(122, -130, -80, 1, size=1.3)),
        "shout",
        (-1, -0.8, 0.4),
    )
    through = contact.near_foot(116, -100, size=1.1).far_foot(110, -144, size=1.1)
    ring = (14, -106)
    return [
        DROPPED,
        legs_behind.but(behind=amber(whirl((0, -92), 104, (350, 185), 0.55))),
        _FOLDED.but(behind=amber(whirl((0, -86), 104, (230, 70), 0.65))),
        contact.but(strike="far_leg", behind=amber(whirl(ring, 130, (190, 2), height=60))),
        through.but(strike="far_leg", behind=amber(whirl(ring, 126, (80, 0), 0.45))),
        between(through, _FOLDED, 0.5),
        _FOLDED,
        DROPPED,
        *recovering(DROPPED),
    ]


def low_punch() -> list[Pose]:
    coiled = with_arms(CROUCH, palm(14, 8), fist(40, -56, length=0.8))
    contact = key(
        (-8, -38),
        (60, 2, -4),
        (palm(22, 8), fist(102, -72, size=1.5)),
        (leg(-84, -24, 70), lead(0, 0.84)),
        "shout",
        (1.2, 0.8, -0.3),
        head_shift=(2, 6),
    )
    return [
        coiled,
        contact.but(strike="far_arm", behind=amber(dart((30, -62), (110, -72), 34))),
        contact.far_hand(84, -70, size=1.25).but(strike="far_arm", trail=Trail(0.2, 0.5, 0)),
        between(contact, CROUCH, 0.5),
        CROUCH,
    ]


def sweep() -> list[Pose]:
    """One leg goes right round her, like the handle of a coffee grinder."""
    out = key(
        (12, -28),
        (-52, 20, -16),
        (palm(-44), bent(-15, -50, "open")),
        (on(22, 30, length=0.75), leg(106, -18, -50, 1, size=1.25)),
        "shout",
        (-1, -0.8, -0.2),
        head_shift=(0, 4),
    )
    passing = CROUCH.but(hip=(-12, -34), far_leg=leg(34, -16, -8, 0.7, size=1.2, facing=0.7))
    passing = passing.but(near_leg=rear(64, 0.7).but(at=(-30, -26)), expression="grit")
    ring = (0, -34)

    def wake(start: float, end: float, pose: Pose) -> Pose:
        return pose.but(strike="far_leg", behind=amber(whirl(ring, 122, (start, end), height=26)))

    return [
        between(DROPPED, out, 0.6).but(hip=(4, -29), head_shift=(0, 5)).far_hand(14, -70),
        wake(170, 2, out),
        wake(360, 250, passing.but(mirrored=True)),
        wake(350, 180, out.but(mirrored=True)),
        passing.but(behind=amber(whirl(ring, 110, (180, 70), 0.45, 22))),
        between(passing, CROUCH, 0.6),
        CROUCH,
    ]
