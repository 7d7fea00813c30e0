"""Zombie Processes: X-Corp's hypnotised staff, who only want a quick word and a long hug."""

from tools.art.cast.zombies import hugs, intern, intern_acts, manager, manager_acts
from tools.art.reactions.spare import spare_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet


def bake() -> None:
    _bake_intern()
    _bake_manager()


def _bake_intern() -> None:
    who, acts = intern.INTERN, intern_acts
    clips = {
        "stand": reel(who, acts.standing(), ticks=48),
        "walk": reel(who, acts.walking(), stride=acts.SCURRY.stride),
        "taunt": reel(who, acts.nodding_off()),
        "gloat": reel(who, acts.gloating(), ticks=32),
        "lunge": reel(who, hugs.lunge(acts.BODY, acts.HUG)),
        "squeeze": reel(who, hugs.squeeze(acts.BODY, acts.HUG)),
        "dive": reel(who, acts.dive()),
        **spare_reactions(who, acts.BODY),
    }
    write_sheet("intern", {**clips, **portraits(who, acts.STANCE, 1.1, (0, 0))})


def _bake_manager() -> None:
    who, acts = manager.MANAGER, manager_acts
    clips = {
        "stand": reel(who, acts.standing(), ticks=72),
        "walk": reel(who, acts.walking(), stride=acts.PLOD.stride),
        "taunt": reel(who, acts.presenting()),
        "gloat": reel(who, acts.gloating(), ticks=28),
        "lunge": reel(who, hugs.lunge(acts.BODY, acts.HUG)),
        "squeeze": reel(who, hugs.squeeze(acts.BODY, acts.HUG)),
        "meeting": reel(who, acts.ringing()),
        "stamp": reel(who, acts.stamp()),
        **spare_reactions(who, acts.BODY),
    }
    write_sheet("manager", {**clips, **portraits(who, acts.STANCE, 1.15, (-3, -8))})
