"""The Bruiser: Dr. X's household guard, with pistons for fists and too small a radiator."""

from tools.art.cast.bruiser import attacks, reactions, stance
from tools.art.cast.bruiser.armor import bruiser
from tools.art.cast.bruiser.physique import Plated
from tools.art.ink.picture import Picture
from tools.art.rig.sprite import portrait, reel_of, sprite
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    write_sheet(
        "bruiser",
        {
            "stand": _reel(stance.standing(), ticks=48),
            "walk": _reel(stance.walking(), stride=stance.MARCH.stride),
            "taunt": _reel(stance.taunting()),
            "gloat": _reel(stance.gloating(), ticks=24),
            "vault": _reel(stance.vaulting()),
            "land": _reel(stance.landing()),
            "piston": _reel(attacks.piston()),
            "stamp": _reel(attacks.stamp()),
            "spin": _reel(attacks.spin()),
            "dizzy": _reel(reactions.overheated(), ticks=30),
            "hit": _reel(reactions.hit()),
            "fly": _reel(reactions.fly()),
            "crash": _reel(reactions.crash()),
            "down": _reel(reactions.down(), ticks=25),
            "portrait": _portrait(stance.STAND),
            "portrait_hurt": _portrait(stance.STAND.but(visor=1, heat=0.4, expression="hot")),
        },
    )


def _reel(poses: list[Plated], ticks: int = 0, stride: int = 0) -> Reel:
    return reel_of(lambda pose: sprite(bruiser(pose), pose), poses, ticks, stride)


def _portrait(pose: Plated) -> Picture:
    bust = pose.but(head_size=2, head_shift=(-8, -28))
    return portrait(bruiser(bust), bust, scale=0.56, head_at=(-3, -4))
