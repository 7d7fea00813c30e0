"""Core Dump, the foreman of the Roadworks, who brings everything down with him."""

from tools.art.cast.core_dump import attacks, reactions, stance
from tools.art.cast.core_dump.figure import Foreman, core_dump
from tools.art.cast.core_dump.stance import STAND, TRUDGE
from tools.art.ink.picture import Picture
from tools.art.rig.sprite import portrait, reel_of, sprite
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    write_sheet(
        "core_dump",
        {
            "stand": _reel(stance.standing(), ticks=64),
            "walk": _reel(stance.walking(), stride=TRUDGE.stride),
            "taunt": _reel(stance.taunt()),
            "rage": _reel(stance.rage()),
            "gloat": _reel(stance.gloating(), ticks=16),
            "swing": _reel(attacks.swing()),
            "quake": _reel(attacks.quake()),
            "rattle": _reel(attacks.rattle()),
            "pogo": _reel(attacks.pogo()),
            "dizzy": _reel(reactions.dizzy(), ticks=48),
            "unstick": _reel(reactions.unstick()),
            "hit": _reel(reactions.hit()),
            "fly": _reel(reactions.fly()),
            "crash": _reel(reactions.crash()),
            "down": _reel(reactions.down(), ticks=48),
            "portrait": _portrait(STAND),
            "portrait_hurt": _portrait(STAND.but(expression="hurt", head_tilt=-8, hat_pop=8)),
        },
    )


def _reel(poses: list[Foreman], ticks: int = 0, stride: int = 0) -> Reel:
    return reel_of(lambda pose: sprite(core_dump(pose), pose), poses, ticks, stride)


def _portrait(pose: Foreman) -> Picture:
    # A larger head on a smaller body keeps his shoulders within the disc, and the hammer below it.
    bust = pose.but(head_size=1.6, head_shift=(-4, -22), hammer=(58, -60)).gripping()
    return portrait(core_dump(bust), bust, scale=0.55, head_at=(-5, -6))
