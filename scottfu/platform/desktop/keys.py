"""Keys by position (scancode), and the labels that the player's own layout gives them."""

from functools import cache

import pygame

from scottfu.platform.desktop.key_names import SCANCODES, name_at

# Latin, Greek, Cyrillic, Hebrew, Arabic and Thai: every letter that SDL reports for a key.
_LETTERS = range(0x21, 0xE80)

_LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "lshift": "Shift",
    "rshift": "Right Shift",
    "lctrl": "Ctrl",
    "rctrl": "Right Ctrl",
    "lalt": "Alt",
    "ralt": "Right Alt",
    "escape": "Esc",
    "return": "Enter",
    "mouse_left": "Left click",
    "mouse_right": "Right click",
    "mouse_middle": "Middle click",
    "capslock": "Caps Lock",
    "pageup": "Page Up",
    "pagedown": "Page Down",
    "numlockclear": "Num Lock",
    "scrolllock": "Scroll Lock",
    "printscreen": "Print",
    "application": "Menu",
}
_SWAPPABLE = {
    getattr(pygame, f"K_{name.upper()}"): name
    for name in (
        *("escape", "capslock", "backspace", "delete", "return", "tab", "numlockclear"),
        *("lctrl", "rctrl", "lshift", "rshift", "lalt", "ralt", "lgui", "rgui"),
    )
}
"""By keycode. A player who has had the system move one of these wants it moved here too."""


def key_name(event: pygame.event.Event) -> str:
    """The name of the key in that place on a US keyboard, unless the system has swapped it."""
    # On-screen and remote keyboards may send no scancode.
    scancode = getattr(event, "scancode", 0) or _scancode_of(event.key)
    return _SWAPPABLE.get(event.key) or name_at(scancode)


def key_label(name: str) -> str:
    if name in _LABELS:
        return _LABELS[name]
    return _letters().get(name) or name.replace("kp_", "num ").replace("_", " ").title()


def forget_layout() -> None:
    _letters.cache_clear()


@cache
def _letters() -> dict[str, str]:
    found = ((_scancode_of(code), chr(code)) for code in _LETTERS)
    return {
        name_at(scancode): letter.upper() if len(letter.upper()) == 1 else letter
        for scancode, letter in found
        if scancode and letter.isprintable()
    }


def _scancode_of(keycode: int) -> int:
    return int(_scancode_table()[keycode])


@cache
def _scancode_table() -> pygame.key.ScancodeWrapper:
    # The wrapper indexes by keycode through the live layout, which pygame offers no other way.
    return pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
