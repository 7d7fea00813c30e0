"""Ten-X: Dr. X's rockstar developer, who claims to do the work of ten."""

from tools.art.cast.ten_x import numbers, stance
from tools.art.cast.ten_x.figure import TEN_X
from tools.art.cast.ten_x.stance import BODY, RUN_STRIDE, STANCE, STRUT
from tools.art.reactions.spare import spare_reactions
from tools.art.rig.acting import portraits
from tools.art.rig.sprite import reel
from tools.art.sheet import write_sheet

PORTRAIT_SCALE = 1.25
PORTRAIT_HEAD = (2, -2)


def bake() -> None:
    solo = reel(TEN_X, stance.soloing(), ticks=24)
    clips = {
        "stand": reel(TEN_X, stance.standing(), ticks=48),
        "walk": reel(TEN_X, stance.strutting(), stride=STRUT.stride),
        "run": reel(TEN_X, stance.running(), stride=RUN_STRIDE),
        "taunt": reel(TEN_X, stance.taunting()),
        "solo": solo,
        "gloat": solo,
        "climax": reel(TEN_X, stance.climaxing(), ticks=8),
        "sulk": reel(TEN_X, stance.sulking(), ticks=110),
        "salute": reel(TEN_X, stance.saluting(), ticks=90),
        "high_note": reel(TEN_X, numbers.high_note()),
        "low_note": reel(TEN_X, numbers.low_note()),
        "swing": reel(TEN_X, numbers.swing()),
        "knee_slide": reel(TEN_X, numbers.knee_slide()),
        "stage_dive": reel(TEN_X, numbers.stage_dive()),
        **spare_reactions(TEN_X, BODY),
    }
    faces = portraits(TEN_X, STANCE.but(aim=None), PORTRAIT_SCALE, PORTRAIT_HEAD)
    write_sheet("ten_x", {**clips, **faces})
