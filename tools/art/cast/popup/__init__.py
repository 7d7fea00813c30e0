"""The Pop-up: a dialog box on legs, who turns up wherever the hero is not looking."""

from tools.art.cast.popup import acts
from tools.art.cast.popup.figure import POPUP
from tools.art.reactions.spare import spare_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import Reel, write_sheet

THINNED = ("held_hit", "flipped")
"""He is one of a crowd, so these keep only every other drawing."""


def clips() -> dict[str, Reel]:
    return {
        "stand": reel(POPUP, acts.standing(), ticks=30),
        "walk": reel(POPUP, acts.walking(), stride=acts.PRANCE.stride),
        "taunt": reel(POPUP, acts.beckoning() * 3),
        "gloat": reel(POPUP, acts.beckoning(), ticks=24),
        "slap": reel(POPUP, acts.slap()),
        **spare_reactions(POPUP, acts.BODY, acts.facing_front),
    }


def bake() -> None:
    reels = {name: each.thinned() if name in THINNED else each for name, each in clips().items()}
    write_sheet("popup", {**reels, **portraits(POPUP, acts.EAGER, 0.8, (8, 7))})
