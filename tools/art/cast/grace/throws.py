"""The ways in which Grace puts an enemy down again."""

from tools.art.cast.grace.carrying import BRACED, LEAPING, aloft, two_handed
from tools.art.cast.grace.keys import (
    SETTLED,
    arc,
    bearing,
    bent,
    fist,
    lead,
    rear,
    recovering,
    tremor,
)
from tools.art.cast.grace.moving import LANDED, TUCKED
from tools.art.cast.scott.story.keys import between, key, leg, on, with_arms
from tools.art.rig.pose import CHIN_OVER_ARM, Pose, Trail
from tools.art.rig.smears import speed_lines

SEATED = key(
    (-16, -24),
    (-4, 16, 4),
    (fist(24, -84, "grip", shoulder=(14, 0)), fist(58, -92, "grip")),
    (leg(62, -16, -56, 1), leg(74, -28, -66, 1)),
    "shout",
    (0, 0.4, -1.5),
    order=CHIN_OVER_ARM,
)
FALLING_LINES = speed_lines(
    "M-66,-250 L-64,-130", "M-20,-270 L-20,-190", "M96,-230 L94,-110", width=3
)


def getting_up() -> list[Pose]:
    """From `SEATED`."""
    rocking = key(
        (-14, -32),
        (22, 26, 6),
        (fist(-46, -14, "relaxed"), bent(30, 0, "open")),
        (on(6, length=0.8), on(40, length=0.85)),
        "grit",
        (0.6, 0, 0),
    )
    return [rocking, LANDED, *recovering(LANDED)]


def throw() -> list[Pose]:
    """A throw-in, from behind her head."""
    wound = BRACED.swayed(-12, 2).but(
        lean=-18, bend=-18, expression="grit", far_leg=leg(34, -34, -6), trail=Trail(-0.6, -0.6)
    )
    release = key(
        (12, -76),
        (22, 6, -4),
        (fist(86, -150, "open", size=1.25, shoulder=(26, 0)), fist(112, -166, "open", size=1.35)),
        (rear(52), lead()),
        "shout",
        (1.2, 1.1, 0.4),
        order=CHIN_OVER_ARM,
    )
    spent = with_arms(
        release.swayed(2, 10).but(lean=34), bent(70, 50, "open"), bent(40, 40, "open")
    )
    dusting = with_arms(
        SETTLED.but(expression="wink"), fist(40, -108, "open"), fist(56, -116, "open", wrist=-60)
    )
    return [
        aloft(BRACED.swayed(-4, 8), -8, 10),
        aloft(wound, -34, 6, -12),
        aloft(wound.swayed(-2, 0), -40, 10, -12),
        aloft(BRACED.swayed(8, 0).but(lean=8, expression="shout"), 26, 4, 12),
        bearing(release, 130, -170, 200).but(
            strike="far_arm", behind=arc((6, -124), 124, (-130, -14), 48)
        ),
        spent,
        spent.swayed(0, 2).but(trail=Trail(-0.6, 0.2, -0.6)),
        dusting,
        SETTLED,
    ]


def back_throw() -> list[Pose]:
    """She bridges, and he goes over behind her. She comes up facing that way."""

    def arching(hip: tuple[float, float], lean: float, x: float, y: float) -> Pose:
        arms = fist(x - 14, y + 8, "open", elbow=1), fist(x + 10, y - 8, "open", size=1.2)
        legs = on(-30, 10), on(40, 26)
        spine = (lean, lean * 0.6, lean * 1.1)
        return key(hip, spine, arms, legs, "shout", (-0.9, -0.6, 0.4), order=CHIN_OVER_ARM)

    release = arching((6, -74), -58, -122, -140)
    twisting = LANDED.but(mirrored=True)
    return [
        aloft(BRACED.swayed(4, 12).but(lean=8, expression="grit"), 12, 12, 12),
        aloft(BRACED.swayed(6, 16).but(lean=10, expression="grit"), 16, 16, 12),
        bearing(arching((8, -82), -18, -26, -214), -6, -236, 168),
        bearing(arching((10, -80), -40, -80, -186), -70, -204, 144).but(
            behind=arc((0, -104), 124, (-60, -130), 34, 0.55)
        ),
        bearing(release, -120, -150, 120).but(
            strike="far_arm", behind=arc((-6, -96), 136, (-70, -164), 50)
        ),
        release.swayed(0, 8).but(trail=Trail(0.8, 0.4, 0.6)),
        twisting,
        *(pose.but(mirrored=True) for pose in recovering(LANDED)),
    ]


def air_throw() -> list[Pose]:
    """Down and ahead, like a stone to be skipped."""
    wound = LEAPING.but(lean=-18, bend=-20, expression="grit").near_foot(-52, -34, angle=80)
    release = key(
        (-14, -68),
        (34, 24, 22),
        (fist(66, -62, "open", size=1.25, shoulder=(24, 0)), fist(96, -76, "open", size=1.35)),
        (leg(-50, -20, 70, 0.9), leg(6, -22, 40, 0.9)),
        "shout",
        (1, 1.1, 1.2),
        order=CHIN_OVER_ARM,
    )
    return [
        aloft(wound, -28, 6, -12),
        aloft(wound, -36, 10, -24),
        aloft(LEAPING.but(lean=10, expression="shout"), 30, 8, 24),
        bearing(release, 110, -84, 240).but(
            strike="far_arm", behind=arc((0, -110), 124, (-100, 20), 52)
        ),
        release,
        between(release, TUCKED, 0.5),
        TUCKED,
    ]


def piledriver() -> list[Pose]:
    """She turns him upside down, and sits. It goes on until she lands."""
    turning = with_arms(LEAPING.but(order=CHIN_OVER_ARM, expression="grit"), *two_handed(62, -150))
    seated = SEATED.shifted(0, -12).but(expression="joy", trail=Trail(0, 0.6, 1.7))
    flapping = seated.but(trail=Trail(0.4, 1, 1.2))
    return [
        aloft(LEAPING.but(expression="grit"), 8, -4, 24),
        bearing(turning, 70, -150, 240),
        bearing(between(turning, seated, 0.6), 58, -96, 264),
        *(
            bearing(pose, 58, -72, 276).but(strike=(50, -20), behind=(FALLING_LINES,))
            for pose in (seated, flapping)
        ),
    ]


def head_crash() -> list[Pose]:
    """Where the piledriver ends."""
    jarred = bearing(SEATED.but(squash=0.9), 58, -48, 276)
    flung = with_arms(SEATED.but(expression="joy"), bent(200, 240, "open"), bent(-30, -60, "open"))
    wave = (*arc((0, 40), 166, (-60, -14), 26), *arc((0, 40), 166, (-120, -166), 26))
    return [
        jarred.but(cue="land", behind=(tremor(10, 110),)),
        bearing(SEATED, 58, -52, 276).but(strike=(50, -20), behind=(*wave, tremor(0, 166))),
        flung,
        flung.swayed(0, 1).but(trail=Trail(0, 0, 0.8)),
        *getting_up(),
    ]
