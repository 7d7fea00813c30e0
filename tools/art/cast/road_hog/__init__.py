"""The Road Hog, who takes up every lane. His van is in `props/hog_van.py`."""

from dataclasses import replace
from functools import partial

from tools.art.cast.road_hog import aboard, afoot
from tools.art.cast.road_hog.figure import ROAD_HOG
from tools.art.reactions import LOOP_TICKS
from tools.art.reactions.spare import key_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import reel_of, sprite
from tools.art.sheet import Reel, write_sheet

_REACTIONS = ("hit", "dizzy", "fly", "crash", "down", "vault", "land")
_LIES_FORWARD = 36
"""So that it is his middle that lies over his place."""


def bake() -> None:
    reactions = key_reactions(afoot.BODY)
    for name in ("crash", "down"):
        reactions[name] = [pose.shifted(_LIES_FORWARD, 0) for pose in reactions[name]]
    for name in ("hit", "fly", "down", "crash"):
        reactions[name] = reactions[name][::2]
    clips = {
        "stand": _reel(afoot.standing(), ticks=60),
        "walk": _reel(afoot.walking(), stride=afoot.SWAGGER.stride),
        "rage": _reel(afoot.rage()),
        "gloat": _reel(afoot.gloating(), ticks=24),
        "swat": _reel(afoot.swat()),
        "charge": _reel(afoot.charge()),
        "stomp": _reel(afoot.stomp()),
        "drive": _reel(aboard.driving(), ticks=40),
        "taunt": _reel(aboard.honking()),
        "unload": _reel(aboard.unload()),
        "bowl": _reel(aboard.bowl()),
        "sideswipe": _reel(aboard.sideswipe()),
        "undertake": _reel(aboard.undertake()),
        "spill": _reel(aboard.spill()),
        "board": _reel(aboard.board()),
        **{name: _reel(reactions[name], LOOP_TICKS.get(name, 0)) for name in _REACTIONS},
    }
    bust = afoot.STANCE.but(head_size=1.5, head_shift=(-8, -18), aim=None)
    faces = portraits(replace(ROAD_HOG, behind_body=None), bust, 0.52, (-7, -2))
    write_sheet("road_hog", {**clips, **faces})


def _reel(poses: list[Pose], ticks: int = 0, stride: int = 0) -> Reel:
    return reel_of(partial(sprite, ROAD_HOG), poses, ticks, stride)
