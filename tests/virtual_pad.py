"""A gamepad made by SDL's virtual joystick driver, so that the game gets real pad events."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

BUTTONS = (
    *("south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick"),
    *("left_shoulder", "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
GAME_CONTROLLER, FLIGHT_STICK = 1, 4

_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def _sdl():
    home = Path(pygame.__file__).parent
    patterns = ("../pygame*.libs/libSDL2-2*", "SDL2.dll", ".dylibs/libSDL2-2*")
    sdl = ctypes.CDLL(str(next(file for pattern in patterns for file in home.glob(pattern))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, game, name="Test Pad", kind=GAME_CONTROLLER, usb_id=(0, 0), resting=None):
        """`resting` gives the tilt of axes that are off centre from the very first reading."""
        self.game = game
        self.rumbles = []
        self._resting = resting or {}
        self._listener = _Rumble(lambda _, low, high: self.rumbles.append(high / 0xFFFF) or 0)
        hats = int(kind != GAME_CONTROLLER)
        self._description = _Description(
            1, kind, 6, len(BUTTONS), hats, *usb_id, name=name.encode(), rumble=self._listener
        )
        game.pads.append(self)
        self.plug_in()

    def plug_in(self):
        index = _sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        assert index >= 0
        self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        if self._resting:
            for axis, share in self._resting.items():
                self.tilt(axis, share)
            # Opening it afresh makes SDL forget that those axes were ever in the middle.
            _sdl().SDL_JoystickClose(self._handle)
            pygame.event.clear(pygame.JOYAXISMOTION, pump=False)
            self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        self.plugged_in = True
        self.game.wait()

    def unplug(self):
        sdl = _sdl()
        ids = [sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(ids.index(sdl.SDL_JoystickInstanceID(self._handle)))
        sdl.SDL_JoystickClose(self._handle)
        self.plugged_in = False

    def set(self, button, down):
        number = BUTTONS.index(button) if isinstance(button, str) else button
        _sdl().SDL_JoystickSetVirtualButton(self._handle, number, int(down))

    def press(self, *buttons):
        for button in buttons:
            for down in (True, False):
                self.set(button, down)
                self.game.wait()

    def tilt(self, axis, share):
        _sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(round(share * 32767)))

    def hat(self, bits):
        _sdl().SDL_JoystickSetVirtualHat(self._handle, 0, bits)
