"""The Bargain Hunter: she has queued since Tuesday, and she saw it first."""

from dataclasses import replace

from tools.art.cast.shopper import acts
from tools.art.cast.shopper.figure import SHOPPER
from tools.art.reactions.spare import scant_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet


def bake() -> None:
    who = SHOPPER
    clips = {
        "stand": reel(who, acts.standing(), ticks=56),
        "walk": reel(who, acts.walking(), stride=acts.BUSTLE.stride),
        "taunt": reel(who, acts.showing_off()),
        "gloat": reel(who, acts.hoisting(), ticks=30),
        "pick_up": reel(who, acts.bagging()),
        "whirl": reel(who, acts.whirl()),
        "markdown": reel(who, acts.markdown()),
        "snatch": reel(who, acts.snatch()),
        **scant_reactions(who, acts.BODY, lambda pose: pose),
    }
    empty_handed = replace(who, behind_body=None, over_torso=None)
    write_sheet("shopper", {**clips, **portraits(empty_handed, acts.STANCE, 1.05, (-3, 4))})
