"""The Spammer: a postman gone bad, who delivers from a distance whether it is wanted or not."""

from dataclasses import replace

from tools.art.cast.spammer import deliveries, stance
from tools.art.cast.spammer.figure import SPAMMER
from tools.art.cast.spammer.stance import LADEN, WADDLE
from tools.art.reactions import reaction_clips
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet

PORTRAIT_SCALE = 1.15
PORTRAIT_HEAD = (-3, -3)
THINNED = ("dizzy", "down", "held", "tumble")
"""The sack makes every drawing large, so these loops keep only every other one."""


def bake() -> None:
    smarting = LADEN.but(expression="hurt", head_tilt=-10)
    clips = {
        "stand": reel(SPAMMER, stance.standing(), ticks=64),
        "walk": reel(SPAMMER, stance.walking(), stride=WADDLE.stride),
        "taunt": reel(SPAMMER, stance.taunting()),
        "gloat": reel(SPAMMER, stance.gloating(), ticks=36),
        "air_mail": reel(SPAMMER, deliveries.air_mail()),
        "surface_mail": reel(SPAMMER, deliveries.surface_mail()),
        "shove": reel(SPAMMER, deliveries.shove()),
        **reaction_clips(SPAMMER, LADEN),
    }
    for name in THINNED:
        clips[name] = clips[name].thinned()
    unladen = replace(SPAMMER, behind_body=None)
    portraits = {
        "portrait": portrait(unladen, LADEN, PORTRAIT_SCALE, PORTRAIT_HEAD),
        "portrait_hurt": portrait(unladen, smarting, PORTRAIT_SCALE, PORTRAIT_HEAD),
    }
    write_sheet("spammer", {**clips, **portraits})
