"""Ada's blows straight down: a stamp on the ground, and an axe kick from the air."""

from tools.art.cast.ada.keys import amber, recovering
from tools.art.cast.ada.moving import OPENING
from tools.art.cast.ada.stance import GUARD
from tools.art.cast.scott.story.keys import bent, between, key, leg, rear
from tools.art.cast.scott.story.wakes import arc, dart
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.smears import speed_lines

AXE_RAISED = key(
    (6, -80),
    (-34, 10, -14),
    (bent(165, 200, "open"), bent(-130, -160, "open")),
    (leg(-20, -14, 70), leg(50, -170, -130, 1, size=1.25)),
    "grit",
    (-0.8, -0.5, -0.8),
)


def stamp() -> list[Pose]:
    """A hop with her knee at her chest, and the step comes down on the beat."""
    hitched = key(
        (2, -106),
        (-8, 20, 16),
        (bent(190, 250), bent(-5, -50)),
        (leg(-22, -26, 62), leg(48, -92, -14, size=1.15)),
        "grit",
        (-0.3, -0.2, -1.1),
    )
    contact = key(
        (16, -73),
        (10, 16, 20),
        (bent(200, 150), bent(15, -35)),
        (rear(58, 0.97), leg(68, -14, -4, 1, size=1.4)),
        "shout",
        (0.4, 0.5, 1.5),
    )
    splash = speed_lines("M108,-10 L130,-30", "M112,-3 L140,-8", "M48,-6 L26,-22", width=3)
    sunk = contact.swayed(0, 5).far_foot(68, -12, angle=0, size=1.2).but(trail=Trail(0, 0, -1.2))
    return [
        between(GUARD, hitched, 0.55),
        hitched,
        hitched.shifted(2, -5).but(trail=Trail(0, 0, 0.4)),
        contact.but(strike="far_leg", behind=(*amber(dart((80, -150), (80, -24), 52)), splash)),
        sunk.but(strike="far_leg"),
        between(sunk, GUARD, 0.2, expression="set"),
        *recovering(sunk),
    ]


def heel_drop() -> list[Pose]:
    contact = key(
        (6, -68),
        (-8, 26, 22),
        (bent(205, 235, "open"), bent(-5, -30, "open")),
        (leg(-46, -46, 110), leg(88, -18, -44, 1, size=1.45)),
        "shout",
        (0.5, 0.8, 1.6),
    )
    through = contact.far_foot(62, 2, angle=-10, size=1.25).but(lean=8, trail=Trail(0.8, 0.5, 0.8))
    pivot = (6, -68)
    return [
        between(OPENING, AXE_RAISED, 0.6).far_foot(80, -124, angle=-80),
        AXE_RAISED,
        contact.but(strike="far_leg", behind=amber(arc(pivot, 124, (-85, 36), 56))),
        through.but(strike="far_leg", behind=amber(arc(pivot, 108, (-10, 50), 26, 0.5))),
        between(through, OPENING, 0.5),
        OPENING,
    ]
