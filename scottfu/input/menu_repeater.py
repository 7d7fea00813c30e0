"""A held menu key, pressed again and again."""

from collections.abc import Hashable
from dataclasses import replace

from scottfu.input.actions import Action, Press

_FIRST_REPEAT_TICKS = 24
_NEXT_REPEAT_TICKS = 6
_REPEATING = frozenset(
    {Action.MENU_UP, Action.MENU_DOWN, Action.MENU_LEFT, Action.MENU_RIGHT, Action.ERASE}
)


class MenuRepeater:
    """Repeats a held menu direction, alike for keys and pads."""

    def __init__(self) -> None:
        self.let_go()

    def press(self, holder: Hashable, press: Press) -> None:
        self._holder, self._wait = holder, _FIRST_REPEAT_TICKS
        self.repeat = replace(press, actions=press.actions & _REPEATING, repeat=True)

    def release(self, holder: Hashable) -> None:
        if holder == self._holder:
            self.let_go()

    def let_go(self) -> None:
        self.press(None, Press(frozenset()))

    def update(self) -> Press | None:
        self._wait -= 1
        if self._wait:
            return None
        self._wait = _NEXT_REPEAT_TICKS
        return self.repeat if self.repeat.actions else None
