"""Malgosia, Scott's wife, who is more annoyed than afraid at being held by Dr. X."""

from tools.art.cast.malgosia import captive, free
from tools.art.cast.malgosia.figure import BOUND_MALGOSIA, MALGOSIA
from tools.art.ink.picture import Bounds
from tools.art.rig.character import Character
from tools.art.rig.pose import Pose
from tools.art.rig.sprite import portrait, sprite
from tools.art.sheet import Reel, write_sheet

STAGE = Bounds(-110, -260, 110, 12)


def bake() -> None:
    write_sheet(
        "malgosia",
        {
            "stand": _reel(BOUND_MALGOSIA, captive.standing(), ticks=160),
            "hope": _reel(BOUND_MALGOSIA, captive.hoping(), ticks=36),
            "worry": _reel(BOUND_MALGOSIA, captive.worrying(), ticks=64),
            "cheer": _reel(MALGOSIA, free.cheering(), ticks=42),
            "run": _reel(MALGOSIA, free.running(), stride=free.RUN_STRIDE),
            "portrait": portrait(MALGOSIA, free.AT_EASE, head_at=(-1, -4)),
        },
    )


def _reel(character: Character, poses: list[Pose], ticks: int = 0, stride: int = 0) -> Reel:
    return Reel([sprite(character, pose, STAGE) for pose in poses], ticks, stride)
