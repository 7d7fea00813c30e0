"""Brute Force, the Neighborhood's boss, who tries every combination and starts with 0000."""

from tools.art.cast.brute_force import attacks, boasts, reactions
from tools.art.cast.brute_force.figure import brute_force
from tools.art.cast.brute_force.physique import Heft
from tools.art.cast.brute_force.stance import STAND, STOMP, standing, walking
from tools.art.ink.picture import Picture
from tools.art.rig.sprite import portrait, reel_of, sprite
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    write_sheet(
        "brute_force",
        {
            "stand": _reel(standing(), ticks=130),
            "walk": _reel(walking(), stride=STOMP.stride),
            "taunt": _reel(boasts.taunt()),
            "rage": _reel(boasts.rage()),
            "whistle": _reel(boasts.whistle()),
            "bat_back": _reel(boasts.belly_bump()),
            "winded": _reel(reactions.winded()),
            "clothesline": _reel(attacks.clothesline()),
            "pound": _reel(attacks.pound()),
            "charge": _reel(attacks.charge()),
            "flop": _reel(attacks.flop()),
            "bonk": _reel(reactions.bonk()),
            "dizzy": _reel(reactions.dizzy(), ticks=60),
            "hit": _reel(reactions.hit()),
            "fly": _reel(reactions.fly()),
            "crash": _reel(reactions.crash()),
            "down": _reel(reactions.down(), ticks=56),
            "gloat": _reel(boasts.gloating(), ticks=44),
            "portrait": face_of(STAND),
            "portrait_hurt": face_of(STAND.but(expression="hurt", head_tilt=-8, helmet_pop=9)),
        },
    )


def _reel(poses: list[Heft], ticks: int = 0, stride: int = 0) -> Reel:
    return reel_of(lambda pose: sprite(brute_force(pose), pose), poses, ticks, stride)


def face_of(pose: Heft) -> Picture:
    # A larger head on a smaller body keeps the shoulder pads within the disc.
    bust = pose.but(head_size=1.75, head_shift=(-8, -26))
    return portrait(brute_force(bust), bust, scale=0.53, head_at=(-7, -10))
