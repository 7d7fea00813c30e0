"""Scott and Ada as Dr. X's captives, with the clips of the `malgosia` sheet."""

from tools.art.cast.ada import stance as ada_stance
from tools.art.cast.ada.figure import ADA
from tools.art.cast.captives import ada, scott
from tools.art.cast.captives.bonds import bound
from tools.art.cast.scott import stance as scott_stance
from tools.art.cast.scott import victory
from tools.art.cast.scott.clip import above_ground
from tools.art.cast.scott.figure import SCOTT
from tools.art.cast.scott.story import moving
from tools.art.rig.character import Character
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    write_sheet(
        "scott_captive",
        {
            "stand": reel(bound(SCOTT), scott.standing(), ticks=192),
            "hope": reel(bound(SCOTT), scott.hoping(), ticks=32),
            "worry": reel(bound(SCOTT), scott.worrying(), ticks=64),
            "cheer": reel(SCOTT, victory.cheer(), ticks=victory.CHEER_TICKS),
            "run": _run_home(SCOTT),
            "portrait": portrait(SCOTT, scott_stance.AT_EASE, scale=1.42, head_at=(-3, -6)),
        },
    )
    write_sheet(
        "ada_captive",
        {
            "stand": reel(bound(ADA), ada.standing(), ticks=160),
            "hope": reel(bound(ADA), ada.hoping(), ticks=32),
            "worry": reel(bound(ADA), ada.worrying(), ticks=64),
            "cheer": reel(ADA, ada.cheering(), ticks=48),
            "run": _run_home(ADA),
            "portrait": portrait(ADA, ada_stance.AT_EASE, scale=1.3, head_at=(0, -2)),
        },
    )


def _run_home(character: Character) -> Reel:
    """Scott's run, which fits Ada's bones too, with a happier face."""
    beaming = [above_ground(pose).but(expression="joy") for pose in moving.run()]
    stride = round(moving.RUN_STRIDE * character.build.scale / SCOTT.build.scale)
    return reel(character, beaming, stride=stride)
