"""A dancer's kicks."""

from tools.art.cast.malgosia.hero.keys import (
    LEAD,
    STANCE,
    arc,
    flash,
    hand,
    key,
    pan,
    recovering,
    ring,
    rush,
)
from tools.art.cast.malgosia.hero.moving import CROUCH, DROPPING, FLOATING, PLIE
from tools.art.cast.malgosia.hero.swats import crouched
from tools.art.cast.scott.story.keys import between, on
from tools.art.rig.pose import Pose, Trail

_RETIRE = key(
    (6, -102),
    (-2, -14, -2),
    (pan(-44, -152, -118), hand(52, -150)),
    (on(0, 42), (14, -62)),
    "poised",
    (0.3, 0.3, 0.4),
)
"""On one toe, with the other drawn up to the knee."""


def side_kick() -> list[Pose]:
    """The leg unfolds to its full length, toe first."""
    contact = key(
        (28, -96),
        (-30, -14, -8),
        (pan(-54, -126, -150), hand(26, -184)),
        (on(6, 34), (126, -104)),
        "shout",
        (0.8, 1, 0.2),
        aim=-100,
    )
    contact = contact.but(far_leg=contact.far_leg.but(size=1.2))
    held = contact.far_foot(124, -112, size=1.1).but(lean=-33, trail=Trail(0.3, 0.8, 0.5, 0.4))
    unfolding = between(_RETIRE, contact, 0.5).far_foot(62, -78)
    return [
        PLIE,
        _RETIRE,
        _RETIRE,
        unfolding,
        contact.but(strike="far_leg", behind=arc((28, -96), (148, -104), -55, 44)),
        held.but(strike="far_leg", behind=arc((28, -96), (146, -114), -30, 22)),
        held,
        unfolding,
        _RETIRE,
        *recovering(_RETIRE),
    ]


def roundhouse() -> list[Pose]:
    """A whipped pirouette, which clears both sides."""
    contact = key(
        (14, -103),
        (-20, -8, -4),
        (pan(-50, -138, -172, 0.7), hand(24, -196)),
        (on(-4, 44), (116, -120)),
        "shout",
        (1, 1, 1),
        aim=-100,
        strike="far_leg",
    )
    centre = (0, -120)
    turning = _RETIRE.but(trail=Trail(1, 1, 1))
    return [
        PLIE,
        turning.but(mirrored=True, behind=ring(centre, 80, (360, 220))),
        turning.but(behind=ring(centre, 100, (230, 60))),
        contact.but(behind=ring(centre, 142, (190, 0))),
        contact.but(mirrored=True, expression="poised", behind=ring(centre, 142, (370, 180))),
        contact.but(behind=ring(centre, 142, (190, 0))),
        turning.but(mirrored=True, behind=ring(centre, 80, (360, 220))),
        _RETIRE,
        _RETIRE,
        *recovering(_RETIRE),
    ]


def sweep() -> list[Pose]:
    """The squatting kick of a folk dance, a boot at a time."""
    contact = key(
        (24, -25),
        (-34, 10, -4),
        (pan(-48, -52, -168, 0.8), hand(52, -72, "open")),
        (on(12, 30, length=0.62), (120, -24)),
        "joy",
        (0.8, 0.6, -0.3),
        head_shift=(0, 6),
        aim=-25,
    )
    other = contact.but(near_leg=contact.far_leg.but(socket=8), far_leg=contact.near_leg)
    other = other.swayed(0, 1).but(trail=Trail(0.4, 0.6, 0.2, 0.5))
    squatting = between(CROUCH, contact, 0.5).but(far_leg=LEAD.but(length=0.7), head_shift=(2, 6))
    squatting = squatting.swayed(0, 4).but(lean=18, bend=24)
    return [
        crouched(),
        squatting,
        contact.but(strike="far_leg", behind=rush((30, -24), (140, -24), 40)),
        other.but(strike="near_leg", behind=rush((50, -24), (140, -24), 32)),
        squatting,
        squatting,
        crouched(),
    ]


def stamp() -> list[Pose]:
    """The heel stamp that ends a mazurka, with one arm flung up."""
    raised = key(
        (2, -100),
        (-10, -18, 16),
        (pan(-50, -150, -140), hand(40, -120)),
        (on(-20, 38), (48, -88)),
        "cross",
        (-0.2, -0.3, -0.3),
    )
    contact = key(
        (14, -76),
        (8, -26, 18),
        (pan(-36, -108, -202, 0.7), hand(72, -146, "open")),
        (on(-46, 36, length=0.95), on(60, -10, length=1).but(size=1.3)),
        "shout",
        (0.6, 0.9, 1.5),
    )
    grinding = contact.swayed(1, 3).but(expression="grit", trail=Trail(0.3, 0.5, 0.7, 0.4))
    return [
        between(STANCE, raised, 0.6),
        raised,
        raised,
        contact.but(
            strike="far_leg", behind=(*rush((66, -130), (66, -4), 46), flash((68, -14), 46, 0, 0.5))
        ),
        grinding.but(strike="far_leg", behind=(flash((68, -10), 36, 18, 0.45),)),
        grinding,
        *recovering(grinding),
    ]


def flying_kick() -> list[Pose]:
    """A leap in the splits."""
    contact = key(
        (4, -46),
        (4, -28, -4),
        (pan(-48, -112, -140), hand(60, -112)),
        ((-84, -50), (104, -40)),
        "grit",
        (1.1, 1, 0.4),
        aim=-50,
    )
    soaring = [
        contact.but(
            strike="far_leg",
            trail=Trail(1.1, 1, 0.4, step / 3),
            behind=rush((-20 + 14 * step, -46), (128, -40), 50 - 5 * step),
        )
        for step in range(3)
    ]
    return [FLOATING, between(FLOATING, contact, 0.55), *soaring, DROPPING]
