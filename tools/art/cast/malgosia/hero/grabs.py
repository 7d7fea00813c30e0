"""With a collar in her far fist, which carries the `hold` mark until she lets go."""

from tools.art.cast.malgosia.hero.keys import (
    LEAD,
    REAR,
    STANCE,
    arc,
    hand,
    key,
    pan,
    reaching,
    recovering,
    rush,
    swung,
)
from tools.art.cast.malgosia.hero.swats import LUNGING, shouldering
from tools.art.cast.scott.story.keys import between, gripping, on
from tools.art.rig.cycles import phases, wave
from tools.art.rig.pose import Pose, Trail

HOLD_TICKS = 32

_COLLAR = hand(52, -121, "grip", size=1.15)
_HOLDING = key(
    (0, -87),
    (4, -10, 5),
    (pan(-42, -146, -128), _COLLAR),
    (REAR, LEAD),
    "cross",
    (0, 0, 0),
    aim=-95,
)


def hold() -> list[Pose]:
    poses = (
        reaching(
            _HOLDING.swayed(0, wave(phase)), pan(-42, -146, -128 + 8 * wave(phase, 0.2)), _COLLAR
        ).but(trail=Trail(phase=phase))
        for phase in phases(4)
    )
    return gripping(*poses)


def knee() -> list[Pose]:
    """She has a pan, so she does not need the knee."""
    raised = reaching(_HOLDING.swayed(-5, -3).but(lean=-8), pan(-38, -174, -168, 0.5), _COLLAR)
    contact = key(
        (0, -82),
        (-2, 10, 8),
        (pan(26, -140, -22, 0.5, 1.15), _COLLAR.but(at=(52, -116))),
        (on(-46, 26, length=0.9), LEAD),
        "shout",
        (0.8, 0.6, 0.6),
        aim=-90,
    )
    rebound = reaching(contact, pan(22, -156, -48, 0.6)).but(expression="wink", trail=Trail(0.2))
    return gripping(
        raised,
        raised,
        swung(contact, 90, strike="near_arm"),
        rebound,
        between(rebound, _HOLDING, 0.7),
    )


def throw() -> list[Pose]:
    """A serve: she tosses him up, and sends him off with the pan."""
    dipping = reaching(_HOLDING.swayed(-6, 18), pan(-50, -92, -176), _COLLAR.but(at=(48, -106)))
    tossing = key(
        (-8, -90),
        (-14, -20, -14),
        (pan(-62, -124, -170), _COLLAR.but(at=(42, -160))),
        (on(-46, 8, length=0.9), (24, -42)),
        "grit",
        (-0.3, -0.3, 0.2),
        aim=-100,
    )
    release = key(
        (14, -82),
        (16, -12, -2),
        (pan(60, -116, -12, 0.8, 1.25), hand(76, -150, "open")),
        LUNGING,
        "shout",
        (1, 1, 0.3),
        aim=-60,
    )
    watching = reaching(release, pan(58, -150, -55, 0.7), hand(-34, -112))
    watching = watching.but(lean=8, expression="wink", trail=Trail(0.3, 0.6, 0.5, 0.5))
    return [
        *gripping(
            dipping,
            between(dipping, tossing, 0.6),
            tossing,
            tossing,
            release.but(strike="near_arm", behind=rush((-40, -108), (132, -126), 70)),
        ),
        swung(watching, -50),
        swung(watching, -50),
        *shouldering(),
    ]


def back_throw() -> list[Pose]:
    """She leads him overhead like a dancing partner, and ends facing the other way."""
    curtsy = key(
        (-2, -62),
        (16, -8, 4),
        (pan(-48, -84, -170), _COLLAR.but(at=(52, -102))),
        (on(-46, 40, length=0.85), LEAD),
        "poised",
        (0, 0, 0.6),
        aim=-90,
    )
    lifting = key(
        (2, -103),
        (-8, -24, -22),
        (pan(-58, -126, -185), _COLLAR.but(at=(22, -196))),
        ((-30, -52), on(4, 44)),
        "grit",
        (0.2, 0.8, 0.6),
        aim=-110,
    )
    turned = reaching(lifting.but(lean=6), None, _COLLAR.but(at=(48, -186))).but(mirrored=True)
    release = key(
        (14, -90),
        (48, -26, 6),
        (pan(-2, -142, -140), hand(104, -106, "open", size=1.2)),
        ((-68, -112), on(20)),
        "shout",
        (1, 1, 0.6),
        mirrored=True,
        aim=-40,
    )
    held = release.swayed(0, 3).far_hand(98, -88).but(expression="poised", trail=Trail(0.3, 0.4))
    return [
        *gripping(
            curtsy,
            curtsy,
            between(curtsy, lifting, 0.55),
            lifting,
            turned.but(behind=arc((0, -116), (-52, -200), -70, 26)),
            release.but(strike="far_arm", behind=arc((-10, -100), (-120, -110), -95, 38)),
        ),
        held,
        held,
        *recovering(held, STANCE.but(mirrored=True)),
    ]
