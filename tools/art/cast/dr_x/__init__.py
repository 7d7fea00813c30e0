"""Dr. X, who holds the diskette at the end of the street."""

from tools.art.cast.dr_x.attacks import counter, punch
from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.dr_x.reactions import down, fall, hit
from tools.art.cast.dr_x.stance import TAUNT, gloating, guarding, standing
from tools.art.ink.picture import Picture
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet


def bake() -> None:
    write_sheet(
        "dr_x",
        {
            "stand": reel(DR_X, standing(), ticks=80),
            "punch": reel(DR_X, punch()),
            "guard": reel(DR_X, guarding(), ticks=24),
            "counter": reel(DR_X, counter()),
            "hit": reel(DR_X, hit()),
            "fall": reel(DR_X, fall()),
            "down": reel(DR_X, down(), ticks=50),
            "gloat": reel(DR_X, gloating(), ticks=45),
            "portrait": _portrait(TAUNT),
            "portrait_hurt": _portrait(TAUNT.but(expression="hurt", head_tilt=-10)),
        },
    )


def _portrait(pose: Pose) -> Picture:
    # A larger head, lifted clear, lets the whole collar fit inside the disc.
    bust = pose.far_hand(28, -86, prop=None).but(head_size=1.4, head_shift=(0, -13))
    return portrait(DR_X, bust, scale=0.88, head_at=(-2, -2))
