"""The Force Push: he hauls in every branch, hand over hand, and shoves the lot away."""

from tools.art.cast.scott.attacks import WAKE
from tools.art.cast.scott.figure import BUILD
from tools.art.cast.scott.story.keys import bent, between, fist, key, on, settling, with_arms
from tools.art.cast.scott.story.wakes import arc, dart
from tools.art.ink.color import WHITE, linear
from tools.art.ink.geometry import ellipse
from tools.art.ink.pen import Pen
from tools.art.rig.pose import CHIN_OVER_ARM, Drawing, Pair, Pose, Trail
from tools.art.rig.skeleton import Figure

TRUNK = (196, -112)
"""Where, on either side, the line in his fist fades into the branches of `super_scott`."""
_STRADDLE = on(-52, facing=-0.8), on(50, facing=0.9)
_FRONT_ARM_LAST = ("far_leg", "near_leg", "torso", "over_torso", "head", "far_arm", "near_arm")
# One haul: how far he leans away, and the headings of the hauling and the reaching arm's bones.
_HAUL = (
    (1, (82, 8), (-14, -16)),
    (1.25, (100, 22), (-20, -24)),
    (0.6, (58, -22), (-2, -14)),
    (-0.45, (8, -14), (44, -20)),
)


def _lines(pose: Pose) -> Drawing:
    figure = Figure(BUILD, pose)

    def draw(pen: Pen) -> None:
        for side in (-1, 1):
            hand, end = figure.hand(near=side < 0), (side * TRUNK[0], TRUNK[1])
            for width, color in ((9, WAKE), (3.5, WHITE)):
                fade = linear(hand, end, (0.8, color, 1), (1, color, 0))
                pen.stroke([hand, end], width, fade, closed=False)

    return draw


def _charge(radius: float) -> Drawing:
    """Light closing in on his crossed wrists."""

    def draw(pen: Pen) -> None:
        pen.stroke(ellipse(0, -104, radius), 6, WAKE, 0.8)
        pen.stroke(ellipse(0, -104, radius), 2.2, WHITE)

    return draw


def _hauling(side: int, strain: float, hauled: Pair, reached: Pair) -> Pose:
    """He hauls on the line on one `side`, while the other hand goes out for more."""
    away = -side * strain
    near, far = (reached, hauled) if side > 0 else (hauled, reached)
    pose = key(
        (13 * away, -71 + 5 * abs(strain)),
        (16 * away, 6 * away, 8 * away),
        (bent(180 - near[0], 180 - near[1], "grip", size=1.3), bent(*far, "grip", size=1.3)),
        _STRADDLE,
        "shout" if strain >= 1 else "grit",
        (0.8 * away, 0.9 * away, 0.9),
        "front",
        head_view="quarter",
        looks_back=side < 0,
        order=_FRONT_ARM_LAST,
        aim=-80,
    )
    return pose.but(strike="far_arm", behind=(_lines(pose),))


def pull() -> list[Pose]:
    """The first drawing is held under the panel. The rest of the wind-up takes hold."""
    summoning = key(
        (-4, -74),
        (-4, -8, -6),
        (bent(150, 35, size=1.2), fist(52, -196, "open", size=1.5, length=1.1)),
        _STRADDLE,
        "shout",
        (0.7, 1, 1.2),
        "front",
        head_view="quarter",
        aim=-85,
    )
    seizing = key(
        (0, -74),
        (0, 0, 0),
        (fist(-88, -126, "open", size=1.3, elbow=1), fist(88, -126, "open", size=1.3)),
        _STRADDLE,
        "grit",
        (0, 0.3, 1),
        "front",
        aim=-80,
    )
    spark = (*arc((52, -198), 34, (-20, -200), 9), *arc((52, -198), 34, (160, -20), 9))
    return [
        summoning.but(behind=spark),
        seizing.but(behind=(_lines(seizing),)),
        *(_hauling(side, *step) for side in (1, -1) for step in _HAUL),
    ]


def _pushing(reach: float, size: float, sink: float, lift: float) -> Pose:
    near = fist(-reach, sink - 122, "open", size=size, elbow=1, wrist=68, length=1.05)
    far = fist(reach, sink - 122, "open", size=size, wrist=-68, length=1.05)
    return key(
        (0, sink - 66), (0, 0, 0), (near, far), _STRADDLE, "shout", (0, 0.6, lift), "front", aim=-85
    )


def super_finish() -> list[Pose]:
    gathered = key(
        (0, -70),
        (0, 0, 4),
        (
            fist(22, -98, size=1.2),
            fist(-22, -98, size=1.2, elbow=1),
        ),
        _STRADDLE,
        "grit",
        (0, 0.3, 0.8),
        "front",
        order=_FRONT_ARM_LAST,
        aim=-120,
    )
    coiled = gathered.swayed(0, 14).but(head_shift=(0, 3), trail=Trail(0, 0, 0.2), squash=0.97)
    opening = with_arms(
        gathered.swayed(0, 8).but(expression="shout", order=CHIN_OVER_ARM, aim=-90),
        fist(-52, -112, "open", size=1.4, elbow=1, wrist=50, length=0.85),
        fist(52, -112, "open", size=1.4, wrist=-50, length=0.85),
    )

    def blasts(alpha: float) -> tuple[Drawing, ...]:
        return (
            *dart((-10, -114), (-100, -120), 52, alpha),
            *dart((10, -114), (100, -120), 52, alpha),
            *arc((-70, -122), 66, (115, 235), 15, alpha),
            *arc((70, -122), 66, (65, -55), 15, alpha),
        )

    spent = _pushing(86, 1.25, 4, -0.3).but(expression="grit")
    lowering = with_arms(
        spent.swayed(0, -8).but(expression="set", view="quarter", head_view="quarter", lean=4),
        bent(135, 70, "open"),
        bent(40, -20, "open"),
    )
    return [
        gathered.but(behind=(_charge(100),)),
        between(gathered, coiled, 0.7, behind=(_charge(82),)),
        coiled.but(behind=(_charge(62),)),
        opening,
        _pushing(98, 1.9, 0, 1.4).but(strike="far_arm", behind=blasts(0.9)),
        _pushing(97, 1.7, 2, 1.1).but(strike="far_arm", behind=blasts(0.6)),
        _pushing(94, 1.55, 4, 0.8),
        _pushing(92, 1.45, 5, 0.4),
        _pushing(90, 1.35, 5, 0),
        spent,
        lowering,
        *settling(lowering),
    ]
