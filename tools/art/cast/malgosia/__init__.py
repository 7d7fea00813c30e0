"""Malgosia, Scott's wife, who is more annoyed than afraid at being held by Dr. X.

The sheet `malgosia` is the captive, and `hero` bakes her as a fighter.
"""

from tools.art.cast.malgosia import captive, free, hero
from tools.art.cast.malgosia.figure import BOUND_MALGOSIA, MALGOSIA
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet


def bake() -> None:
    write_sheet(
        "malgosia",
        {
            "stand": reel(BOUND_MALGOSIA, captive.standing(), ticks=160),
            "hope": reel(BOUND_MALGOSIA, captive.hoping(), ticks=36),
            "worry": reel(BOUND_MALGOSIA, captive.worrying(), ticks=64),
            "cheer": reel(MALGOSIA, free.cheering(), ticks=42),
            "run": reel(MALGOSIA, free.running(), stride=free.RUN_STRIDE),
            "portrait": portrait(MALGOSIA, free.AT_EASE, head_at=(-1, -4)),
        },
    )
    hero.bake()
