"""Root, the Offices' boss: a sysadmin who has not left the server room since it was built."""

from dataclasses import replace

from tools.art.cast.root import presence, spells
from tools.art.cast.root.figure import ROOT
from tools.art.cast.root.glitch import dissolved
from tools.art.ink.geometry import rotated
from tools.art.ink.picture import Picture
from tools.art.reactions.spare import key_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import reel_of, sprite
from tools.art.sheet import Reel, write_sheet

_GLASSES = (20, -4)
_FADING = (0.15, 0.35, 0.6, 0.85)


def bake() -> None:
    knocks = key_reactions(presence.BODY)
    clips = {
        "stand": _reel(presence.standing(), ticks=80),
        "walk": _reel(presence.walking(), stride=presence.STALK.stride),
        "taunt": _reel(presence.entrance()),
        "rage": _reel(presence.rage()),
        "gloat": _reel(presence.gloating(), ticks=30),
        "type": _reel(presence.typing(), ticks=20),
        "whip": _reel(spells.whip()),
        "roots": _reel(spells.roots()),
        "throw": _reel(spells.throw()),
        "volley": _reel(spells.volley()),
        "kill": _reel(spells.kill()),
        "blink": _blink(),
        "lash": _reel(spells.lash()),
        "down": _reel(knocks["down"], ticks=48),
        **{name: _reel(knocks[name]) for name in ("hit", "fly", "crash")},
    }
    write_sheet("root", {**clips, **portraits(ROOT, presence.STANCE, 1.05, (-3, -4))})


def _drawing(pose: Pose) -> Picture:
    lenses = rotated(_GLASSES, pose.head_tilt) * ROOT.build.head_scale
    x, y = presence.BODY.figure(pose).head + lenses
    return sprite(ROOT, pose.marked(light=(x, y)))


def _reel(poses: list[Pose], ticks: int = 0, stride: int = 0) -> Reel:
    return reel_of(_drawing, poses, ticks, stride)


def _blink() -> Reel:
    """He breaks up into scan lines, and contact finds him putting himself together again."""
    whole = _reel(spells.logging_out()).pictures
    fading = [dissolved(whole[-1], share) for share in _FADING]
    arrived = replace(fading[-1], marks={**fading[-1].marks, "strike": fading[-1].marks["head"]})
    return Reel([*whole, *fading, arrived, *fading[-2::-1]])
