"""The Double in his true form: the virus, with its diskette for a head."""

from tools.art.cast.double import attacks, stance
from tools.art.cast.double.figure import DOUBLE
from tools.art.cast.double.glitch import reel, torn
from tools.art.cast.double.stance import BODY, GLIDE, POISE
from tools.art.ink.picture import Picture
from tools.art.reactions import LOOP_TICKS
from tools.art.reactions.spare import key_reactions
from tools.art.rig.sprite import portrait
from tools.art.sheet import Reel, write_sheet

_REACTIONS = ("hit", "dizzy", "fly", "crash", "down", "vault", "land")
_PORTRAIT = (0.95, (-2, -6))


def clips() -> dict[str, Reel | Picture]:
    reactions, sitter = key_reactions(BODY), POISE.far_hand(30, -70).near_hand(-30, -70)
    standing, copying = reel(stance.hovering()).pictures, reel(stance.copying()).pictures
    arriving = [torn(standing[0], share) for share in (0.9, 0.7, 0.8, 0.5, 0.3, 0.12)]
    leaving = [torn(copying[-1], share) for share in (0.2, 0.45, 0.7)]
    return {
        "stand": Reel([*standing, *standing[:-1], torn(standing[-1], 0.14)], ticks=96),
        "walk": reel(stance.striding(), stride=GLIDE.stride),
        "taunt": Reel([*arriving, *reel(stance.bowing()).pictures]),
        "rage": reel(stance.raging()),
        "gloat": reel(stance.laughing(), ticks=24),
        "copy": Reel([*copying, *leaving]),
        "overwrite": reel(attacks.overwrite()),
        "scanline": reel(attacks.scanline()),
        "overflow": reel(attacks.overflow()),
        "paste": reel(attacks.paste()),
        **{name: reel(reactions[name], LOOP_TICKS.get(name, 0)) for name in _REACTIONS},
        "portrait": portrait(DOUBLE, sitter, *_PORTRAIT),
        "portrait_hurt": portrait(DOUBLE, sitter.but(expression="hurt", head_tilt=-10), *_PORTRAIT),
    }


def bake() -> None:
    write_sheet("double", clips())
