"""Turns the keyboard's events into strokes and text."""

from typing import NamedTuple

import pygame

from scottfu.desktop import keys
from scottfu.desktop.actions import Action, Input, Press, Typed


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
        self.begin_scene(typing=False)

    def begin_scene(self, *, typing: bool) -> None:
        self.typing = typing
        # Text input is on only in a field, or an input method would swallow the letter keys.
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def read(self, event: pygame.event.Event) -> list[Stroke | Input]:
        match event.type:
            case pygame.KEYDOWN:
                name = keys.key_name(event)
                if name in ("return", "kp_enter") and event.mod & pygame.KMOD_ALT:
                    return [Press(frozenset({Action.FULLSCREEN}))]
                ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
                return [Stroke(name, True, ctrl, bool(event.mod & pygame.KMOD_SHIFT))]
            case pygame.KEYUP:
                return [Stroke(keys.key_name(event), down=False)]
            case pygame.KEYMAPCHANGED:
                keys.forget_layout()
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
        return []
