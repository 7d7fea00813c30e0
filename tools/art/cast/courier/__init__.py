"""The Courier: he leaves a ticking parcel at the hero's feet, and does not wait for a signature."""

from dataclasses import replace

from tools.art.cast.courier import acts
from tools.art.cast.courier.figure import COURIER
from tools.art.reactions.spare import spare_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet

_THINNED = ("dizzy", "down", "held", "fly", "rise", "lifted", "flipped", "held_hit", "hit_hard")
"""The box makes every drawing large, so these keep only every other one."""


def bake() -> None:
    who = COURIER
    clips = {
        "stand": reel(who, acts.standing(), ticks=36),
        "walk": reel(who, acts.walking(), stride=acts.SCURRY.stride),
        "taunt": reel(who, acts.tapping_his_watch()),
        "gloat": reel(who, acts.gloating(), ticks=30),
        "cower": reel(who, acts.cowering(), ticks=10),
        "deliver": reel(who, acts.deliver()),
        "sign_here": reel(who, acts.sign_here()),
        **spare_reactions(who, acts.BODY),
    }
    for name in _THINNED:
        clips[name] = clips[name].thinned()
    faces = portraits(replace(who, behind_body=None), acts.STANCE, 1.05, (-2, 0))
    write_sheet("courier", {**clips, **faces})
