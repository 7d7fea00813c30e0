"""What a prompt calls each control of a gamepad."""

from functools import cache

from scottfu.input.key_names import ARROWS
from scottfu.language import NP_, joined
from scottfu.storage.settings import Make

FACE = ("south", "east", "west", "north")
_OTHERS = ("left_shoulder", "right_shoulder", "left_trigger", "right_trigger", "back", "start")
# Translators: a gamepad's button, as its maker calls it in your language.
_PRINTED: dict[Make, tuple[str, ...]] = {
    "xbox": ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", NP_("pad", "View"), NP_("pad", "Menu")),
    "playstation": (
        *(NP_("pad", "Cross"), NP_("pad", "Circle"), NP_("pad", "Square"), NP_("pad", "Triangle")),
        *("L1", "R1", "L2", "R2", NP_("pad", "Share"), NP_("pad", "Options")),
    ),
    "nintendo": ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", NP_("pad", "Minus"), NP_("pad", "Plus")),
}
# Translators: a part of a gamepad, on a small picture of a button. Use 11 letters at most.
_PARTS = {
    "dpad": NP_("pad", "D-pad"),
    "stick": NP_("pad", "Left stick"),
    "left_stick": NP_("pad", "Left stick"),
    "right_stick": NP_("pad", "Right stick"),
}
# Translators: a control that the game knows only by its number. Keep it short.
_NUMBERED = {
    "button": NP_("pad", "Button {number}"),
    "axis": NP_("pad", "Axis {number}"),
    "hat": NP_("pad", "D-pad {number}"),
}


@cache
def pad_label(name: str, make: Make) -> str:
    printed = dict(zip((*FACE, *_OTHERS), _PRINTED[make], strict=True)) | _PARTS
    if name in printed:
        return printed[name]
    part, __, way = name.rpartition("_")
    if part in _PARTS and way in ARROWS:
        return joined(" ", _PARTS[part], ARROWS[way])
    sort, __, which = name.replace("_plus", "+").replace("_minus", "-").partition("_")
    if sort in _NUMBERED:
        return _NUMBERED[sort].format(number=which.replace("_", "."))
    return name.replace("_", " ").capitalize()
