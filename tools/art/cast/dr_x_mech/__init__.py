"""Dr. X's last resort: a mainframe on legs."""

from tools.art.cast.dr_x.portraits import portraits
from tools.art.cast.dr_x_mech import acting
from tools.art.cast.dr_x_mech.frame import MECH
from tools.art.sheet import write_sheet


def bake() -> None:
    write_sheet(
        "dr_x_mech",
        {
            "stand": MECH.reel(acting.standing(), ticks=32),
            "walk": MECH.reel(acting.walking(), stride=acting.STRIDE),
            "taunt": MECH.reel(acting.booting()),
            "rage": MECH.reel(acting.raging()),
            "gloat": MECH.reel(acting.gloating(), ticks=18),
            "punch": MECH.reel(acting.punch()),
            "pound": MECH.reel(acting.pound()),
            "fork_bomb": MECH.reel(acting.fork_bomb()),
            "dizzy": MECH.reel(acting.crashed(), ticks=44),
            "hit": MECH.reel(acting.hit()),
            "fall": MECH.reel(acting.collapsing()),
            "down": MECH.reel(acting.wrecked(), ticks=36),
            **portraits("shout"),
        },
    )
