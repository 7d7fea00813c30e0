"""Scott, the programmer who fights his way down the street."""

from tools.art.cast.scott.figure import SCOTT
from tools.art.cast.scott.stance import GUARD, STRIDE, walking
from tools.art.rig.sprite import portrait, sprite
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    write_sheet(
        "scott",
        {
            "stand": Reel([sprite(SCOTT, GUARD)], ticks=60),
            "walk": Reel([sprite(SCOTT, pose) for pose in walking()], stride=STRIDE),
            "portrait": portrait(SCOTT, GUARD),
        },
    )
