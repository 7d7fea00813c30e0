"""Captain Torrent, master of the container ship, who shares his cargo with everyone at once."""

from tools.art.cast.captain_torrent import attacks, reactions, stance
from tools.art.cast.captain_torrent.figure import Skipper, captain
from tools.art.cast.captain_torrent.stance import ROLL, STAND
from tools.art.ink.picture import Picture
from tools.art.rig.sprite import portrait, reel_of, sprite
from tools.art.sheet import Reel, write_sheet


def clips() -> dict[str, Reel]:
    return {
        "stand": _reel(stance.standing(), ticks=72),
        "walk": _reel(stance.walking(), stride=ROLL.stride),
        "taunt": _reel(stance.taunt()),
        "hail": _reel(stance.hailing()),
        "rage": _reel(stance.rage()),
        "gloat": _reel(stance.laughing(), ticks=20),
        "swing": _reel(attacks.swing()),
        "trawl": _reel(attacks.trawl()),
        "plunge": _reel(attacks.plunge()),
        "heave": _reel(attacks.heave()),
        "fend": _reel(reactions.fending()),
        "hit": _reel(reactions.hit()),
        "swamped": _reel(reactions.swamped()),
        "dizzy": _reel(reactions.dizzy(), ticks=44),
        "fly": _reel(reactions.fly()),
        "crash": _reel(reactions.crash()),
        "down": _reel(reactions.down(), ticks=48),
    }


def bake() -> None:
    smarting = STAND.but(expression="hurt", head_tilt=-8, hat_pop=8)
    faces = {"portrait": _portrait(STAND), "portrait_hurt": _portrait(smarting)}
    write_sheet("captain_torrent", {**clips(), **faces})


def _reel(poses: list[Skipper], ticks: int = 0, stride: int = 0) -> Reel:
    return reel_of(lambda pose: sprite(captain(pose), pose), poses, ticks, stride)


def _portrait(pose: Skipper) -> Picture:
    # A larger head on a smaller body keeps his shoulders within the disc, and the anchor below it.
    bust = pose.but(head_size=1.6, head_shift=(-4, -22), anchor=(90, -20)).far_hand(60, -80)
    return portrait(captain(bust), bust, scale=0.52, head_at=(-5, -8))
