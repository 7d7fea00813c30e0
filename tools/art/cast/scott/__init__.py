"""Scott, the programmer who fights his way down the street.

Comic panels draw `figure.SCOTT` with any of `expressions.EXPRESSIONS`.
"""

from tools.art.cast.scott import attacks, knocks, stance, story, victory
from tools.art.cast.scott.clip import Clip, carrying
from tools.art.cast.scott.figure import SCOTT
from tools.art.ink.picture import Picture
from tools.art.rig.pose import Trail
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet


def bake() -> None:
    cheer = [pose.marked(hand="far_arm") for pose in victory.cheer()]
    clips = {
        "stand": Clip(stance.standing(), stance.STAND_TICKS),
        "walk": Clip(stance.walking(), stride=stance.STRIDE),
        "punch": Clip(attacks.punch()),
        "kick": Clip(attacks.kick()),
        "hit": Clip(knocks.hit()),
        "fall": Clip(knocks.fall()),
        "down": Clip(knocks.down(), knocks.DOWN_TICKS),
        "cheer": Clip(cheer, victory.CHEER_TICKS),
        **story.clips(),
    }
    reels = {
        name: reel(SCOTT, [carrying(pose) for pose in poses], ticks, stride)
        for name, (poses, ticks, stride) in clips.items()
    }
    portraits = {
        "portrait": _portrait("set", head_tilt=2),
        "portrait_hurt": _portrait("hurt", head_tilt=-12, trail=Trail(hair=-0.5)),
        "portrait_cheer": _portrait("joy", head_tilt=-7),
    }
    write_sheet("scott", {**reels, **portraits})


def _portrait(expression: str, head_tilt: float, trail: Trail = stance.GUARD.trail) -> Picture:
    pose = stance.AT_EASE.but(expression=expression, head_tilt=head_tilt, trail=trail)
    return portrait(SCOTT, pose, scale=1.42, head_at=(-3, -6))
