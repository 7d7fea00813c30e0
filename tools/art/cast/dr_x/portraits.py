"""Dr. X's face for the health bar, in any of his three guises."""

from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.dr_x.stance import TAUNT
from tools.art.ink.picture import Picture
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import portrait


def portraits(expression: str) -> dict[str, Picture]:
    return {
        "portrait": _portrait(TAUNT.but(expression=expression)),
        "portrait_hurt": _portrait(TAUNT.but(expression="hurt", head_tilt=-10)),
    }


def _portrait(pose: Pose) -> Picture:
    # A larger head, lifted clear, lets the whole collar fit inside the disc.
    bust = pose.far_hand(28, -86, prop=None).but(head_size=1.4, head_shift=(0, -13))
    return portrait(DR_X, bust, scale=0.88, head_at=(-2, -2))
