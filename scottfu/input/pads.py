"""The gamepads that are plugged in, which come and go at any time."""

from collections.abc import Callable

from scottfu.input.devices import PadDevice, PadEvent
from scottfu.input.duplicates import PadChange
from scottfu.input.gamepad import Gamepad
from scottfu.storage.settings import ControlSettings, Make


class Pads:
    """The connected gamepads, by number, with the player's settings for them."""

    def __init__(self) -> None:
        self.plugged_in: dict[int, Gamepad] = {}
        self.listener: Callable[[Gamepad, str, bool], None] | None = None
        """While there is one, it hears each signal go down and up, and nothing is pressed."""
        self._settings = ControlSettings()

    def apply(self, settings: ControlSettings) -> None:
        self._settings = settings
        for pad in self.plugged_in.values():
            self._set_up(pad)

    def plug_in(self, device: PadDevice) -> None:
        pad = self.plugged_in[device.number] = Gamepad(device)
        self._set_up(pad)

    def unplug(self, number: int) -> Gamepad | None:
        return self.plugged_in.pop(number, None)

    def read(self, event: PadEvent) -> list[PadChange]:
        pad = self.plugged_in.get(event.pad)
        if pad is None:
            return []
        controls, signals = pad.read(event)
        changes = self._changes(pad, controls)
        for signal, down in signals:
            if self.listener:
                self.listener(pad, signal, down)
        return changes

    def tick(self) -> list[PadChange]:
        return [each for pad in self.plugged_in.values() for each in self._changes(pad, pad.tick())]

    def is_new(self, pad: Gamepad) -> bool:
        """Whether its layout is only a guess, which the player has not been asked about."""
        return not pad.device.is_known and pad.model not in self._settings.pad_layouts

    def make_of(self, number: int | None) -> Make:
        own = self.plugged_in[number].device.make if number in self.plugged_in else "xbox"
        return self._settings.pad_pictures or own

    def rumble(self, number: int, strength: float, milliseconds: int) -> None:
        if self._settings.rumble and number in self.plugged_in:
            self.plugged_in[number].device.rumble(strength, milliseconds)

    def _set_up(self, pad: Gamepad) -> None:
        pad.lay_out(self._settings.pad_layouts.get(pad.model))
        pad.reads_right_stick = self._settings.hand == "right"
        pad.stick_gain = self._settings.stick_sensitivity / 100

    def _changes(self, pad: Gamepad, controls: list[tuple[str, bool]]) -> list[PadChange]:
        return [
            PadChange(pad.number, name, down)
            for name, down in controls
            if not (down and self.listener)
        ]
