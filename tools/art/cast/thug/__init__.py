"""Dr. X's street punks: four looks that share one set of poses."""

from tools.art.cast.thug.attacks import kicking, punching
from tools.art.cast.thug.byte import BYTE
from tools.art.cast.thug.crash import CRASH
from tools.art.cast.thug.glitch import GLITCH
from tools.art.cast.thug.haymaker import haymaker
from tools.art.cast.thug.knocks import FLAT_OUT, falling, flinching, lying, rising
from tools.art.cast.thug.spike import SPIKE
from tools.art.cast.thug.stance import SLOUCH, SWAGGER, gloating, standing, walking
from tools.art.cast.thug.tricks import BODY, rousing, shin_kick, taunting
from tools.art.ink.picture import Picture
from tools.art.reactions import reaction_clips
from tools.art.rig.character import Character
from tools.art.rig.pose import Trail
from tools.art.rig.sprite import portrait, reel
from tools.art.sheet import Reel, write_sheet

LOOKS = {"thug_spike": SPIKE, "thug_glitch": GLITCH, "thug_crash": CRASH, "thug_byte": BYTE}
PORTRAIT_SCALE = 1.35
PORTRAIT_HEAD = (1, -4)


def bake() -> None:
    for sheet, look in LOOKS.items():
        write_sheet(sheet, _clips(look))


def _clips(look: Character) -> dict[str, Reel | Picture]:
    # Upright and with both arms down, so that only head and shoulders reach the disc.
    sitter = SLOUCH.but(lean=0, bend=0, head_shift=(-2, -3)).far_hand(22, -70)
    smarting = sitter.but(expression="hurt", head_tilt=-10, trail=Trail(hair=-0.6))
    return {
        "stand": reel(look, standing(), ticks=60),
        "walk": reel(look, walking(), stride=SWAGGER.stride),
        "punch": reel(look, punching()),
        "kick": reel(look, kicking()),
        "hit": reel(look, flinching()),
        "fall": reel(look, falling()),
        "down": reel(look, lying(), ticks=40),
        "rise": reel(look, rising()),
        "gloat": reel(look, gloating(), ticks=50),
        "portrait": portrait(look, sitter, PORTRAIT_SCALE, PORTRAIT_HEAD),
        "portrait_hurt": portrait(look, smarting, PORTRAIT_SCALE, PORTRAIT_HEAD),
        "taunt": reel(look, taunting()),
        "rouse": reel(look, rousing()),
        "haymaker": reel(look, haymaker(BODY)),
        "shin_kick": reel(look, shin_kick()),
        **reaction_clips(look, SLOUCH, lying=FLAT_OUT, without=("hit", "down", "rise")),
    }
