"""Turns the keyboard's events into key strokes and text."""

from collections.abc import Sequence
from typing import NamedTuple

from scottfu.input.actions import Action, Composing, Input, Press, Typed
from scottfu.input.devices import DeviceEvent, KeyDown, KeyUp, TextInput

_ENDS_COMPOSING = ("return", "kp_enter", "escape")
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
    """Reads keys and, in a text field, what is typed or composed."""

    def __init__(self, text_input: TextInput) -> None:
        self._text_input = text_input
        self.begin_scene(typing=False)

    def begin_scene(self, *, typing: bool) -> None:
        """Text input is on only in a field, or an input method would swallow the letter keys."""
        self.typing, self._composing = typing, False
        self._text_input.switch(on=typing)

    def read(self, event: DeviceEvent) -> Sequence[Stroke | Input]:
        match event:
            case KeyDown(name) if self._composing:
                # The key is the input method's. If that goes on composing, it says so again;
                # if it has died, it must not keep the keys.
                self._composing = name not in _ENDS_COMPOSING
            case KeyDown("return" | "kp_enter", alt=True):
                return [Press(frozenset({Action.FULLSCREEN}))]
            case KeyDown(name, ctrl, shift):
                doubles_as = None if event.num_lock else _WITH_NUM_LOCK_OFF.get(name)
                return [Stroke(name, down=True, ctrl=ctrl, shift=shift, doubles_as=doubles_as)]
            case KeyUp(name):
                return [Stroke(name, down=False)]
            case Typed(text) | Composing(text) if self.typing:
                self._composing = isinstance(event, Composing) and bool(text)
                return [event]
        return []
