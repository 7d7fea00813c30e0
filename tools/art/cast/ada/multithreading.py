"""Ada's super: she forks, pays out her threads from a headspin, and joins them under one heel."""

from tools.art.cast.ada.colors import THREADS
from tools.art.cast.ada.echoes import echo
from tools.art.cast.ada.floorwork import DROPPED, FROZEN
from tools.art.cast.ada.heels import AXE_RAISED
from tools.art.cast.ada.keys import amber, recovering
from tools.art.cast.ada.moving import CROUCH, TUCKED
from tools.art.cast.scott.story.keys import bent, between, fist, key, leg, on, turned
from tools.art.cast.scott.story.wakes import arc, whirl
from tools.art.rig.pose import Drawing, Pose, Trail, View
from tools.art.rig.smears import speed_lines

_FORKING = key(
    (0, -82),
    (-6, -10, -8),
    (fist(-26, -142, "open", elbow=1, shoulder=(-2, -2)), fist(66, -206, "point", size=1.4)),
    (on(-44, facing=-0.7), on(46)),
    "set",
    (0.4, 0.3, 1.2),
)


def _fanned(pose: Pose, gap: float, tilt: float, drop: float = 0) -> tuple[Drawing, ...]:
    """Two copies of her on either side, the outer ones fainter."""
    return tuple(
        echo(
            turned(pose, tilt * step, pose.hip),
            (gap * step, drop * abs(step)),
            color,
            0.95 - 0.22 * abs(step),
            tint=0.72,
        )
        for step, color in zip((-2, 2, -1, 1), reversed(THREADS), strict=True)
    )


def _headspin(spread: float, view: View, heading: float) -> Pose:
    upright = key(
        (0, -96),
        (0, 0, 0),
        (bent(170, 200, "open", length=spread), bent(10, -20, "open", length=spread)),
        (
            leg(-92 * spread, -96 + 92 * (1.25 - spread), -70 * spread, 1, facing=-1, knee=-1),
            leg(92 * spread, -96 + 92 * (1.25 - spread), 70 * spread, 1),
        ),
        "joy",
        (0, 0, -1.2),
        view,
    )
    wakes = (
        *whirl((0, -150), 128, (heading + 200, heading), 0.8, 30),
        *whirl((0, -78), 96, (heading + 380, heading + 180), 0.6, 20),
        *whirl((0, -14), 64, (heading + 200, heading), 0.6, 14),
    )
    pose = turned(upright, 180, upright.hip).shifted(0, -27)
    return pose.but(strike="far_leg", behind=amber(wakes))


def spin_up() -> list[Pose]:
    spin = [
        _headspin(1, "quarter", 0),
        _headspin(0.7, "back", 270),
        _headspin(1, "back", 180).but(mirrored=True),
        _headspin(0.7, "quarter", 90).but(mirrored=True),
    ]
    return [_FORKING.but(behind=_fanned(_FORKING, 54, 9, -4)), DROPPED, FROZEN, *spin]


def join() -> list[Pose]:
    rolling = turned(TUCKED, 250, (0, -66)).shifted(0, -64)
    raised = AXE_RAISED.shifted(0, -84)
    slam = key(
        (4, -34),
        (14, 16, 12),
        (bent(195, 220, "open", size=1.2), bent(-10, -35, "open", size=1.2)),
        (leg(-88, -18, 80, 1), leg(100, -16, -56, 1, size=1.5)),
        "shout",
        (0.4, 0.8, 1.7),
    )
    sunk = slam.but(lean=22, expression="grit", trail=Trail(0.2, 0, -1.3))
    sunk = sunk.far_foot(100, -14, size=1.25)
    splash = speed_lines("M126,-20 L156,-52", "M132,-6 L176,-18", "M-110,-8 L-152,-26", width=3.4)
    posing = key(
        (-8, -86),
        (-8, 2, -8),
        (bent(140, 50, "back", length=0.9), fist(58, -150, "point", size=1.3, wrist=-20)),
        (on(-26), on(36, -22)),
        "set",
        (0.2, 0, -0.4),
    )
    return [
        rolling.but(behind=_fanned(rolling, 64, 0)),
        raised.shifted(0, 10).but(behind=_fanned(raised, 54, 9, 8)),
        raised.but(behind=_fanned(raised, 32, 5, 3)),
        raised.shifted(0, -6).but(expression="shout", behind=_fanned(raised, 10, 0)),
        slam.but(strike="far_leg", behind=(*amber(arc((-30, -70), 172, (-80, 20), 74)), splash)),
        sunk.but(strike="far_leg"),
        sunk,
        between(sunk, CROUCH, 0.6),
        between(CROUCH, posing, 0.7, trail=Trail(-0.6, 0, -1)),
        *[posing] * 3,
        *recovering(posing),
    ]
