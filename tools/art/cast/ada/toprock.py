"""The quick blows that Ada strings together on her feet."""

from tools.art.cast.ada.keys import amber, recovering
from tools.art.cast.ada.stance import GUARD
from tools.art.cast.scott.story.keys import bent, between, fist, key, lead, leg, on, rear, with_arms
from tools.art.cast.scott.story.wakes import arc, dart, whirl
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail


def jab() -> list[Pose]:
    """A flicked backfist, with the other arm thrown out for balance."""
    coiled = with_arms(GUARD.swayed(2, 3), bent(150, 60), bent(15, -80)).but(lean=14)
    contact = key(
        (10, -84),
        (14, -10, -4),
        (bent(175, 200, "open"), fist(102, -134, "back", size=1.5)),
        (rear(48, 0.92), lead()),
        "shout",
        (1.1, 0.8, 0),
    )
    held = with_arms(contact, bent(170, 185, "open"), fist(99, -130, "back", size=1.25))
    return [
        coiled,
        contact.but(strike="far_arm", behind=amber(arc((44, -128), 68, (-95, -2), 28))),
        held.but(strike="far_arm", trail=Trail(0.2, 0.6, 0.4)),
        *recovering(held),
    ]


def cross() -> list[Pose]:
    """She spins right round into the heel of her palm."""
    turning = key(
        (2, -82),
        (4, 6, 0),
        (bent(20, -30), bent(160, 110)),
        (on(-26, 40), lead(20)),
        "grit",
        (-1, -0.8, 0.4),
        "back",
    )
    contact = key(
        (18, -76),
        (22, 0, 0),
        (fist(106, -118, "open", size=1.55, wrist=-55, shoulder=(24, 2)), bent(170, 150)),
        (rear(56, 0.95), lead()),
        "shout",
        (1.3, 1, 0),
        order=CHIN_OVER_ARM,
    )
    ring = (14, -116)
    return [
        turning.but(behind=amber(whirl(ring, 76, (360, 200), 0.55))),
        contact.but(strike="near_arm", behind=amber(whirl(ring, 104, (210, 4), height=40))),
        contact.swayed(-1, 2).but(strike="near_arm", trail=Trail(0.2, 0.7, 0.5)),
        between(contact, GUARD, 0.2),
        *recovering(contact),
    ]


def side_kick() -> list[Pose]:
    """A toprock kick: she rocks back and shoots her heel out, with her arms flung wide."""
    chambered = key(
        (-6, -90),
        (0, 24, 6),
        (bent(70, -20), bent(80, 170)),
        (on(-20, 20), leg(26, -56, 40)),
        "set",
        (-0.4, 0, -0.6),
    )
    contact = key(
        (20, -88),
        (-30, 18, -2),
        (bent(175, 215, "open"), bent(-30, -70, "point")),
        (on(-14, 26, length=0.97), leg(120, -104, -74, 1, size=1.3)),
        "shout",
        (-1.1, -0.8, 0.3),
    )
    held = contact.far_foot(116, -101, size=1.15).but(trail=Trail(0.4, -0.3, 0.5))
    return [
        between(GUARD, chambered, 0.6),
        chambered,
        contact.but(strike="far_leg", behind=amber(dart((30, -96), (132, -110), 44))),
        held.but(strike="far_leg"),
        between(held, chambered, 0.55),
        *recovering(chambered),
    ]
