"""Captcha, the Mall's chief of security, who suspects everyone of being a robot."""

from tools.art.cast.captcha import acts
from tools.art.cast.captcha.figure import CAPTCHA, UNSEATED
from tools.art.reactions.spare import key_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.character import Character
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import reel_of, sprite
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    knocks = key_reactions(acts.ON_FOOT)
    clips = {
        "stand": _reel(acts.balancing(), ticks=60),
        "walk": _reel(acts.rolling(), stride=acts.STRIDE),
        "taunt": _reel(acts.entrance()),
        "rage": _reel(acts.rage()),
        "gloat": _reel(acts.gloating(), ticks=28),
        "quiz": _reel(acts.quiz()),
        "dizzy": _reel(acts.dumbfounded(), ticks=48),
        "hit": _reel(acts.hit()),
        "paddle": _reel(acts.paddle()),
        "ram": _reel(acts.ram()),
        "doughnut": _reel(acts.doughnut()),
        "lock_up": _reel(acts.lock_up()),
        "fly": _reel(knocks["fly"][::2], UNSEATED),
        "crash": _reel([acts.beside_the_wreck(each) for each in knocks["crash"][::2]], UNSEATED),
        "down": _reel([acts.beside_the_wreck(each) for each in knocks["down"][::2]], UNSEATED, 48),
    }
    write_sheet("captcha", {**clips, **portraits(UNSEATED, acts.ON_FOOT.stance, 0.92, (-4, 3))})


def _reel(poses: list[Pose], who: Character = CAPTCHA, ticks: int = 0, stride: int = 0) -> Reel:
    return reel_of(lambda pose: sprite(who, pose), poses, ticks, stride)
