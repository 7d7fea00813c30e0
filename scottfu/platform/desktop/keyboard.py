"""Turns the keyboard's events into strokes and text."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from scottfu.input.actions import Action, Input, Press
from scottfu.platform.desktop import keys
from scottfu.platform.desktop.text_input import TextInput

_HAS_NUM_LOCK = sys.platform != "darwin"
"""A Mac's number pad always types digits."""
_WITH_NUM_LOCK_OFF = {
    "kp_8": "up",
    "kp_2": "down",
    "kp_4": "left",
    "kp_6": "right",
    "kp_7": "home",
    "kp_1": "end",
    "kp_9": "pageup",
    "kp_3": "pagedown",
    "kp_period": "delete",
}


class Stroke(NamedTuple):
    """A key or a mouse button going down or coming up."""

    name: str
    down: bool
    ctrl: bool = False
    shift: bool = False
    doubles_as: str | None = None
    """Another key whose job it does, where it has none of its own."""
    in_menus: bool = True
    """False if only play is to hear of it."""


class Keyboard:
    def __init__(self) -> None:
        self._text = TextInput()

    @property
    def typing(self) -> bool:
        return self._text.on

    def begin_scene(self, *, typing: bool) -> None:
        self._text.switch(on=typing)

    def read(self, event: pygame.event.Event) -> Sequence[Stroke | Input]:
        match event.type:
            case pygame.KEYDOWN:
                name = keys.key_name(event)
                return [] if self._text.takes(name) else [_pressed(name, event.mod)]
            case pygame.KEYUP:
                return [Stroke(keys.key_name(event), down=False)]
            case pygame.KEYMAPCHANGED:
                keys.forget_layout()
        return self._text.read(event)


def _pressed(name: str, modifiers: int) -> Stroke | Press:
    if name in ("return", "kp_enter") and modifiers & pygame.KMOD_ALT:
        return Press(frozenset({Action.FULLSCREEN}))
    digits = modifiers & pygame.KMOD_NUM or not _HAS_NUM_LOCK
    return Stroke(
        name,
        down=True,
        ctrl=bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        shift=bool(modifiers & pygame.KMOD_SHIFT),
        doubles_as=None if digits else _WITH_NUM_LOCK_OFF.get(name),
    )
