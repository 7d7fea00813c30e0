"""Her super, the Kitchen Sink: she beats the pan for dinner, and the whole kitchen comes."""

from tools.art.cast.malgosia.hero.keys import (
    LEAD,
    REAR,
    flash,
    hand,
    key,
    pan,
    reaching,
    recovering,
    rush,
    swung,
)
from tools.art.cast.malgosia.hero.pan import bowl_at
from tools.art.cast.scott.story.keys import between, on
from tools.art.rig.pose import Leg, Pair, Pose, Trail
from tools.art.rig.smears import speed_lines, sweat

CALLING = key(
    (2, -88),
    (-6, -28, -8),
    (pan(-58, -166, -108, 0.92, 1.5), hand(68, -140, "point")),
    (on(-50, 24, length=0.95), LEAD),
    "shout",
    (1.1, 1, 0.9),
)

_Legs = tuple[Leg | Pair, Leg | Pair]
_POLKA: tuple[_Legs, ...] = (
    (on(-14, 10), (58, -46)),
    (on(-14, 40), (26, -62)),
    ((-56, -72), on(14, 10)),
    ((-38, -56), on(14, 40)),
)
"""Down on one foot and up on its toe, then the same on the other."""


def summon() -> list[Pose]:
    """Baked as `super`. The loop has a beat, four drawings long, for each of its blows."""
    glint = flash(bowl_at(CALLING), 62, 0)
    loop = [
        *_beat(0, "shout"),
        *_beat(2, "joy"),
    ]
    return [
        CALLING.but(behind=(glint,)),
        loop[-2],
        *(
            pose.but(strike="near_arm", trail=pose.trail.but(phase=step / 4))
            for step, pose in enumerate(loop)
        ),
    ]


def _beat(step: int, expression: str) -> list[Pose]:
    down, up, next_legs = (_POLKA[(step + ahead) % len(_POLKA)] for ahead in range(3))

    def banging(legs: _Legs) -> Pose:
        arms = pan(40, -96, -24, 0.8, 1.3), hand(76, -146, "fist", size=1.4)
        return key((0, -82), (6, -14, 2), arms, legs, expression, (0.7, 0.6, 1))

    bang = banging(down)
    apart = key(
        (0, -100),
        (-8, -26, -12),
        (pan(-42, -172, -122, 0.8, 1.2), hand(48, -186, "fist")),
        up,
        "urging",
        (0.2, 0.3, -0.3),
    )
    rebound = reaching(
        between(bang, apart, 0.45), pan(40, -108, -34, 0.8, 1.25), hand(58, -178, "fist")
    )
    closing = between(apart, banging(next_legs), 0.4)
    closing = reaching(closing, pan(-24, -100, 140, 0.7, 1.2), hand(56, -180, "fist"))
    return [
        bang.but(behind=(flash(bowl_at(bang), 66, 0),)),
        rebound.but(behind=(flash(bowl_at(rebound), 50, 18),)),
        apart,
        swung(closing, -70),
    ]


def super_finish() -> list[Pose]:
    """She hauls the sink out of the sky, and keeps dry under the pan."""
    grasping = key(
        (6, -108),
        (-8, -26, -26),
        (pan(-52, -128, -192, 0.7, 1.1), hand(44, -212, "open", size=1.25)),
        ((-48, -66), on(14, 52)),
        "hope",
        (0.1, 0.4, -0.5),
    )
    gripping = grasping.swayed(0, -8).far_foot(12, -34).far_hand(46, -224, hand="fist")
    gripping = gripping.but(expression="grit", trail=Trail(0.3, 0.4, 0.4, 0.4))
    hauled = key(
        (-10, -46),
        (24, 6, 8),
        (pan(-46, -138, -14, -0.36, 1.6), hand(62, -52, "fist", size=1.45)),
        (on(-62, 56, 0.9, 0.85), LEAD.but(length=0.85)),
        "shout",
        (1, 1, 1.5),
    )
    hauling = reaching(
        between(gripping, hauled, 0.45), pan(-56, -146, -110), hand(66, -140, "fist")
    )
    sheltering = key(
        (-4, -82),
        (-2, -14, 0),
        (pan(-46, -176, -14, -0.36, 1.6), hand(58, -118, "open")),
        (REAR, LEAD),
        "eye_roll",
        (-0.2, 0, 0.2),
    )
    splash = bowl_at(sheltering)
    return [
        grasping,
        gripping,
        gripping,
        hauling.but(behind=rush((52, -236), (74, -130), 34)),
        hauled.but(strike="far_arm", behind=rush((78, -230), (76, -36), 48)),
        hauled.swayed(0, 3).but(
            strike="far_arm",
            expression="wince",
            trail=Trail(1.2, 1, 0.8, 0.4),
            behind=(speed_lines("M70,-150 L70,-76", "M86,-130 L86,-70"),),
        ),
        between(hauled, sheltering, 0.5, expression="wince"),
        sheltering.but(in_front=(sweat(splash, 42, (-160, -120, -70, -25), 1.2),)),
        sheltering.but(expression="wink", in_front=(sweat(splash, 58, (-175, -135, -50, -8)),)),
        *recovering(reaching(sheltering, pan(-46, -166, -90, 0.5, 1.2))),
    ]
