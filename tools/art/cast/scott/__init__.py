"""Scott, the programmer who fights his way down the street.

Comic panels draw `figure.SCOTT` with any of `expressions.EXPRESSIONS`.
"""

from dataclasses import replace

from tools.art.cast.scott import attacks, knocks, stance, victory
from tools.art.cast.scott.figure import BUILD, SCOTT
from tools.art.ink.picture import Picture
from tools.art.rig.pose import Pose, Trail
from tools.art.rig.skeleton import Figure
from tools.art.rig.sprite import mark, portrait, reel, sprite
from tools.art.sheet import Reel, write_sheet


def bake() -> None:
    write_sheet(
        "scott",
        {
            "stand": reel(SCOTT, stance.standing(), ticks=stance.STAND_TICKS),
            "walk": reel(SCOTT, stance.walking(), stride=stance.STRIDE),
            "punch": reel(SCOTT, attacks.punch()),
            "kick": reel(SCOTT, attacks.kick()),
            "hit": reel(SCOTT, knocks.hit()),
            "fall": reel(SCOTT, knocks.fall()),
            "down": reel(SCOTT, knocks.down(), ticks=knocks.DOWN_TICKS),
            "cheer": Reel([_with_hand(pose) for pose in victory.cheer()], victory.CHEER_TICKS),
            "portrait": _portrait("set", head_tilt=2),
            "portrait_hurt": _portrait("hurt", head_tilt=-12, trail=Trail(hair=-0.5)),
            "portrait_cheer": _portrait("joy", head_tilt=-7),
        },
    )


def _with_hand(pose: Pose) -> Picture:
    picture, figure = sprite(SCOTT, pose), Figure(BUILD, pose)
    return replace(picture, marks={**picture.marks, "hand": mark(figure, figure.hand(near=False))})


def _portrait(expression: str, head_tilt: float, trail: Trail = stance.GUARD.trail) -> Picture:
    pose = stance.AT_EASE.but(expression=expression, head_tilt=head_tilt, trail=trail)
    return portrait(SCOTT, pose, scale=1.42, head_at=(-3, -6))
