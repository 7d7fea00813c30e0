"""Knocked off his feet, and the two ways back onto them."""

from tools.art.cast.scott.knocks import FLAT_OUT, FLYING, SLAMMED, coming_to_rest
from tools.art.cast.scott.story.keys import bent, fist, key, leg, on, settling, turned
from tools.art.cast.scott.story.moving import LANDED
from tools.art.cast.scott.story.wakes import arc
from tools.art.rig.pose import CLOTH_OVER_ARM, Pose, Trail, blend
from tools.art.rig.smears import speed_lines, sweat

_BALL_CENTRE = (0, -52)
# How far he has turned, and how far to lower him to touch the ground.
_ROLL = ((-110, 19), (-150, 8), (-190, -9), (-230, -22), (-270, -19), (-310, -5), (-345, -7))
CURLED_UP = slice(1, 1 + len(_ROLL))
"""The drawings of `roll` in which he is a ball."""


def fly() -> list[Pose]:
    struck = key(
        (-10, -84),
        (-22, -26, -34),
        (bent(120, 70, "open"), bent(-10, -40, "open")),
        (leg(-18, -27, 52), leg(44, -32, 10)),
        "hurt",
        (-1, -1, -0.3),
        order=CLOTH_OVER_ARM,
        head_size=1.12,
    )
    sailing = FLYING.shifted(0, 30)
    flat = key(
        (-10, -34),
        (-88, 4, -84),
        (bent(-10, -50, "open"), bent(-70, -100, "open")),
        (leg(66, -56, -30), leg(52, -88, -56)),
        "hurt",
        (-0.8, -0.9, 1),
    )
    rush = speed_lines("M-96,-126 L-98,-82", "M-70,-140 L-71,-104", "M4,-140 L4,-94")
    return [
        struck.but(in_front=(sweat((-40, -154), 50, (-175, -145, -112)),)),
        blend(struck, sailing, 0.5).but(
            in_front=(sweat((-60, -132), 58, (-178, -146, -112), 0.8),)
        ),
        blend(struck, sailing, 0.85),
        sailing,
        blend(sailing, flat, 0.3).near_hand(-50, -18),
        blend(sailing, flat, 0.7).near_hand(-10, -26),
        flat.but(behind=(rush,)),
    ]


def crash() -> list[Pose]:
    bouncing = blend(SLAMMED, FLAT_OUT, 0.25).shifted(0, -14).but(bend=-14, head_tilt=-84, squash=1)
    return [SLAMMED.but(cue="land"), blend(SLAMMED, bouncing, 0.7), bouncing, *coming_to_rest()]


def rise() -> list[Pose]:
    """A kip-up: knees to the chin, a kick at the sky, and an arch onto his feet."""
    waking = (
        FLAT_OUT.near_foot(58, -34, angle=-30)
        .far_foot(36, -40)
        .but(expression="grit", head_tilt=-48)
    )
    pushing = fist(-84, -12, "open", elbow=1, length=0.85), bent(-100, -190, length=0.85)
    bracing = fist(0, -12, "relaxed", shoulder=(8, 0)), bent(-20, -60)
    coiled = key(
        (-22, -64),
        (-122, 44, -66),
        bracing,
        (leg(-44, -104, -150), leg(-30, -112, -140)),
        "grit",
        (0.3, -0.6, 0.4),
        head_shift=(0, -4),
    )
    kicking = key(
        (-14, -74),
        (-132, -6, -92),
        pushing,
        (leg(34, -144, -40), leg(48, -134, -30)),
        "shout",
        (0.4, -0.5, -0.6),
    )
    arched = key(
        (-6, -84),
        (-82, -40, -72),
        (bent(150, 170, "open"), bent(-130, -160)),
        (leg(40, -38, 40), leg(60, -56, 20)),
        "shout",
        (0.8, 0.6, -0.8),
    )
    arriving = key(
        (-8, -62),
        (-26, -10, -14),
        (bent(60, 0), bent(-10, -50)),
        (leg(-20, -22, 34, 0.8), on(38)),
        "grit",
        (1, 0.9, 0),
    )
    return [
        waking,
        blend(waking, coiled, 0.55),
        coiled,
        coiled.near_foot(-50, -94).far_foot(-38, -102),
        kicking.but(behind=arc((-10, -76), 92, (-125, -55), 24, 0.6)),
        arched.but(behind=arc((-6, -72), 92, (-70, 10), 26, 0.6)),
        arriving,
        LANDED.but(cue="step", trail=Trail(-0.7, -0.6, -0.6)),
        *settling(LANDED),
    ]


def curled(degrees: float, sink: float) -> Pose:
    """In a ball, turned clockwise and lowered by `sink` to touch the ground."""
    ball = key(
        (-18, -34),
        (34, 64, 56),
        (bent(80, 0, length=0.8), bent(70, -10, length=0.8)),
        (leg(4, -20, 40, 0.8), leg(14, -24, 30, 0.8)),
        "grit",
        (-0.8, -0.5, 0),
        head_shift=(0, 6),
    )
    return turned(ball, degrees, _BALL_CENTRE).shifted(0, sink)


def roll() -> list[Pose]:
    turning = [
        curled(degrees, sink).but(
            behind=arc((0, sink - 54), 66, (degrees + 150, degrees + 20), 14, 0.5)
        )
        for degrees, sink in _ROLL
    ]
    rocking = blend(SLAMMED.but(squash=1), turning[0], 0.5).but(expression="grit")
    return [rocking, *turning, LANDED.swayed(-6, 12).but(lean=36, cue="step"), *settling(LANDED)]
