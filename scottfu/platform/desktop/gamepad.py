"""One gamepad, read as named controls going down and up."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from scottfu.input.stick import WAYS, Stick
from scottfu.platform.desktop import sdl
from scottfu.platform.desktop.pad_signals import COMMONEST, Layout, Signals, plain_name
from scottfu.storage.settings import Make

_PRESSED_AT, _RELEASED_AT = 0.5, 0.35
"""Shares of full travel. The gap keeps a trigger that rests on the line from chattering."""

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
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {"left_trigger": 1},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {"right_trigger": 1},
}
_TYPES: dict[Make, tuple[int, ...]] = {
    "xbox": (1, 2),
    "playstation": (3, 4, 7),
    "nintendo": (5, 11, 12, 13),
}
"""Values of `SDL_GameControllerType`."""
_MAKERS: dict[Make, tuple[str, ...]] = {
    "playstation": ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense", "sony"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
"""Words in the name of a pad whose type SDL does not know."""


class Gamepad:
    def __init__(self, index: int) -> None:
        """Raises pygame's errors if it cannot be opened."""
        self._joystick = pygame.joystick.Joystick(index)
        self._known = controller.Controller(index) if controller.is_controller(index) else None
        self.number = self._joystick.get_instance_id()
        self.name = self._joystick.get_name()
        self.model = self._joystick.get_guid()
        """SDL's GUID, which every pad of one kind shares."""
        self.make = _make(sdl.pad_type(index), self.name.lower())
        self.has_buttons = self._joystick.get_numbuttons() > 0
        self._signals, self._stick = Signals(self.number), Stick()
        self._held: set[str] = set()
        self._held_signals: set[str] = set()
        self._names: dict[str, str] = {}
        self._outdated: set[str] = set()
        """What was held under an earlier layout, whose release will come under another name."""

    @property
    def is_known(self) -> bool:
        """Whether SDL has a layout for it."""
        return self._known is not None

    @property
    def held(self) -> set[str]:
        return self._held | {self._stick.way} if self._stick.way else self._held

    def lay_out(self, own: Layout | None) -> None:
        """The player's own layout comes first, then SDL's, then a guess."""
        layout = own or ({} if self._known else COMMONEST)
        names = {signal: name for name, signal in layout.items()}
        if names != self._names:
            self._outdated |= self.held
            self._names, self._held, self._stick = names, set(), Stick()

    def close(self) -> None:
        if self._known:
            self._known.quit()
        self._joystick.quit()

    def rumble(self, strength: float, milliseconds: int) -> None:
        with suppress(pygame.error):
            self._joystick.rumble(strength**2, strength, milliseconds)

    def read(
        self, event: pygame.event.Event
    ) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
        """The controls, and the signals behind them, that have gone down or up."""
        signals = self._signals.read(event)
        if self._names:
            named = {self._names.get(each) or plain_name(each): signals[each] for each in signals}
        else:
            named = _as_sdl_names_it(event)
        for way in WAYS:
            if way in named:
                self._stick.tilt(way, named.pop(way))
        return list(_edges(self._held, named)), list(_edges(self._held_signals, signals))

    def tick(self) -> list[tuple[str, bool]]:
        """The controls that have gone down or up with no event of their own."""
        self._signals.tick()
        outdated, self._outdated = self._outdated, set()
        return [(name, False) for name in outdated] + self._stick.tick()


def _edges(held: set[str], travels: dict[str, float]) -> Iterator[tuple[str, bool]]:
    """Brings `held` up to date. What comes up is told before what goes down."""
    for name, travel in sorted(travels.items(), key=lambda each: each[1]):
        if name in held and travel < _RELEASED_AT:
            held.remove(name)
            yield name, False
        elif name not in held and travel >= _PRESSED_AT:
            held.add(name)
            yield name, True


def _as_sdl_names_it(event: pygame.event.Event) -> dict[str, float]:
    match event.type:
        case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
            name = _BUTTONS.get(event.button, f"button_{event.button}")
            return {name: event.type == pygame.CONTROLLERBUTTONDOWN}
        case pygame.CONTROLLERAXISMOTION:
            ways = _AXES.get(event.axis, {})
            return {name: way * event.value / sdl.FULL_TILT for name, way in ways.items()}
    return {}


def _make(sdl_type: int, name: str) -> Make:
    makes = [make for make, types in _TYPES.items() if sdl_type in types]
    makes += [make for make, words in _MAKERS.items() if any(word in name for word in words)]
    return makes[0] if makes else "xbox"
