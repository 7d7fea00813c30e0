"""The Influencer: this fight is sponsored, so do not forget to subscribe."""

from dataclasses import replace

from tools.art.cast.influencer import acts
from tools.art.cast.influencer.figure import INFLUENCER, STICK_LENGTH
from tools.art.reactions.spare import scant_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet


def bake() -> None:
    who = INFLUENCER
    clips = {
        "stand": reel(who, acts.standing(), ticks=66),
        "walk": reel(who, acts.walking(), stride=acts.STRUT.stride),
        "taunt": reel(who, acts.taking_a_selfie()),
        "gloat": reel(who, acts.posing(), ticks=44),
        "stream": reel(who, acts.streaming(), ticks=28),
        "flash": reel(who, acts.flash()),
        "swipe": reel(who, acts.swipe()),
        **scant_reactions(who, acts.BODY, lambda pose: acts.BODY.keeping_hold(pose, STICK_LENGTH)),
    }
    faces = portraits(replace(who, behind_body=None), acts.STANCE, 1.25, (-1, 0))
    write_sheet("influencer", {**clips, **faces})
