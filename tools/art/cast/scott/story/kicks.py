"""The standing kicks."""

from tools.art.cast.scott.stance import GUARD
from tools.art.cast.scott.story.keys import bent, between, key, lead, leg, on, rear, settling
from tools.art.cast.scott.story.wakes import dart, whirl
from tools.art.rig.pose import Layer, Pose, Trail

LEG_OVER_BODY: tuple[Layer, ...] = (
    "far_arm",
    "far_leg",
    "torso",
    "over_torso",
    "head",
    "near_arm",
    "near_leg",
)


def roundhouse() -> list[Pose]:
    """A full turn away from the viewer, in the air, which whips the near leg round."""
    winding = key(
        (4, -70),
        (16, 18, 6),
        (bent(40, -30), bent(150, 70)),
        (rear(44), lead()),
        "grit",
        (0.4, 0.6, 0.4),
        "profile",
    )
    away = key(
        (8, -90),
        (4, 6, 0),
        (bent(50, -40, length=0.8), bent(150, 190)),
        (leg(-8, -34, 50, facing=0.6), lead(36)),
        "grit",
        (0.8, 1, -0.4),
        "back",
    )
    round_again = key(
        (-10, -102),
        (6, 6, 0),
        (bent(30, -30), bent(140, 200)),
        (leg(34, -62, 30), leg(-10, -26, 54, facing=0.6)),
        "grit",
        (0.8, 1, -0.4),
        "back",
        mirrored=True,
    )
    spotting = key(
        (-12, -104),
        (14, 4, 0),
        (bent(160, 90), bent(40, -50)),
        (leg(18, -70, 50, 0.85), leg(-8, -26, 50)),
        "grit",
        (0.6, 1, 0),
        mirrored=True,
        looks_back=True,
    )
    whipping = key(
        (16, -98),
        (-20, 12, 2),
        (bent(160, 100), bent(20, -60)),
        (leg(44, -96, 10, 0.7, size=1.3, facing=0.7), on(10, 28, 0.6)),
        "shout",
        (0.8, 1, 0.2),
        "front",
        head_view="quarter",
        order=LEG_OVER_BODY,
    )
    contact = key(
        (20, -96),
        (-40, 22, -4),
        (bent(125, 150), bent(-30, -100)),
        (leg(100, -118, -14, 0.9, size=1.25, socket=8), on(12, 8, -0.7)),
        "shout",
        (1, 1, 0),
        aim=-130,
    )
    through = key(
        (20, -96),
        (-36, 18, 0),
        (bent(110, 140), bent(-150, -110)),
        (leg(100, -116, -4, 0.9, size=1.1), on(12, 8, -0.7)),
        "shout",
        (0.6, 1, 0.3),
        "back",
        head_view="profile",
    )
    folding = key(
        (14, -95),
        (-22, 22, 4),
        (bent(100, 10), bent(20, -70)),
        (leg(44, -78, 46), on(10, 0, 0.6)),
        "grit",
        (-0.3, 0.7, 0.4),
        "profile",
    )
    hopping = key(
        (2, -98),
        (0, 16, 6),
        (bent(105, -5), bent(35, -50)),
        (leg(-22, -38, 52), leg(24, -24, 30)),
        "grit",
        (-0.5, 0.1, 0.7),
    )
    touching = GUARD.swayed(-3, 9).but(bend=24, expression="grit", trail=Trail(-0.2, -0.3, -0.6))
    ring = (10, -116)
    return [
        winding,
        away.but(behind=whirl((6, -100), 70, (380, 260), 0.5)),
        round_again.but(behind=whirl((6, -92), 84, (330, 190), 0.6)),
        spotting.but(in_front=whirl((8, -94), 92, (230, 120), 0.6)),
        whipping.but(behind=whirl((10, -106), 112, (200, 55))),
        contact.but(strike="near_leg", behind=whirl(ring, 124, (190, -4))),
        through.but(strike="near_leg", behind=whirl(ring, 124, (110, -30), 0.6)),
        between(through, folding, 0.3, behind=whirl(ring, 120, (20, -70), 0.35)),
        folding,
        between(folding, hopping, 0.5),
        hopping,
        touching.but(cue="step"),
        *settling(touching),
    ]


def side_kick() -> list[Pose]:
    dipping = key(
        (2, -70),
        (14, 22, 4),
        (bent(105, 0), bent(50, -35)),
        (rear(30), lead()),
        "grit",
        (0, -0.1, 0.6),
    )
    skipping = key(
        (10, -98),
        (-4, 20, 4),
        (bent(110, -10), bent(30, -60)),
        (leg(-14, -26, 38), leg(38, -42, 32)),
        "grit",
        (0.4, 0.3, -0.7),
    )
    chambered = key(
        (12, -90),
        (-24, 32, 6),
        (bent(95, -20, length=0.9), bent(10, -75)),
        (on(8, 0, 0.6), leg(40, -80, -20, 0.92)),
        "grit",
        (0.3, 0.4, 0.4),
    )
    contact = key(
        (30, -86),
        (-52, 24, -6),
        (bent(140, 20), bent(-8, -14)),
        (on(12, 0, -0.7), leg(123, -86, -96, size=1.35)),
        "shout",
        (1, 1, 0),
        aim=-70,
    )
    held = contact.swayed(1, 1).far_foot(124, -87, size=1.2).but(lean=-55, trail=Trail(0.5, 0.9))
    hopping = key(
        (0, -98),
        (-4, 18, 4),
        (bent(105, -10), bent(30, -55)),
        (leg(-26, -25, 30), leg(36, -48, 24)),
        "grit",
        (-0.4, -0.2, 0.5),
    )
    touching = GUARD.swayed(-3, 8).but(bend=24, trail=Trail(-0.1, -0.3, -0.6))
    return [
        dipping,
        skipping,
        chambered,
        chambered.swayed(-2, 1).far_foot(32, -84, angle=-48).but(lean=-30),
        between(chambered, contact, 0.55, behind=dart((20, -84), (96, -92), 30, 0.6)),
        contact.but(strike="far_leg", behind=dart((30, -88), (138, -95), 56)),
        held.but(strike="far_leg", behind=dart((70, -92), (136, -95), 44, 0.45)),
        between(held, chambered, 0.25, expression="grit"),
        between(held, chambered, 0.8, trail=Trail(-0.4, 0.4)),
        hopping,
        touching.but(cue="step"),
        *settling(touching),
    ]
