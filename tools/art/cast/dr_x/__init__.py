"""Dr. X, who holds the diskette at the end of the street, and again on top of his tower."""

from tools.art.cast.dr_x.attacks import counter, punch
from tools.art.cast.dr_x.duel import duel_clips
from tools.art.cast.dr_x.figure import DR_X
from tools.art.cast.dr_x.portraits import portraits
from tools.art.cast.dr_x.reactions import down, fall, hit
from tools.art.cast.dr_x.stance import gloating, guarding, standing
from tools.art.rig.sprite import reel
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
            **portraits("grin"),
            **duel_clips(),
        },
    )
