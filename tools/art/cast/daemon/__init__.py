"""The Daemon: a little horned ninja who runs in the background, which is to say behind you."""

from tools.art.cast.daemon import attacks, stance
from tools.art.cast.daemon.figure import DAEMON
from tools.art.cast.daemon.stance import LURK, SNEAK
from tools.art.reactions import reaction_clips
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet

PORTRAIT_SCALE = 1.25
PORTRAIT_HEAD = (0, -2)
# The tail makes every drawing wide, so these keep only every other one.
_THINNED = ("down", "vault", "dizzy")


def bake() -> None:
    sitter = LURK.but(lean=4, bend=6, tail=((-20, 0), (-30, 10), (-30, 20))).far_hand(20, -50)
    smarting = sitter.but(expression="hurt", head_tilt=-10)
    clips = {
        "stand": reel(DAEMON, stance.lurking(), ticks=48),
        "walk": reel(DAEMON, stance.sneaking(), stride=SNEAK.stride),
        "taunt": reel(DAEMON, stance.taunting()),
        "gloat": reel(DAEMON, stance.gloating(), ticks=36),
        "frozen": reel(DAEMON, stance.freezing()),
        "flip": reel(DAEMON, attacks.flip()),
        "sting": reel(DAEMON, attacks.sting()),
        "trip": reel(DAEMON, attacks.trip()),
        **reaction_clips(DAEMON, LURK),
    }
    portraits = {
        "portrait": portrait(DAEMON, sitter, PORTRAIT_SCALE, PORTRAIT_HEAD),
        "portrait_hurt": portrait(DAEMON, smarting, PORTRAIT_SCALE, PORTRAIT_HEAD),
    }
    for name in _THINNED:
        clips[name] = clips[name].thinned()
    write_sheet("daemon", {**clips, **portraits})
