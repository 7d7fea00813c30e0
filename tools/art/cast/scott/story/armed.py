"""With a weapon in the far fist. The game draws the weapon; `aim` says where it points."""

from tools.art.cast.scott import stance
from tools.art.cast.scott.story.keys import (
    ArmKey,
    bent,
    between,
    fist,
    key,
    lead,
    leg,
    rear,
    settling,
    with_arms,
)
from tools.art.cast.scott.story.wakes import arc, dart, whirl
from tools.art.ink.geometry import rotated
from tools.art.rig.cycles import wave
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail

_HAND_WIDTH = 15
_READY_AIM = -62


def _ready(pose: Pose, sway: float = 0) -> Pose:
    """The guard with the far fist lowered, and its wrist cocked to hold a handle."""
    x, y = pose.far_arm.at
    return pose.far_hand(x - 5, y + 22, hand="grip", wrist=22).but(aim=_READY_AIM + 4 * sway)


_READY = _ready(stance.GUARD)


def _both_hands(x: float, y: float, aim: float) -> tuple[ArmKey, ArmKey]:
    """The far fist at a point, and the near one below it on the handle."""
    across, down = rotated((-_HAND_WIDTH, 0), aim)
    return fist(x + across, y + down, "grip", size=1.1), fist(x, y, "grip", size=1.1)


def _wielding(pose: Pose, x: float, y: float, aim: float) -> Pose:
    return with_arms(pose, *_both_hands(x, y, aim)).but(aim=aim)


def armed_stand() -> list[Pose]:
    poses = stance.standing()
    return [_ready(pose, wave(2 * at / len(poses), 0.35)) for at, pose in enumerate(poses)]


def armed_walk() -> list[Pose]:
    poses = stance.walking()
    return [_ready(pose, wave(2 * at / len(poses))) for at, pose in enumerate(poses)]


def swing() -> list[Pose]:
    loaded = key(
        (-16, -78),
        (-10, 10, 6),
        _both_hands(-54, -142, -122),
        (rear(8), leg(24, -30, 16)),
        "grit",
        (-0.4, -0.4, 0.2),
        "front",
        head_view="quarter",
        aim=-122,
        order=CHIN_OVER_ARM,
    )
    striding = _wielding(loaded.swayed(8, 4).but(far_leg=lead(-16), lean=-6), -52, -128, -150)
    whipping = key(
        (0, -74),
        (4, 10, 6),
        _both_hands(14, -104, -176),
        (rear(30), lead()),
        "grit",
        (0.6, 0.6, 0),
        aim=-176,
    )
    contact = key(
        (6, -75),
        (10, 4, 4),
        _both_hands(72, -115, 0),
        (rear(46), lead()),
        "shout",
        (1, 1, 0),
        "profile",
        head_view="quarter",
        aim=0,
        order=CHIN_OVER_ARM,
    )
    through = _wielding(contact.but(trail=Trail(0.6, 1, 0.2)), 72, -119, -9)
    wrapping = key(
        (6, -78),
        (4, -4, 0),
        _both_hands(46, -138, -70),
        (rear(52), lead()),
        "shout",
        (0, 0.9, 0.3),
        "profile",
        aim=-70,
    )
    wrapped = key(
        (4, -80),
        (-2, -8, -2),
        _both_hands(14, -146, -160),
        (rear(54), lead()),
        "grit",
        (-0.5, 0.6, 0.3),
        "back",
        head_view="profile",
        order=CHIN_OVER_ARM,
        aim=-160,
    )
    ring = (24, -122)
    return [
        _wielding(between(_READY, loaded, 0.5), -14, -116, -104),
        loaded,
        striding,
        whipping.but(behind=whirl((0, -112), 110, (250, 175), 0.5)),
        contact.but(strike="far_arm", behind=whirl(ring, 152, (165, 4), 0.7)),
        through.but(strike="far_arm", behind=whirl(ring, 152, (80, 0), 0.45)),
        wrapping,
        wrapped,
        _wielding(wrapped, 12, -144, -168).but(trail=Trail(-0.4, 0.2)),
        between(wrapping, _READY, 0.2, aim=-105),
        *settling(wrapping, _READY),
    ]


def smash() -> list[Pose]:
    lifting = key(
        (-8, -86),
        (-4, 0, -4),
        _both_hands(36, -158, -95),
        (rear(14), lead()),
        "grit",
        (-0.2, -0.2, -0.5),
        aim=-95,
        order=CHIN_OVER_ARM,
    )
    raised = key(
        (-12, -90),
        (-14, -18, -6),
        _both_hands(-26, -206, -165),
        (rear(14, 0.95), leg(32, -32, 10)),
        "grit",
        (-0.5, -0.4, 0),
        aim=-165,
        order=CHIN_OVER_ARM,
    )
    arched = _wielding(raised.but(lean=-18, bend=-24, trail=Trail(0.2, -0.2, 0.3)), -42, -203, -196)
    falling = key(
        (0, -82),
        (10, 8, 0),
        _both_hands(60, -176, -72),
        (rear(32), lead(-14)),
        "shout",
        (0.8, 0.7, 0.6),
        aim=-72,
        order=CHIN_OVER_ARM,
    )
    contact = key(
        (2, -66),
        (24, 22, 10),
        _both_hands(67, -101, 12),
        (rear(42, 0.84), lead()),
        "shout",
        (1, 1, 1),
        "profile",
        head_view="quarter",
        aim=12,
    )
    through = _wielding(contact.swayed(0, 3).but(trail=Trail(0.2, 0.9, 0)), 67, -90, 18)
    spent = _wielding(contact.swayed(0, 7).but(lean=32, trail=Trail(-0.6, 0.2, -0.7)), 62, -70, 20)
    pivot = (34, -112)
    return [
        _wielding(between(_READY, lifting, 0.5), 50, -132, -78),
        lifting,
        raised,
        arched,
        arched.swayed(2, -1),
        falling.but(behind=arc((8, -150), 116, (-170, -70), 34, 0.55)),
        contact.but(strike="far_arm", behind=arc(pivot, 136, (-95, 8), 52, 0.7)),
        through.but(strike="far_arm", behind=arc(pivot, 136, (-40, 17), 28, 0.45)),
        spent,
        spent.swayed(0, 1).but(expression="grit", aim=17),
        between(spent, _READY, 0.2),
        *settling(spent, _READY),
    ]


def thrust() -> list[Pose]:
    drawn_back = key(
        (-14, -76),
        (-6, 14, 6),
        _both_hands(14, -102, -4),
        (rear(10), lead(-10)),
        "grit",
        (-0.4, -0.3, 0.2),
        aim=-4,
    )
    contact = key(
        (8, -72),
        (18, 4, 4),
        (bent(185, 160, "open"), fist(82, -106, "grip", size=1.25, length=0.85)),
        (rear(44), lead()),
        "shout",
        (1, 1, 0),
        aim=0,
    )
    held = contact.swayed(1, 1).but(trail=Trail(0.4, 0.9))
    return [
        between(_READY, drawn_back, 0.6),
        drawn_back,
        _wielding(between(drawn_back, contact, 0.45), 48, -104, -2),
        contact.but(strike="far_arm", behind=dart((10, -106), (96, -106), 40, 0.8)),
        held.but(strike="far_arm", behind=dart((44, -106), (96, -106), 32, 0.4)),
        between(held, _READY, 0.15),
        *settling(held, _READY),
    ]


def hurl() -> list[Pose]:
    cocked = key(
        (-14, -82),
        (-16, -6, -2),
        (bent(20, -10, "point"), fist(-56, -166, "grip", elbow=1)),
        (rear(8), leg(34, -36, 0)),
        "grit",
        (-0.5, -0.5, 0.2),
        "back",
        head_view="profile",
        aim=-165,
    )
    whipping = key(
        (0, -80),
        (6, -6, 0),
        (bent(110, 20), fist(30, -186, "grip")),
        (rear(30), lead(-14)),
        "shout",
        (0.7, 0.6, 0),
        aim=-110,
    )
    release = key(
        (-2, -78),
        (11, 4, 4),
        (bent(165, 80), fist(77, -130, "open", size=1.3, length=0.78)),
        (rear(44), lead()),
        "shout",
        (1, 1, 0),
        aim=-20,
    )
    spent = key(
        (10, -70),
        (34, 20, 6),
        (bent(195, 120), bent(55, 45, "open")),
        (rear(54), lead()),
        "grit",
        (0, 0.9, 0.4),
    )
    return [
        with_arms(between(_READY, cocked, 0.45), bent(70, -10), bent(-40, -110, "grip")).but(
            aim=-115
        ),
        cocked,
        cocked.swayed(-2, 1).but(aim=-178),
        whipping.but(behind=arc((0, -124), 76, (-165, -72), 20, 0.5)),
        release.but(strike="far_arm", behind=arc((10, -118), 84, (-115, -10), 30)),
        spent,
        spent.swayed(0, 2).but(trail=Trail(-0.5, 0.3, 0.2)),
        *settling(spent),
    ]
