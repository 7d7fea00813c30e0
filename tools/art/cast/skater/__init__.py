"""The Skater: a teenager who goes straight through people, and has never learned to stop."""

from tools.art.cast.skater import dashes, stance
from tools.art.cast.skater.figure import SKATER
from tools.art.cast.skater.stance import SLOUCH, STRIDE
from tools.art.reactions import reaction_clips
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet

PORTRAIT_SCALE = 1.3
PORTRAIT_HEAD = (0, -3)


def bake() -> None:
    sitter = SLOUCH.but(lean=0, bend=8)
    smarting = sitter.but(expression="hurt", head_tilt=-10)
    clips = {
        "stand": reel(SKATER, stance.standing(), ticks=60),
        "walk": reel(SKATER, stance.gliding(), stride=STRIDE),
        "taunt": reel(SKATER, stance.taunting()),
        "gloat": reel(SKATER, stance.gloating(), ticks=30),
        "low_dash": reel(SKATER, dashes.low_dash()),
        "high_dash": reel(SKATER, dashes.high_dash()),
        **reaction_clips(SKATER, SLOUCH),
    }
    portraits = {
        "portrait": portrait(SKATER, sitter, PORTRAIT_SCALE, PORTRAIT_HEAD),
        "portrait_hurt": portrait(SKATER, smarting, PORTRAIT_SCALE, PORTRAIT_HEAD),
    }
    write_sheet("skater", {**clips, **portraits})
