"""Grace's specials, Spin Up and Hard Reset, and her super, Power Cycle."""

from tools.art.cast.grace.keys import GUARD, arc, bent, dart, fist, recovering, tremor, whirl
from tools.art.cast.grace.moving import LANDED, TUCKED
from tools.art.cast.grace.throws import FALLING_LINES, SEATED, getting_up
from tools.art.cast.scott.story.keys import between, key, leg, on, with_arms
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail, View

_ASTRIDE = on(-50, facing=-0.7), on(50)
FLEXING = key(
    (0, -74),
    (-2, -10, -8),
    (bent(186, 280, size=1.25), bent(-6, -100, size=1.25)),
    _ASTRIDE,
    "shout",
    (0, 0.3, 1.2),
)


def _lariat(spread: float, view: View, heading: float) -> Pose:
    side = -1 if view == "back" else 1
    arms = (
        fist(-side * 126 * spread, -134, size=1.45, length=spread, elbow=side),
        fist(side * 126 * spread, -138, size=1.45, length=spread, elbow=-side),
    )
    legs = on(-20 * side, 24, -0.7 * side), on(20 * side, 24, 0.7 * side)
    pose = key((0, -90), (0, -6, -6), arms, legs, "joy", (1, 1.4, 1), view)
    wakes = (
        *whirl((0, -134), 152, (heading + 170, heading), 0.8, 46),
        *whirl((0, -134), 152, (heading + 350, heading + 180), 0.8, 46),
        *whirl((0, -50), 92, (heading + 260, heading + 60), 0.5, 20),
    )
    return pose.but(strike="far_arm", behind=wakes)


def special() -> list[Pose]:
    """Both arms out, she comes up to speed like a hard disk."""
    wound = with_arms(LANDED.but(lean=8), bent(30, -20, shoulder=(14, 0)), bent(150, 190))
    turn = [
        _lariat(1, "quarter", 0),
        _lariat(0.66, "back", 90),
        _lariat(1, "back", 0).but(mirrored=True),
        _lariat(0.66, "quarter", 90).but(mirrored=True),
    ]
    slowing = _lariat(0.8, "quarter", 0).swayed(0, 10).but(strike=None, behind=(), expression="set")
    return [between(GUARD, wound, 0.6), wound, *turn * 3, slowing, *recovering(slowing)]


def hard_reset() -> list[Pose]:
    """She hits the floor with both fists, and everything on it jumps."""
    raised = key(
        (-6, -92),
        (-10, -16, -14),
        (fist(-24, -226, size=1.3, elbow=1), fist(2, -230, size=1.3)),
        (on(-44, 34), on(36, 30)),
        "grit",
        (-0.4, -0.4, -1),
        order=CHIN_OVER_ARM,
    )
    pounding = key(
        (-22, -52),
        (48, 24, 14),
        (fist(46, -20, size=1.5, shoulder=(22, 0)), fist(72, -22, size=1.5)),
        (on(-60, 30, length=0.9), on(24, length=0.9)),
        "shout",
        (0.8, 0.8, 1.6),
        order=CHIN_OVER_ARM,
    )

    def spreading(radius: float, alpha: float) -> Pose:
        waves = (
            arc((side * (radius - 70), 0), 70, (-90 - side * 10, -90 + side * 88), 34, alpha)
            for side in (-1, 1)
        )
        behind = (*(each for wave in waves for each in wave), tremor(0, radius - 50))
        return pounding.but(strike="far_arm", behind=behind)

    first = spreading(170, 0.85)
    return [
        between(GUARD, raised, 0.55),
        raised,
        raised.swayed(-2, -3).but(expression="shout"),
        first.but(behind=(*arc((-10, -100), 122, (-80, 40), 54), *first.behind), cue="land"),
        spreading(254, 0.85),
        pounding.but(expression="grit", trail=Trail(0, 0, -1)),
        between(pounding, LANDED, 0.6),
        *recovering(LANDED),
    ]


def pair_up() -> list[Pose]:
    """A cannonball, off a partner's back."""
    seated = SEATED.shifted(10, -14).but(lean=-20, expression="joy", trail=Trail(1.3, 1, 1))
    seated = with_arms(seated, bent(170, 200, "open"), bent(-40, -70))
    wake = dart((-150, -76), (120, -56), 104, 0.7)
    return [TUCKED, seated.but(strike="far_leg", behind=wake)]


def stamping() -> list[Pose]:
    """She stamps like a sumo wrestler, a foot to each blow."""
    raised = key(
        (-20, -84),
        (-22, -6, -6),
        (bent(170, 110), bent(-30, -80)),
        (_ASTRIDE[0], leg(70, -104, -50, size=1.3)),
        "grit",
        (-0.6, -0.6, -0.8),
    )
    down = key(
        (0, -54),
        (4, 12, 6),
        (bent(140, 50), bent(40, 120)),
        _ASTRIDE,
        "shout",
        (0, 0.5, 1.6),
    )
    sunk, lifting = down.swayed(0, 3).but(trail=Trail(0, 0, -1.2)), between(down, raised, 0.6)
    right, left = (
        down.but(behind=(*dart((x, -130), (x, -10), 56), tremor(x, 80))) for x in (64, -64)
    )
    other_foot = (pose.but(mirrored=True) for pose in (lifting, raised, left, sunk))
    cycle = [right, sunk, *other_foot, lifting, raised]
    return [FLEXING, raised, *(pose.but(strike="far_leg") for pose in cycle)]


def sitting_down() -> list[Pose]:
    """Then she jumps, and sits on the off switch."""
    top = with_arms(SEATED, bent(200, 250), bent(-30, -80)).but(expression="joy")
    top = top.but(trail=Trail(0, 0.4, 1.4))
    landed = top.but(expression="shout", trail=Trail(0, 0.6, -1.6))
    return [
        LANDED,
        TUCKED.shifted(0, -70),
        top.shifted(0, -130),
        top.shifted(0, -70).but(behind=(FALLING_LINES,)),
        landed.but(strike=(0, -10), squash=0.88, behind=(tremor(10, 170),), cue="land"),
        landed,
        top.but(expression="wink", trail=Trail()),
        *getting_up(),
    ]
