"""The name of every key, by its scancode: its place on a US keyboard."""

import pygame

SCANCODES = 512

_LACKING_IN_PYGAME = {
    101: "application",
    107: "f16 f17 f18 f19 f20 f21 f22 f23 f24 execute",
    119: "select stop again undo cut copy paste find mute volumeup volumedown",
    133: "kp_comma kp_equalsas400",
    153: "alterase",
    155: "cancel",
    157: "prior return2 separator out oper clearagain crsel exsel",
    176: "kp_00 kp_000 thousandsseparator decimalseparator",
    182: "kp_leftparen kp_rightparen kp_leftbrace kp_rightbrace kp_tab kp_backspace "
    "kp_a kp_b kp_c kp_d kp_e kp_f kp_xor kp_power kp_percent kp_less kp_greater "
    "kp_ampersand kp_dblampersand kp_verticalbar kp_dblverticalbar kp_colon kp_hash kp_space "
    "kp_at kp_exclam kp_memstore kp_memrecall kp_memclear kp_memadd kp_memsubtract "
    "kp_memmultiply kp_memdivide kp_plusminus kp_clear kp_clearentry "
    "kp_binary kp_octal kp_decimal kp_hexadecimal",
    258: "audionext audioprev audiostop audioplay audiomute mediaselect www mail calculator "
    "computer ac_search ac_home",
    271: "ac_forward ac_stop ac_refresh ac_bookmarks brightnessdown brightnessup displayswitch "
    "kbdillumtoggle kbdillumdown kbdillumup eject sleep app1 app2 audiorewind audiofastforward "
    "softleft softright call endcall",
}
"""Runs of SDL's names, by the scancode of the first."""
_ONLY_IN_PYGAME = (
    *(f"kp{digit}" for digit in range(10)),
    *("break", "euro", "lmeta", "lsuper", "numlock", "print", "rmeta", "rsuper", "scrollock"),
)
"""Second names. They are read, since saved settings may hold them, but never written."""

_SCANCODE_OF: dict[str, int] = {
    **{f"code_{scancode}": scancode for scancode in range(SCANCODES)},
    **{
        constant.removeprefix("KSCAN_").lower(): getattr(pygame, constant)
        for constant in dir(pygame)
        if constant.startswith("KSCAN_")
    },
    **{
        name: scancode
        for first, run in _LACKING_IN_PYGAME.items()
        for scancode, name in enumerate(run.split(), first)
    },
}
_NAME_OF = {code: name for name, code in _SCANCODE_OF.items() if name not in _ONLY_IN_PYGAME}


def name_at(scancode: int) -> str:
    return _NAME_OF[scancode]


def usual_name(name: str) -> str:
    """The one name that the game uses for a key. A name that is no key's stays as it is."""
    scancode = _SCANCODE_OF.get(name.lower())
    return name if scancode is None else name_at(scancode)
