"""The Phisher: an angler in oilskins, whose every offer is too good to be true."""

from dataclasses import replace

from tools.art.cast.phisher import acts
from tools.art.cast.phisher.figure import PHISHER
from tools.art.reactions.spare import scant_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import Reel, write_sheet


def clips() -> dict[str, Reel]:
    who = PHISHER
    return {
        "stand": reel(who, acts.standing(), ticks=72),
        "walk": reel(who, acts.walking(), stride=acts.WADE.stride),
        "taunt": reel(who, acts.boasting()),
        "gloat": reel(who, acts.gloating(), ticks=30),
        "dangle": reel(who, acts.dangling()),
        "cast": reel(who, acts.cast()),
        "reel": reel(who, acts.reeling_in()),
        "slap": reel(who, acts.slap()),
        **scant_reactions(who, acts.BODY, acts.keeping_the_rod),
    }


def bake() -> None:
    faces = portraits(replace(PHISHER, behind_body=None), acts.STANCE, 1.1, (-2, 0))
    write_sheet("phisher", {**clips(), **faces})
