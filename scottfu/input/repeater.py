"""Repeats a held menu direction, alike for keys and pads."""

from collections.abc import Hashable
from dataclasses import replace

from scottfu.input.actions import Action, Press

_FIRST_AFTER_TICKS = 24
_THEN_EVERY_TICKS = 6
_REPEATING = frozenset(
    {Action.MENU_UP, Action.MENU_DOWN, Action.MENU_LEFT, Action.MENU_RIGHT, Action.ERASE}
)


class Repeater:
    def __init__(self) -> None:
        self.let_go()

    def press(self, holder: Hashable, press: Press) -> None:
        self._holder, self._wait = holder, _FIRST_AFTER_TICKS
        self._repeat = replace(press, actions=press.actions & _REPEATING, repeat=True)

    def release(self, holder: Hashable) -> None:
        if holder == self._holder:
            self.let_go()

    def let_go(self) -> None:
        self.press(None, Press(frozenset()))

    def update(self) -> Press | None:
        self._wait -= 1
        if self._wait:
            return None
        self._wait = _THEN_EVERY_TICKS
        return self._repeat if self._repeat.actions else None
