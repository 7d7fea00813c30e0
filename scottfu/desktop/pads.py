"""Gamepads: plugged in and out at any time, and read as named controls going down and up."""

import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import pygame
from pygame._sdl2 import controller, sdl2

Make = Literal["xbox", "playstation", "nintendo"]

_FULL_TILT = 32767
_PRESSED_AT, _RELEASED_AT = 0.5, 0.35
"""Shares of full tilt. The gap keeps a stick that rests on the line from chattering."""
_VERTICAL_WEIGHT = 0.75
"""Up and down take more tilt, so that a sloppy walk is not a crouch."""

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "south",
    pygame.CONTROLLER_BUTTON_B: "east",
    pygame.CONTROLLER_BUTTON_X: "west",
    pygame.CONTROLLER_BUTTON_Y: "north",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_stick",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left_shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right_shoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpad_up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpad_down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpad_left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpad_right",
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: {"stick_left": -1.0, "stick_right": 1.0},
    pygame.CONTROLLER_AXIS_LEFTY: {"stick_up": -_VERTICAL_WEIGHT, "stick_down": _VERTICAL_WEIGHT},
}
_AXES = _STICK | {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {"left_trigger": 1.0},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {"right_trigger": 1.0},
}
# The commonest order on a pad that SDL has no layout for. Its first two axes are the stick.
_RAW_BUTTONS = (
    *("south", "east", "west", "north", "left_shoulder", "right_shoulder"),
    *("left_trigger", "right_trigger", "back", "start", "left_stick", "right_stick"),
)
_MAKERS: dict[Make, tuple[str, ...]] = {
    "playstation": ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense", "sony"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}

_log = logging.getLogger(__name__)


class Change(NamedTuple):
    pad: int
    """SDL's instance id, which unlike an index stays the same while others come and go."""
    name: str
    down: bool


@dataclass(slots=True)
class _Pad:
    joystick: pygame.joystick.JoystickType
    layout: controller.Controller | None
    held: set[str] = field(default_factory=set)


class Pads:
    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}
        # Buttons go by place, so that "south" is the bottom one on a Nintendo pad too.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        try:
            pygame.joystick.init()
            controller.init()
        except (pygame.error, sdl2.error) as error:
            _log.warning("No gamepads: %s", error)

    def close(self) -> None:
        for pad in list(self._pads):
            self.unplug(pad)
        controller.quit()

    def plug_in(self, index: int) -> int | None:
        try:
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() in self._pads:
                return None
            layout = controller.Controller(index) if controller.is_controller(index) else None
        except (pygame.error, sdl2.error) as error:
            _log.warning("Cannot open a gamepad: %s", error)
            return None
        self._pads[joystick.get_instance_id()] = _Pad(joystick, layout)
        return joystick.get_instance_id()

    def unplug(self, pad: int) -> list[Change]:
        """Lets go of whatever it held."""
        gone = self._pads.pop(pad, None)
        if gone is None:
            return []
        if gone.layout:
            gone.layout.quit()
        gone.joystick.quit()
        return [Change(pad, name, False) for name in gone.held]

    def read(self, event: pygame.event.Event) -> Iterator[Change]:
        number = getattr(event, "instance_id", -1)
        if pad := self._pads.get(number):
            for name, tilt in (_laid_out(event) if pad.layout else _raw(event)).items():
                if name not in pad.held and tilt >= _PRESSED_AT:
                    pad.held.add(name)
                    yield Change(number, name, True)
                elif name in pad.held and tilt < _RELEASED_AT:
                    pad.held.remove(name)
                    yield Change(number, name, False)

    def make_of(self, pad: int | None) -> Make:
        if pad not in self._pads:
            return "xbox"
        name = self._pads[pad].joystick.get_name().lower()
        makes = (make for make, words in _MAKERS.items() if any(word in name for word in words))
        return next(makes, "xbox")

    def rumble(self, pad: int, strength: float, milliseconds: int) -> None:
        if pad in self._pads:
            with suppress(pygame.error):
                self._pads[pad].joystick.rumble(strength**2, strength, milliseconds)


def _laid_out(event: pygame.event.Event) -> dict[str, float]:
    match event.type:
        case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
            name = _BUTTONS.get(event.button, f"button_{event.button}")
            return {name: event.type == pygame.CONTROLLERBUTTONDOWN}
        case pygame.CONTROLLERAXISMOTION:
            ways = _AXES.get(event.axis, {})
            return {name: way * event.value / _FULL_TILT for name, way in ways.items()}
    return {}


def _raw(event: pygame.event.Event) -> dict[str, float]:
    match event.type:
        case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
            name = dict(enumerate(_RAW_BUTTONS)).get(event.button, f"button_{event.button}")
            return {name: event.type == pygame.JOYBUTTONDOWN}
        case pygame.JOYAXISMOTION:
            return {name: way * event.value for name, way in _STICK.get(event.axis, {}).items()}
        case pygame.JOYHATMOTION:
            x, y = event.value
            return {"dpad_left": -x, "dpad_right": x, "dpad_up": y, "dpad_down": -y}
    return {}
