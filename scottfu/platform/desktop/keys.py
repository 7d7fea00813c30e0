"""Names SDL's key events by position, and finds the letters of the player's keyboard layout."""

import sys

import pygame

from scottfu.input.devices import KeyDown
from scottfu.input.key_names import SCANCODES, name_at
from scottfu.platform.desktop import sdl

_HAS_NUM_LOCK = sys.platform != "darwin"
"""A Mac's number pad always types digits."""
# Latin, Greek, Cyrillic, Hebrew, Arabic and Thai: every letter that SDL reports for a key.
_LETTERS = range(0x21, 0xE80)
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
    scancode = getattr(event, "scancode", 0) or sdl.scancode_of(event.key)
    return _SWAPPABLE.get(event.key) or name_at(scancode)


def key_down(event: pygame.event.Event) -> KeyDown:
    return KeyDown(
        key_name(event),
        ctrl=bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        shift=bool(event.mod & pygame.KMOD_SHIFT),
        alt=bool(event.mod & pygame.KMOD_ALT),
        num_lock=bool(event.mod & pygame.KMOD_NUM) or not _HAS_NUM_LOCK,
    )


def layout_letters() -> dict[str, str]:
    """By key, the letter that the layout now in use puts on it."""
    found = (
        (each, chr(code)) for each in range(SCANCODES) if (code := sdl.key_at(each)) in _LETTERS
    )
    return {
        name_at(scancode): letter.upper() if len(letter.upper()) == 1 else letter
        for scancode, letter in found
        if letter.isprintable()
    }
