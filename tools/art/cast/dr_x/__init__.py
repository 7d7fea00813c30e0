"""Dr. X, who holds the diskette at the end of the street."""

from tools.art.cast.dr_x.attacks import counter, punch
from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.dr_x.reactions import down, fall, hit
from tools.art.cast.dr_x.stance import TAUNT, gloating, guarding, standing
from tools.art.ink.picture import Bounds, Picture
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import portrait, sprite
from tools.art.sheet import Reel, write_sheet

STAGE = Bounds(-200, -290, 150, 30)


def bake() -> None:
    write_sheet(
        "dr_x",
        {
            "stand": _reel(standing(), ticks=80),
            "punch": _reel(punch()),
            "guard": _reel(guarding(), ticks=24),
            "counter": _reel(counter()),
            "hit": _reel(hit()),
            "fall": _reel(fall()),
            "down": _reel(down(), ticks=50),
            "gloat": _reel(gloating(), ticks=45),
            "portrait": _portrait(TAUNT),
            "portrait_hurt": _portrait(TAUNT.but(expression="hurt", head_tilt=-10)),
        },
    )


def _reel(poses: list[Pose], ticks: int = 0) -> Reel:
    return Reel([sprite(DR_X, pose, STAGE) for pose in poses], ticks)


def _portrait(pose: Pose) -> Picture:
    # A larger head, lifted clear, lets the whole collar fit inside the disc.
    bust = pose.far_hand(28, -86, prop=None).but(head_size=1.4, head_shift=(0, -13))
    return portrait(DR_X, bust, scale=0.88, head_at=(-2, -2))
