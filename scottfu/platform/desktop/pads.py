"""Opens gamepads through SDL, and turns their events into the game's."""

import logging
import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller, sdl2

from scottfu.input.devices import (
    DeviceEvent,
    PadAxis,
    PadButton,
    PadControlsMoved,
    PadHat,
    PadPlugged,
    PadUnplugged,
    make_named,
)
from scottfu.platform.desktop import sdl
from scottfu.storage.settings import Make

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
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {"stick_left": -1, "stick_right": 1},
    pygame.CONTROLLER_AXIS_LEFTY: {"stick_up": -1, "stick_down": 1},
    pygame.CONTROLLER_AXIS_RIGHTX: {"right_stick_left": -1, "right_stick_right": 1},
    pygame.CONTROLLER_AXIS_RIGHTY: {"right_stick_up": -1, "right_stick_down": 1},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {"left_trigger": 1},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {"right_trigger": 1},
}
_TYPES: dict[Make, tuple[int, ...]] = {
    "xbox": (1, 2),
    "playstation": (3, 4, 7),
    "nintendo": (5, 11, 12, 13),
}
"""Values of `SDL_GameControllerType`."""
_RUMBLE_HINTS = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
"""Bluetooth rumble needs them, but they leave a pad in a mode that some programs cannot read."""

_log = logging.getLogger(__name__)


class SdlPad:
    """An open SDL joystick: the desktop's `PadDevice`."""

    def __init__(self, index: int) -> None:
        """Raises pygame's errors if it cannot be opened."""
        self._joystick = pygame.joystick.Joystick(index)
        self._known = controller.Controller(index) if controller.is_controller(index) else None
        self.number = self._joystick.get_instance_id()
        self.model = self._joystick.get_guid()
        self.make = _make(sdl.pad_type(index), self._joystick.get_name())
        self.has_buttons = self._joystick.get_numbuttons() > 0
        self.is_known = self._known is not None

    def close(self) -> None:
        if self._known:
            self._known.quit()
        self._joystick.quit()

    def rumble(self, strength: float, milliseconds: int) -> None:
        with suppress(pygame.error):
            self._joystick.rumble(strength**2, strength, milliseconds)


class SdlPads:
    """SDL's joystick system, and the pads that are open."""

    def __init__(self) -> None:
        self._open: dict[int, SdlPad] = {}
        # Buttons go by place, so that "south" is the bottom one on a Nintendo pad too.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        try:
            pygame.joystick.init()
            controller.init()
        except (pygame.error, sdl2.error) as error:
            _log.warning("No gamepads: %s", error)

    def allow_rumble(self, wanted: bool) -> None:
        for hint in _RUMBLE_HINTS:
            sdl.set_hint(hint, on=wanted)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()
        controller.quit()

    def read(self, event: pygame.event.Event) -> DeviceEvent | None:
        pad = getattr(event, "instance_id", -1)
        match event.type:
            case pygame.JOYDEVICEADDED:
                return self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED if pad in self._open:
                self._open.pop(pad).close()
                return PadUnplugged(pad)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                return PadButton(pad, event.button, event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYHATMOTION:
                return PadHat(pad, event.hat, *event.value)
            case pygame.JOYAXISMOTION:
                return PadAxis(pad, event.axis, event.value, sdl.first_reading(pad, event.axis))
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                name = _BUTTONS.get(event.button, f"button_{event.button}")
                return PadControlsMoved(pad, {name: event.type == pygame.CONTROLLERBUTTONDOWN})
            case pygame.CONTROLLERAXISMOTION:
                tilt, ways = event.value / sdl.FULL_TILT, _AXES.get(event.axis, {})
                return PadControlsMoved(pad, {name: way * tilt for name, way in ways.items()})
        return None

    def _plug_in(self, index: int) -> PadPlugged | None:
        try:
            if pygame.joystick.Joystick(index).get_instance_id() in self._open:
                return None
            pad = SdlPad(index)
        except (pygame.error, sdl2.error) as error:
            _log.warning("Cannot open a gamepad: %s", error)
            return None
        self._open[pad.number] = pad
        return PadPlugged(pad)


def _make(sdl_type: int, name: str) -> Make:
    makes = [make for make, types in _TYPES.items() if sdl_type in types]
    return makes[0] if makes else make_named(name)
