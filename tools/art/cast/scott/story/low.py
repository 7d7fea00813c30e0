"""Attacks from the crouch, which never rise above it."""

from tools.art.cast.scott.story.keys import bent, between, fist, key, lead, leg, on, rear, with_arms
from tools.art.cast.scott.story.moving import CROUCH
from tools.art.cast.scott.story.wakes import dart, whirl
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail


def _crouching(start: Pose) -> list[Pose]:
    return [
        between(start, CROUCH, 0.5, expression="grit", trail=Trail(-0.4, 0.4, -0.3)),
        between(start, CROUCH, 0.85, trail=Trail(-0.3, -0.3, -0.3)),
        CROUCH.swayed(-1, 2).but(trail=Trail(0.2, -0.1, -0.5)),
    ]


def low_punch() -> list[Pose]:
    loaded = with_arms(CROUCH.swayed(-4, 1), bent(185, 60, size=1.15), bent(35, -20))
    loaded = loaded.but(expression="grit", trail=Trail(-0.3, -0.2, -0.3))
    contact = key(
        (-13, -31),
        (38, 10, -2),
        (fist(87, -76, size=1.42, shoulder=(8, 2)), bent(190, 100, "back")),
        (rear(66, 0.66), lead(0, 0.84)),
        "shout",
        (1, 1, -0.4),
        "profile",
        head_view="quarter",
        order=CHIN_OVER_ARM,
        aim=-165,
        head_shift=(-5, 8),
        head_size=0.97,
    )
    held = (
        contact.swayed(1, 1)
        .near_hand(*contact.near_arm.at, size=1.28)
        .but(trail=Trail(0.4, 0.9, -0.4))
    )
    flying = with_arms(
        between(loaded, contact, 0.6), fist(46, -60, size=1.25, length=0.8), bent(120, 20)
    )
    return [
        between(CROUCH, loaded, 0.6),
        loaded,
        flying.but(behind=dart((-30, -52), (58, -62), 24, 0.6)),
        contact.but(strike="near_arm", behind=dart((20, -66), (100, -78), 40)),
        held.but(strike="near_arm", behind=dart((52, -72), (98, -78), 30, 0.45)),
        between(held, flying, 0.35),
        *_crouching(flying),
    ]


def sweep() -> list[Pose]:
    """He turns once on a folded leg, with a hand on the ground and the other leg out."""
    folded = on(-6, 40, 0.8, 0.66)
    winding = key(
        (-12, -32),
        (50, 26, 10),
        (fist(44, -14, "open"), bent(190, 130)),
        (rear(62, 0.7), leg(22, -16, 10, 0.8)),
        "grit",
        (0.4, 0.5, -0.3),
        "profile",
        aim=-150,
        head_shift=(3, 7),
    )
    away = key(
        (-6, -30),
        (44, 22, 8),
        (fist(48, -14, "open"), bent(185, 150)),
        (folded, leg(-70, -27, 60, 0.8)),
        "grit",
        (0.8, 1, -0.3),
        "back",
        aim=-160,
        head_shift=(3, 7),
    )
    leg_behind = key(
        (10, -28),
        (-44, 6, -6),
        (fist(-48, -12, "open"), bent(0, -40)),
        (on(-12, 0, -0.7, 0.58), leg(92, -18, -30, 0.9)),
        "grit",
        (0.8, 1, -0.3),
        "profile",
        mirrored=True,
        aim=-40,
        head_shift=(0, 8),
        head_size=0.97,
    )
    passing = key(
        (8, -28),
        (-42, 10, -4),
        (fist(-50, -12, "open"), bent(10, -50)),
        (on(-14, 0, -0.7, 0.58), leg(52, -17, -20, 0.55, size=1.3, facing=0.7)),
        "grit",
        (0.8, 1, -0.3),
        "front",
        head_view="quarter",
        aim=-60,
        head_shift=(0, 8),
        head_size=0.97,
    )
    contact = key(
        (18, -27),
        (-48, 14, -2),
        (fist(-48, -12, "open"), bent(-5, -50)),
        (on(-8, 0, -0.7, 0.6), leg(102, -19, -22, 0.92, size=1.2)),
        "shout",
        (1, 1, -0.3),
        aim=-60,
        head_shift=(0, 8),
        head_size=0.97,
    )
    through = contact.far_foot(103, -21, angle=-8, size=1.08).but(
        lean=-51, trail=Trail(0.5, 0.9, -0.3)
    )
    gathering = key(
        (-6, -24),
        (4, 60, 8),
        (bent(110, 40), bent(45, -25)),
        (on(-26, 0, -0.7, 0.58), leg(62, -14, -14, 0.86)),
        "grit",
        (-0.4, 0.3, -0.6),
        aim=-40,
        head_shift=(7, 16),
        head_size=0.97,
        squash=0.95,
    )
    ring = (8, -26)
    return [
        between(CROUCH, winding, 0.5),
        winding,
        away.but(behind=whirl(ring, 96, (340, 215), 0.5)),
        leg_behind.but(behind=whirl(ring, 122, (300, 175), 0.7)),
        passing.but(behind=whirl(ring, 122, (220, 70), height=22)),
        contact.but(strike="far_leg", behind=whirl(ring, 126, (170, -4), height=24)),
        through.but(strike="far_leg", behind=whirl(ring, 126, (90, -30), 0.6, 22)),
        through.far_foot(98, -17, size=1).but(
            expression="grit", behind=whirl(ring, 122, (10, -70), 0.3)
        ),
        between(through, gathering, 0.4),
        gathering,
        *_crouching(gathering),
    ]
