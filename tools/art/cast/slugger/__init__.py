"""The Slugger: a ballplayer gone bad, who outreaches everyone until he drops his bat."""

from tools.art.cast.slugger import stance, swings
from tools.art.cast.slugger.figure import SLUGGER
from tools.art.cast.slugger.stance import BODY, LOPE, STOOP
from tools.art.cast.thug.haymaker import haymaker
from tools.art.reactions import reaction_clips
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import write_sheet

STAND_TICKS = 112
PORTRAIT_SCALE = 1.3
PORTRAIT_HEAD = (-2, -8)


def bake() -> None:
    sitter = STOOP.but(lean=0, bend=6, head_shift=(-5, 0)).far_hand(22, -84)
    blowing = sitter.but(expression="bubble_2")
    smarting = sitter.but(expression="hurt", head_tilt=-10)
    clips = {
        "stand": reel(SLUGGER, stance.standing(), ticks=STAND_TICKS),
        "armed_stand": reel(SLUGGER, stance.standing_armed(), ticks=STAND_TICKS),
        "walk": reel(SLUGGER, stance.walking(), stride=LOPE.stride),
        "armed_walk": reel(SLUGGER, stance.walking_armed(), stride=LOPE.stride),
        "taunt": reel(SLUGGER, stance.taunting()),
        "gloat": reel(SLUGGER, stance.gloating(), ticks=50),
        "high_swing": reel(SLUGGER, swings.high_swing()),
        "low_swing": reel(SLUGGER, swings.low_swing()),
        "bat_back": reel(SLUGGER, swings.bat_back()),
        "pick_up": reel(SLUGGER, stance.picking_up()),
        "haymaker": reel(SLUGGER, haymaker(BODY)),
        **reaction_clips(SLUGGER, STOOP, weapon_length=swings.BAT_LENGTH),
    }
    portraits = {
        "portrait": portrait(SLUGGER, blowing, PORTRAIT_SCALE, PORTRAIT_HEAD),
        "portrait_hurt": portrait(SLUGGER, smarting, PORTRAIT_SCALE, PORTRAIT_HEAD),
    }
    write_sheet("slugger", {**clips, **portraits})
