"""With a weapon, which she needs only one hand for. Her fist stops where Scott's does."""

from tools.art.cast.grace.keys import GUARD, SETTLED, arc, bent, dart, fist, lead, rear, whirl
from tools.art.cast.scott.story.keys import between, key, leg, with_arms
from tools.art.rig.pose import Pose, Trail

_READY_AIM = -64


def armed(pose: Pose) -> Pose:
    x, y = pose.far_arm.at
    return pose.far_hand(x - 4, y + 8, hand="grip", wrist=12).but(
        aim=_READY_AIM + 6 * pose.trail.lift
    )


_READY = armed(GUARD)


def _wielding(pose: Pose, x: float, y: float, aim: float, length: float = 0.8) -> Pose:
    far = fist(x, y, "grip", size=1.1, length=length)
    return with_arms(pose, bent(190, 150, "open") if pose.lean > 0 else bent(100, 0), far).but(
        aim=aim
    )


def _back_to_ready(pose: Pose) -> list[Pose]:
    return [between(pose, _READY, 0.55, trail=Trail(-0.6, 0.3, 0.4)), armed(SETTLED)]


_LOADED = GUARD.swayed(-10, 0).but(
    lean=-12, bend=0, expression="grit", far_leg=lead(-16), trail=Trail(-0.6, -0.5, 0.2)
)
_DRIVING = GUARD.swayed(-4, 3).but(
    lean=10, bend=4, expression="shout", near_leg=rear(44), trail=Trail(1, 1, 0)
)


def swing() -> list[Pose]:
    loaded = _wielding(_LOADED, -6, -176, -150, 1)
    contact, through = _wielding(_DRIVING, 75, -120, 0), _wielding(_DRIVING, 75, -124, -9)
    wrapped = _wielding(_DRIVING.but(lean=-2, trail=Trail(0, 0.6, 0.4)), 66, -160, -76, 1)
    ring = (25, -127)
    return [
        _wielding(between(_READY, loaded, 0.5), 44, -164, -104, 1),
        loaded,
        _wielding(_LOADED.swayed(4, 2), -14, -168, -176, 1),
        contact.but(strike="far_arm", behind=whirl(ring, 158, (165, 4), 0.7)),
        through.but(strike="far_arm", behind=whirl(ring, 158, (80, 0), 0.45)),
        wrapped,
        wrapped.swayed(0, 2).but(expression="set", aim=-92),
        *_back_to_ready(wrapped),
    ]


def smash() -> list[Pose]:
    raised = _wielding(_LOADED.swayed(0, -8).but(bend=-16), 0, -222, -165, 1)
    low = _DRIVING.swayed(-4, 8).but(lean=14, bend=16, trail=Trail(1, 1, 1))
    spent = _wielding(low.swayed(0, 4).but(trail=Trail(-0.6, 0.2, -0.7)), 66, -74, 20)
    pivot = (35, -116)
    return [
        _wielding(between(_READY, raised, 0.5), 56, -176, -90, 1),
        raised,
        raised.swayed(-2, -1).but(aim=-196),
        _wielding(_DRIVING, 66, -184, -72, 1).but(
            behind=arc((8, -156), 120, (-170, -70), 34, 0.55)
        ),
        _wielding(low, 70, -105, 12, 0.7).but(
            strike="far_arm", behind=arc(pivot, 141, (-95, 8), 54, 0.7)
        ),
        _wielding(low, 70, -94, 18, 0.7).but(
            strike="far_arm", behind=arc(pivot, 141, (-40, 17), 29, 0.45)
        ),
        spent,
        spent.swayed(0, 1).but(expression="grit", aim=17),
        *_back_to_ready(spent),
    ]


def thrust() -> list[Pose]:
    drawn_back = _wielding(_LOADED, 36, -104, -4)
    contact = _wielding(_DRIVING, 85, -110, 0)
    return [
        between(_READY, drawn_back, 0.6),
        drawn_back,
        contact.but(strike="far_arm", behind=dart((10, -110), (100, -110), 42, 0.8)),
        contact.swayed(1, 1).but(strike="far_arm"),
        *_back_to_ready(contact),
    ]


def hurl() -> list[Pose]:
    cocked = _wielding(_LOADED.but(far_leg=leg(34, -34, 0)), -20, -204, -165, 1)
    release = key(
        (4, -74),
        (14, 6, 4),
        (bent(165, 80), fist(96, -134, "open", size=1.3)),
        (rear(44), lead()),
        "shout",
        (1, 1, 0),
        aim=-20,
    )
    spent = with_arms(release.swayed(2, 6).but(lean=26), bent(185, 110), bent(55, 45, "open"))
    return [
        _wielding(between(_READY, cocked, 0.5), 40, -190, -115, 1),
        cocked,
        release.but(strike="far_arm", behind=arc((14, -126), 96, (-115, -8), 34)),
        spent,
        between(spent, GUARD, 0.55),
        SETTLED,
    ]
