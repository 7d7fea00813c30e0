"""The Spambot: a clockwork tin of junk mail with a monitor for a head, sent by the thousand."""

from tools.art.cast.spambot import acts
from tools.art.cast.spambot.figure import SPAMBOT
from tools.art.reactions import LOOP_TICKS
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import Reel, write_sheet


def clips() -> dict[str, Reel]:
    return {
        "stand": reel(SPAMBOT, acts.standing(), ticks=32),
        "walk": reel(SPAMBOT, acts.marching(), stride=acts.MARCH.stride),
        "taunt": reel(SPAMBOT, acts.sending() * 3),
        "gloat": reel(SPAMBOT, acts.sending(), ticks=24),
        "shin_kick": reel(SPAMBOT, acts.shin_kick()),
        "dizzy": reel(SPAMBOT, acts.running_down()),
        **{
            name: reel(SPAMBOT, poses, ticks=LOOP_TICKS.get(name, 0))
            for name, poses in acts.reactions().items()
        },
    }


def bake() -> None:
    write_sheet("spambot", {**clips(), **portraits(SPAMBOT, acts.WOUND, 1.15, (0, 0))})
