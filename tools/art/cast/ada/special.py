"""Ada's special, Fast Forward: a dash that leaves after-images, and the freeze that ends it."""

from tools.art.cast.ada.colors import MINT
from tools.art.cast.ada.echoes import after_images
from tools.art.cast.ada.floorwork import DROPPED, FROZEN
from tools.art.cast.ada.keys import amber, palm, recovering
from tools.art.cast.ada.stance import GUARD
from tools.art.cast.scott.story.keys import bent, between, fist, key, leg, on
from tools.art.cast.scott.story.wakes import arc
from tools.art.ink.color import WHITE
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.smears import speed_lines

_RUSH_LINES = ((-190, -132), (-225, -100), (-200, -66), (-215, -18))


def _chevrons(pen: Pen) -> None:
    for x in (62, 88):
        with pen.at((x, -84)):
            pen.fill("M-26,-66 L-8,-66 30,0 -8,66 -26,66 10,0Z", MINT.base, 0.85)
            pen.fill("M-13,-66 L-8,-66 30,0 -8,66 -13,66 22,0Z", WHITE)


def special() -> list[Pose]:
    """A sprinter's start, and then she is a blur behind the fast-forward sign."""
    set_to_go = key(
        (-22, -70),
        (92, 6, 6),
        (palm(26, 8), bent(-150, -160, "open")),
        (on(-70, 56), on(-8, 24)),
        "set",
        (-0.6, 0, 0.6),
    )
    dashing = key(
        (-14, -70),
        (62, -8, 4),
        (bent(185, 190, "open", elbow=-1), fist(96, -88, size=1.45)),
        (leg(-96, -44, 110, 1), leg(14, -30, 60)),
        "shout",
        (1.6, 1, 0),
    )
    swapped = dashing.near_foot(10, -34, angle=66).far_foot(-94, -36, angle=104)
    blurred = [
        pose.but(
            strike="far_arm",
            behind=(
                *after_images(pose, stagger),
                _chevrons,
                speed_lines(
                    *([(x + 3 * stagger, y), (x + 130, y)] for x, y in _RUSH_LINES), width=2.6
                ),
            ),
        )
        for pose, stagger in ((dashing, 0), (swapped, 10))
    ]
    stop = [pose.but(strike=None) for pose in freeze()]
    return [between(GUARD, set_to_go, 0.6), set_to_go, *blurred * 5, *stop]


def freeze() -> list[Pose]:
    """Fast Forward ends on pause: dead still, on one hand."""
    braking = FROZEN.but(expression="shout", trail=Trail(-1.4, -1, 0))
    wake = amber(arc((10, -102), 108, (80, -14), 36))
    return [
        braking.but(strike="near_leg", behind=wake),
        FROZEN,
        FROZEN,
        FROZEN,
        between(FROZEN, DROPPED, 0.5),
        DROPPED,
        *recovering(DROPPED),
    ]
