"""The Gatekeeper: a security guard who has never once accepted a password."""

from dataclasses import replace

from tools.art.cast.gatekeeper import acts
from tools.art.cast.gatekeeper.figure import GATEKEEPER
from tools.art.cast.gatekeeper.shield import flung_aside
from tools.art.reactions.spare import spare_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet


def bake() -> None:
    who = GATEKEEPER
    clips = {
        "stand": reel(who, acts.standing(), ticks=70),
        "walk": reel(who, acts.walking(), stride=acts.MARCH.stride),
        "taunt": reel(who, acts.wagging()),
        "gloat": reel(who, acts.gloating(), ticks=28),
        "rush": reel(who, acts.rush()),
        "torch": reel(who, acts.torch()),
        **spare_reactions(who, acts.BODY, flung_aside),
    }
    faces = portraits(replace(who, over_torso=None), acts.STANCE, 1.2, (-3, -2))
    write_sheet("gatekeeper", {**clips, **faces})
