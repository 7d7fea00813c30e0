"""The name of every key, which goes by its place on a US keyboard, and its label in prompts.

A scancode is the number that USB gives to that place.
"""

from functools import cache

from scottfu.language import NP_

SCANCODES = 512

_RUNS = {
    0: "unknown",
    4: "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 return escape "
    "backspace tab space minus equals leftbracket rightbracket backslash nonushash "
    "semicolon apostrophe grave comma period slash capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 "
    "f11 f12 printscreen scrolllock pause insert home pageup delete end pagedown right left "
    "down up numlockclear kp_divide kp_multiply kp_minus kp_plus kp_enter kp_1 kp_2 kp_3 "
    "kp_4 kp_5 kp_6 kp_7 kp_8 kp_9 kp_0 kp_period nonusbackslash application power "
    "kp_equals f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 execute help menu select "
    "stop again undo cut copy paste find mute volumeup volumedown",
    133: "kp_comma kp_equalsas400 international1 international2 international3 international4 "
    "international5 international6 international7 international8 international9 lang1 lang2 "
    "lang3 lang4 lang5 lang6 lang7 lang8 lang9 alterase sysreq cancel clear prior return2 "
    "separator out oper clearagain crsel exsel",
    176: "kp_00 kp_000 thousandsseparator decimalseparator currencyunit currencysubunit "
    "kp_leftparen kp_rightparen kp_leftbrace kp_rightbrace kp_tab kp_backspace kp_a kp_b "
    "kp_c kp_d kp_e kp_f kp_xor kp_power kp_percent kp_less kp_greater kp_ampersand "
    "kp_dblampersand kp_verticalbar kp_dblverticalbar kp_colon kp_hash kp_space kp_at "
    "kp_exclam kp_memstore kp_memrecall kp_memclear kp_memadd kp_memsubtract kp_memmultiply "
    "kp_memdivide kp_plusminus kp_clear kp_clearentry kp_binary kp_octal kp_decimal "
    "kp_hexadecimal",
    224: "lctrl lshift lalt lgui rctrl rshift ralt rgui",
    257: "mode audionext audioprev audiostop audioplay audiomute mediaselect www mail calculator "
    "computer ac_search ac_home ac_back ac_forward ac_stop ac_refresh ac_bookmarks "
    "brightnessdown brightnessup displayswitch kbdillumtoggle kbdillumdown kbdillumup eject "
    "sleep app1 app2 audiorewind audiofastforward softleft softright call endcall",
}
"""Runs of key names, by the scancode of the first. They are SDL's names, in lower case."""
_ALIASES = {
    **{f"kp{digit}": f"kp_{digit}" for digit in range(10)},
    "break": "pause",
    "euro": "currencyunit",
    "lmeta": "lgui",
    "lsuper": "lgui",
    "numlock": "numlockclear",
    "print": "printscreen",
    "rmeta": "rgui",
    "rsuper": "rgui",
    "scrollock": "scrolllock",
}
"""Second names. They are read, since saved settings may hold them, but never written."""
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
# Translators: on a small key cap. Use what your keyboards print, in 11 letters at most.
_LABELS = {
    "space": NP_("key", "Space"),
    "return": NP_("key", "Enter"),
    "escape": NP_("key", "Esc"),
    "backspace": NP_("key", "Backspace"),
    "tab": NP_("key", "Tab"),
    "lshift": NP_("key", "Shift"),
    "rshift": NP_("key", "Right Shift"),
    "lctrl": NP_("key", "Ctrl"),
    "rctrl": NP_("key", "Right Ctrl"),
    "lalt": NP_("key", "Alt"),
    "ralt": NP_("key", "Right Alt"),
    "insert": NP_("key", "Insert"),
    "delete": NP_("key", "Delete"),
    "home": NP_("key", "Home"),
    "end": NP_("key", "End"),
    "pageup": NP_("key", "Page Up"),
    "pagedown": NP_("key", "Page Down"),
    "capslock": NP_("key", "Caps Lock"),
    "numlockclear": NP_("key", "Num Lock"),
    "scrolllock": NP_("key", "Scroll Lock"),
    "printscreen": NP_("key", "Print"),
    "pause": NP_("key", "Pause"),
    "application": NP_("key", "Menu"),
}
# Translators: a mouse button.
_LABELS |= {
    "mouse_left": NP_("key", "Left click"),
    "mouse_right": NP_("key", "Right click"),
    "mouse_middle": NP_("key", "Middle click"),
}
_LABELS |= {"lgui": "Win/Cmd", "rgui": "Win/Cmd 2", **ARROWS}
_ON_THE_NUMBER_PAD = {
    "divide": "/",
    "multiply": "*",
    "minus": "-",
    "plus": "+",
    "period": ".",
    "comma": ",",
    "equals": "=",
    "enter": _LABELS["return"],
}

_NAMES = {
    **{scancode: f"code_{scancode}" for scancode in range(SCANCODES)},
    **{
        scancode: name
        for first, run in _RUNS.items()
        for scancode, name in enumerate(run.split(), first)
    },
}
_USUAL_NAMES = {
    **{f"code_{scancode}": name for scancode, name in _NAMES.items()},
    **{name: name for name in _NAMES.values()},
    **_ALIASES,
}


def name_at(scancode: int) -> str:
    return _NAMES[scancode]


def usual_name(name: str) -> str:
    """The one name that the game uses for a key. A name that is no key's stays as it is."""
    return _USUAL_NAMES.get(name.lower(), name)


def key_label(name: str, letter: str | None) -> str:
    """What a prompt calls a key, given the letter that the player's layout puts on it."""
    return _LABELS.get(name) or letter or _spelt(name)


@cache
def _spelt(name: str) -> str:
    """A rare key, such as a media key, keeps SDL's name."""
    sort, __, which = name.partition("_")
    if sort == "kp":
        # Translators: a key of the number pad, such as Num 8. Keep it short.
        return NP_("key", "Num {key}", key=_ON_THE_NUMBER_PAD.get(which, which.title()))
    if sort == "mouse":
        # Translators: a further mouse button, such as Mouse 4. Keep it short.
        return NP_("key", "Mouse {number}", number=which)
    return name.replace("_", " ").title()
