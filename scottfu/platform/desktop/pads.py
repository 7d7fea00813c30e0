"""The gamepads that are plugged in, which come and go at any time."""

import logging
import os
from collections.abc import Callable

import pygame
from pygame._sdl2 import controller, sdl2

from scottfu.input.echoes import Change
from scottfu.platform.desktop import sdl
from scottfu.platform.desktop.gamepad import Gamepad
from scottfu.storage.settings import ControlSettings, Make

_RUMBLE_HINTS = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
"""Bluetooth rumble needs them, but they leave a pad in a mode that some programs cannot read."""

_log = logging.getLogger(__name__)


class Pads:
    def __init__(self) -> None:
        self.plugged_in: dict[int, Gamepad] = {}
        self.listener: Callable[[Gamepad, str, bool], None] | None = None
        """While there is one, it hears each signal go down and up, and nothing is pressed."""
        self._settings = ControlSettings()
        # Buttons go by place, so that "south" is the bottom one on a Nintendo pad too.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        try:
            pygame.joystick.init()
            controller.init()
        except (pygame.error, sdl2.error) as error:
            _log.warning("No gamepads: %s", error)

    def apply(self, settings: ControlSettings) -> None:
        self._settings = settings
        for hint in _RUMBLE_HINTS:
            sdl.set_hint(hint, on=settings.rumble)
        for pad in self.plugged_in.values():
            pad.lay_out(settings.pad_layouts.get(pad.model))

    def close(self) -> None:
        for pad in list(self.plugged_in):
            self.unplug(pad)
        controller.quit()

    def plug_in(self, index: int) -> Gamepad | None:
        try:
            if pygame.joystick.Joystick(index).get_instance_id() in self.plugged_in:
                return None
            pad = Gamepad(index)
        except (pygame.error, sdl2.error) as error:
            _log.warning("Cannot open a gamepad: %s", error)
            return None
        pad.lay_out(self._settings.pad_layouts.get(pad.model))
        self.plugged_in[pad.number] = pad
        return pad

    def unplug(self, number: int) -> Gamepad | None:
        gone = self.plugged_in.pop(number, None)
        if gone:
            gone.close()
        return gone

    def read(self, event: pygame.event.Event) -> list[Change]:
        pad = self.plugged_in.get(getattr(event, "instance_id", -1))
        if pad is None:
            return []
        controls, signals = pad.read(event)
        changes = self._changes(pad, controls)
        for signal, down in signals:
            if self.listener:
                self.listener(pad, signal, down)
        return changes

    def tick(self) -> list[Change]:
        return [each for pad in self.plugged_in.values() for each in self._changes(pad, pad.tick())]

    def is_new(self, pad: Gamepad) -> bool:
        """Whether its layout is only a guess, which the player has not been asked about."""
        return not pad.is_known and pad.model not in self._settings.pad_layouts

    def make_of(self, number: int | None) -> Make:
        own = self.plugged_in[number].make if number in self.plugged_in else "xbox"
        return self._settings.pad_pictures or own

    def rumble(self, number: int, strength: float, milliseconds: int) -> None:
        if self._settings.rumble and number in self.plugged_in:
            self.plugged_in[number].rumble(strength, milliseconds)

    def _changes(self, pad: Gamepad, controls: list[tuple[str, bool]]) -> list[Change]:
        return [
            Change(pad.number, name, down)
            for name, down in controls
            if not (down and self.listener)
        ]
