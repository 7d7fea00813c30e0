"""The Temp: a very small henchman on his first day, in the only boiler suit that was left."""

from tools.art.cast.temp import attacks, stance
from tools.art.cast.temp.figure import TEMP
from tools.art.reactions import LOOP_TICKS
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import Reel, write_sheet

THINNED = ("armed_walk", "dizzy", "down", "held_hit", "flipped")
"""He is one of a crowd, so these keep only every other drawing."""


def clips() -> dict[str, Reel]:
    standing, walking = stance.standing(), stance.walking()
    return {
        "stand": reel(TEMP, standing, ticks=42),
        "walk": reel(TEMP, walking, stride=stance.SCURRY.stride),
        "armed_stand": reel(TEMP, [stance.bearing(pose) for pose in standing[::2]], ticks=21),
        "armed_walk": reel(TEMP, [*map(stance.bearing, walking)], stride=stance.SCURRY.stride),
        "pick_up": reel(TEMP, stance.picking_up()),
        "taunt": reel(TEMP, stance.saluting()),
        "gloat": reel(TEMP, stance.cheering(), ticks=24),
        "windmill": reel(TEMP, attacks.windmill()),
        "hurl": reel(TEMP, attacks.hurl()),
        **{
            name: reel(TEMP, poses, ticks=LOOP_TICKS.get(name, 0))
            for name, poses in stance.reactions().items()
        },
    }


def bake() -> None:
    reels = {name: each.thinned() if name in THINNED else each for name, each in clips().items()}
    write_sheet("temp", {**reels, **portraits(TEMP, stance.NERVOUS, 1.15, (-4, 6))})
