"""Turns the mouse's events into pointing, clicks and strokes."""

from math import dist

from scottfu.input.actions import Action, Click, Input, Point, Press, Release
from scottfu.input.devices import (
    DeviceEvent,
    InputDevices,
    KeyDown,
    MouseButton,
    MouseMoved,
    WheelTurned,
    WindowEvent,
)
from scottfu.input.keyboard import Stroke

_SETTLING_TICKS = {
    WindowEvent.MOVED_OR_RESIZED: 20,
    WindowEvent.POINTER_ENTERED: 2,
    WindowEvent.FOCUS_GAINED: 2,
}
"""For so long after each of these, a still mouse may be reported at a new place on the canvas."""
_TREMBLE = 5
"""A mouse on a shaken desk moves fewer pixels than this."""
_IN_HAND_TICKS = 30
"""For so long after a larger move, the smallest counts too."""


def is_a_click(pressed_at: tuple[int, int], released_at: tuple[int, int]) -> bool:
    """Rather than a drag."""
    return dist(pressed_at, released_at) < _TREMBLE


class Mouse:
    """Reads the mouse. It points only while it is moved, so at rest it never takes a selection."""

    def __init__(self, devices: InputDevices) -> None:
        self._devices = devices
        self._settling = self._in_hand = 0
        self._place = self._rest = self._devices.mouse_place
        self._clicked_here = False
        """A drag counts from its first pixel, unless it is the click that opened this scene."""

    def begin_scene(self) -> None:
        self._clicked_here = False
        self._lay_down(self._place)

    def tick(self) -> None:
        self._in_hand = max(0, self._in_hand - 1)
        if self._settling:
            self._settling -= 1
            self._lay_down(self._devices.mouse_place)

    def read(self, event: DeviceEvent) -> list[Stroke | Input]:
        match event:
            case WindowEvent():
                self._settling = max(self._settling, _SETTLING_TICKS.get(event, 0))
            case KeyDown():
                self._lay_down(self._place)
            case MouseMoved() if not self._settling:
                return self._move(event)
            case WheelTurned(up):
                return [Press(frozenset({Action.MENU_UP if up else Action.MENU_DOWN}), wheel=True)]
            case MouseButton("mouse_left", True, place):
                self._settling, self._clicked_here = 0, True
                self._lay_down(place)
                return [Stroke(event.name, down=True, in_menus=False), Click(place)]
            case MouseButton("mouse_left", False, place):
                return [Stroke(event.name, down=False), Release(place)]
            case MouseButton(name, down):
                return [Stroke(name, down)]
        return []

    def _move(self, event: MouseMoved) -> list[Stroke | Input]:
        dragging, moved = event.left_held, event.place != self._place
        self._place = event.place
        if dist(event.place, self._rest) >= _TREMBLE:
            self._rest = event.place
            if event.travelled:
                self._in_hand = _IN_HAND_TICKS
        meant = self._in_hand or (dragging and self._clicked_here)
        return [Point(event.place, dragging)] if moved and meant else []

    def _lay_down(self, place: tuple[int, int]) -> None:
        self._place = self._rest = place
        self._in_hand = 0
