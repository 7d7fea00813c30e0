"""Turns pygame's events into actions."""

import pygame

from scottfu.desktop import keys
from scottfu.desktop.actions import Action, Click, Input, Interrupted, Point, Press, Typed
from scottfu.desktop.commander import Commander

_BINDINGS = {
    Action.LEFT: ("left", "a"),
    Action.RIGHT: ("right", "d"),
    Action.PUNCH: ("lshift", "rshift", "x", "j"),
    Action.KICK: ("lctrl", "rctrl", "c", "k"),
    Action.PAUSE: ("escape", "p"),
    Action.RESTART: ("z",),
}
_FIXED = {
    "up": Action.MENU_UP,
    "down": Action.MENU_DOWN,
    "left": Action.MENU_LEFT,
    "right": Action.MENU_RIGHT,
    "return": Action.CONFIRM,
    "kp_enter": Action.CONFIRM,
    "escape": Action.BACK,
    "backspace": Action.ERASE,
    "f3": Action.INSPECT,
    "f11": Action.FULLSCREEN,
    "f12": Action.SCREENSHOT,
}
_IN_MENUS = {Action.PUNCH: Action.CONFIRM, Action.KICK: Action.BACK}


class Controls:
    def __init__(self) -> None:
        self.commander = Commander()
        self._typing = False
        pygame.key.stop_text_input()

    def set_typing(self, typing: bool) -> None:
        self._typing = typing
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def labels(self, action: Action) -> list[str]:
        names = _BINDINGS.get(action) or [name for name in _FIXED if _FIXED[name] is action]
        return [keys.key_label(name) for name in names]

    def translate(self, event: pygame.event.Event) -> list[Input]:
        match event.type:
            case pygame.KEYDOWN:
                return [self._key_down(keys.key_name(event))]
            case pygame.KEYUP:
                self.commander.release(keys.key_name(event))
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.MOUSEMOTION:
                return [Point(event.pos)]
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return [Click(event.pos)]
            case pygame.WINDOWFOCUSLOST:
                self.commander.let_go()
                return [Interrupted()]
        return []

    def _key_down(self, name: str) -> Press:
        bound = next((action for action, names in _BINDINGS.items() if name in names), None)
        in_menus = _FIXED.get(name)
        if bound:
            self.commander.press(name, bound)
            in_menus = in_menus or (None if self._typing else _IN_MENUS.get(bound))
        return Press(frozenset(filter(None, (bound, in_menus))))
