"""Reaching up for a collar. Her far fist carries the `hold` mark until she lets go."""

from tools.art.cast.ada.keys import SETTLED, amber, recovering
from tools.art.cast.ada.moving import CROUCH
from tools.art.cast.scott.story.keys import (
    ArmKey,
    bent,
    between,
    fist,
    gripping,
    key,
    lead,
    leg,
    on,
    rear,
    with_arms,
)
from tools.art.cast.scott.story.wakes import arc, dart
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail

HOLD_TICKS = 28


def _grip(x: float, y: float) -> ArmKey:
    return fist(x, y, "grip", size=1.2)


def _both_hands(x: float, y: float) -> tuple[ArmKey, ArmKey]:
    return fist(x - 14, y + 12, "grip", shoulder=(12, 0)), _grip(x, y)


_COLLAR = _grip(72, -144)
_HOLDING = key(
    (-2, -86), (4, 4, -8), (bent(165, 30), _COLLAR), (rear(34, 0.92), lead()), "set", (0, 0, 0)
)


def hold() -> list[Pose]:
    bodies = (
        _HOLDING.swayed(0, 2 * wave(phase)).but(trail=Trail(0, 0, 0.6 * wave(phase, 0.25)))
        for phase in phases(4)
    )
    return gripping(*(with_arms(body, bent(165, 30), _COLLAR) for body in bodies))


def knee() -> list[Pose]:
    """She has to jump for it."""
    dipping = key(
        (-4, -74),
        (14, 8, -8),
        _both_hands(70, -140),
        (rear(44), lead()),
        "grit",
        (0, 0, 0.8),
        order=CHIN_OVER_ARM,
    )
    contact = key(
        (22, -106),
        (-14, 30, 10),
        _both_hands(70, -138),
        (leg(40, -68, 76, 1, socket=8), leg(6, -26, 64)),
        "shout",
        (0.8, 0.8, -1),
        order=CHIN_OVER_ARM,
    )
    return gripping(
        dipping,
        contact.but(strike="near_knee", behind=amber(arc((6, -106), 76, (115, 0), 34))),
        between(contact, _HOLDING, 0.3, trail=Trail(0, 0.4, 1)),
        between(contact, _HOLDING, 0.75),
        _HOLDING,
    )


def throw() -> list[Pose]:
    """She climbs up him, and kicks him away with both feet."""
    climbing = key(
        (2, -92),
        (-4, 16, -6),
        _both_hands(68, -144),
        (on(-16, 36), leg(56, -66, -40)),
        "grit",
        (0.3, 0, -0.6),
        order=CHIN_OVER_ARM,
    )
    coiled = key(
        (18, -98),
        (-30, 34, -6),
        _both_hands(62, -146),
        (leg(62, -84, -60), leg(66, -104, -70)),
        "grit",
        (-0.4, -0.3, 0.6),
        order=CHIN_OVER_ARM,
    )
    release = key(
        (20, -106),
        (-70, 6, -34),
        (bent(150, 175, "open"), fist(44, -150, "open")),
        (leg(112, -100, -70, 1, size=1.3), leg(112, -126, -80, 1, size=1.3)),
        "shout",
        (-1.2, -1, 0),
    )
    flipping = key(
        (-4, -70),
        (-10, 24, 0),
        (bent(170, 200, "open"), bent(-10, -40)),
        (leg(-14, -24, 40), leg(40, -36, 10)),
        "set",
        (0, 0.4, 1.3),
    )
    return [
        *gripping(
            between(_HOLDING, climbing, 0.6),
            climbing,
            coiled,
            coiled,
            release.but(strike="far_leg", behind=amber(dart((20, -112), (128, -116), 60))),
        ),
        between(release, flipping, 0.4),
        flipping,
        CROUCH,
        *recovering(CROUCH),
    ]


def back_throw() -> list[Pose]:
    """She bends over backward to pitch him behind her, and twists up facing that way."""

    def arching(hip: tuple[float, float], lean: float, x: float, y: float) -> Pose:
        legs = on(-26, 20), on(38, 24)
        spine = (lean, lean * 0.6, lean * 1.1)
        arms = bent(110 + lean * 0.2, 70, "open"), fist(x, y, "grip", size=1.3, length=1.2)
        return key(hip, spine, arms, legs, "shout", (-0.8, -0.6, 0))

    sinking = arching((0, -66), 12, 66, -128).but(expression="grit", far_leg=lead())
    release = arching((6, -84), -62, -84, -152)
    twisting = CROUCH.swayed(8, -10).far_hand(84, -70, hand="open").but(mirrored=True)
    return [
        *gripping(
            between(_HOLDING, sinking, 0.6),
            sinking,
            arching((8, -82), -8, 56, -164),
            arching((12, -88), -26, 34, -200),
            arching((12, -88), -48, -24, -196).but(
                behind=amber(arc((0, -104), 92, (-40, -120), 24, 0.55))
            ),
            release.but(strike="far_arm", behind=amber(arc((-6, -104), 104, (-50, -150), 36))),
        ),
        release.swayed(0, 8).but(trail=Trail(0.8, 0.4, 0.6)),
        twisting,
        recovering(CROUCH)[0].but(mirrored=True),
        SETTLED.but(mirrored=True),
    ]
