"""The Pirate: a software pirate, with a memory stick for a leg, who copies even himself."""

from dataclasses import replace

from tools.art.cast.pirate import acts
from tools.art.cast.pirate.figure import PIRATE
from tools.art.reactions.spare import scant_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import Reel, write_sheet


def clips() -> dict[str, Reel]:
    who = PIRATE
    return {
        "stand": reel(who, acts.standing(), ticks=60),
        "walk": reel(who, acts.walking(), stride=acts.STUMP.stride),
        "taunt": reel(who, acts.jig() * 4),
        "gloat": reel(who, acts.jig(), ticks=24),
        "burn": reel(who, acts.burning()),
        "peg": reel(who, acts.peg()),
        "swab": reel(who, acts.swab()),
        **scant_reactions(who, acts.BODY, acts.keeping_the_mop),
    }


def bake() -> None:
    faces = portraits(replace(PIRATE, behind_body=None), acts.STANCE, 1.0, (-2, 2))
    write_sheet("pirate", {**clips(), **faces})
