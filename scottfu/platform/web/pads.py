"""Turns what the Gamepad API reports into the game's events."""

import re
from collections.abc import Iterator

from scottfu.input.devices import PadAxis, PadButton, PadControlsMoved, PadEvent, PadHat, make_named
from scottfu.platform.web.page import PageInput
from scottfu.storage.settings import Make

_BUTTONS = (
    *("south", "east", "west", "north", "left_shoulder", "right_shoulder"),
    *("left_trigger", "right_trigger", "back", "start", "left_stick", "right_stick"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
_AXES = (
    *(("stick_left", "stick_right"), ("stick_up", "stick_down")),
    *(("right_stick_left", "right_stick_right"), ("right_stick_up", "right_stick_down")),
)
"""Both are those of the standard mapping, in order."""
_VENDORS: dict[str, Make] = {"054c": "playstation", "057e": "nintendo"}
_VENDOR = re.compile(r"(?:^|Vendor: )([0-9a-f]{3,4})[- ]")
"""Chromium puts it near the end of a pad's id, and Firefox and Safari at the start."""
_PRESSED_FROM = 0.5
_HAT_WAYS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
_HAT_AT_REST = 1.1
"""A browser makes an axis of a hat: its ways run from -1 to 1, and it rests beyond this."""


class WebPad:
    """The page's `PadDevice`."""

    def __init__(
        self, page: PageInput, number: int, model: str, is_known: bool, buttons: int
    ) -> None:
        self.number, self.model, self.is_known = number, model, is_known
        self.has_buttons = buttons > 0
        vendor = _VENDOR.search(model)
        self.make = _VENDORS.get(vendor[1].zfill(4) if vendor else "") or make_named(model)
        self._page = page
        self._held: set[int] = set()
        self._first_values: dict[int, float] = {}
        self._hats: list[int] = []

    def rumble(self, strength: float, milliseconds: int) -> None:
        self._page.rumble(self.number, strength, milliseconds)

    def button(self, button: int, travel: float) -> Iterator[PadEvent]:
        if (down := travel >= _PRESSED_FROM) != (button in self._held):
            self._held ^= {button}
            yield PadButton(self.number, button, down)
        if self.is_known:
            name = _BUTTONS[button] if button < len(_BUTTONS) else f"button_{button}"
            yield PadControlsMoved(self.number, {name: travel})

    def axis(self, axis: int, value: float) -> Iterator[PadEvent]:
        if value > _HAT_AT_REST and axis not in self._hats:
            self._hats.append(axis)
            # Until it first came to rest, it was taken for a stick.
            yield PadAxis(self.number, axis, 0, 0)
        if axis in self._hats:
            way = round((value + 1) / 2 * (len(_HAT_WAYS) - 1))
            x, y = (0, 0) if value > _HAT_AT_REST else _HAT_WAYS[way]
            yield PadHat(self.number, self._hats.index(axis), x, y)
            return
        # A pad shows up only once it is used, so a known one's stick may be pushed from the first.
        first = self._first_values.setdefault(axis, 0 if self.is_known else value)
        yield PadAxis(self.number, axis, value, first)
        if self.is_known and axis < len(_AXES):
            less, more = _AXES[axis]
            yield PadControlsMoved(self.number, {less: -value, more: value})
