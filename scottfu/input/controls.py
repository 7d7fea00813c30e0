"""Turns pygame's events into actions, and knows which device the player last used."""

import sys
from collections.abc import Callable, Hashable, Iterable

import pygame

from scottfu.input.actions import Action, Control, Device, Input, Interrupted, Press, Reconnected
from scottfu.input.bindings import IN_MENUS, RESERVED, Table, action_of, bound
from scottfu.input.command_builder import CommandBuilder
from scottfu.input.echoes import Change, Echoes
from scottfu.input.repeater import Repeater
from scottfu.input.seats import SHARED_KEYBOARD, Seat, Seats
from scottfu.platform.desktop.focus import Focus
from scottfu.platform.desktop.keyboard import Keyboard, Stroke
from scottfu.platform.desktop.mouse import Mouse
from scottfu.platform.desktop.pads import Pads
from scottfu.storage.settings import ControlSettings, Make

_ALSO_IN_MENUS = {
    Action.LEFT: Action.MENU_LEFT,
    Action.RIGHT: Action.MENU_RIGHT,
    Action.JUMP: Action.MENU_UP,
    Action.CROUCH: Action.MENU_DOWN,
    Action.PUNCH: Action.CONFIRM,
    Action.KICK: Action.BACK,
}
"""So that a hand never has to leave the keys that it plays on."""
_AWKWARD_ON_A_MAC = ("lctrl", "rctrl", "lshift", "rshift")
"""Ctrl with an arrow switches desktops there, so prompts lead with the letter keys."""


class Controls:
    def __init__(self, tell: Callable[[str], None], focus: Focus) -> None:
        self.command_builders = (CommandBuilder(), CommandBuilder())
        self.seats = Seats()
        self.device = Device.KEYBOARD
        self.pads = Pads()
        self._tell = tell
        self._echoes = Echoes()
        self._models_met: set[str] = set()
        self._focus = focus
        self._last_pad: int | None = None
        self._repeater = Repeater()
        self._keyboard, self._mouse = Keyboard(), Mouse()
        self.apply(ControlSettings())

    def apply(self, settings: ControlSettings) -> None:
        self._bound = {device: bound(settings, device) for device in Device}
        self.pads.apply(settings)

    def close(self) -> None:
        self.pads.close()

    def begin_scene(self, *, typing: bool) -> None:
        self._repeater.let_go()
        self._keyboard.begin_scene(typing=typing)
        self._mouse.begin_scene()

    @property
    def pad_make(self) -> Make:
        return self.pads.make_of(self._last_pad)

    @property
    def last_used(self) -> Seat:
        return Seat(self.device, self._last_pad if self.device is Device.PAD else None)

    def seat(self, *players: Seat) -> None:
        """Gives each of two players a device or, with none, goes back to one player."""
        self.seats.taken = list(players)
        for command_builder in self.command_builders:
            command_builder.let_go()

    def for_action(
        self, action: Action, device: Device | None = None, player: int = 0
    ) -> list[Control]:
        """The one to show in a prompt comes first."""
        if device is None and self.seats.taken and action in SHARED_KEYBOARD[0]:
            device = self.seats.taken[player].device
            if self.seats.share_keyboard:
                return [Control(device, name) for name in SHARED_KEYBOARD[player][action]]
        device = device or self.device
        tables = (RESERVED[device], self._bound[device], IN_MENUS[device])
        names = [name for table in tables for name in table.get(action, ())]
        if sys.platform == "darwin":
            names.sort(key=lambda name: name in _AWKWARD_ON_A_MAC)
        return [Control(device, name) for name in names]

    def rumble(self, strength: float, milliseconds: int, player: int | None = None) -> None:
        for number, seat in enumerate(self.seats.taken or [self.last_used]):
            if seat.pad is not None and player in (None, number):
                self.pads.rumble(seat.pad, strength, milliseconds)

    def tick(self) -> list[Input]:
        """What sticks have done since the last tick, and the repeat of a held control."""
        self._mouse.tick()
        inputs = self._pad_changes(self.pads.tick())
        inputs += self._pad_presses(self._echoes.tick())
        repeat = self._repeater.update()
        return [*inputs, repeat] if repeat else inputs

    def translate(self, event: pygame.event.Event) -> list[Input]:
        inputs: list[Input] = []
        for each in (*self._keyboard.read(event), *self._mouse.read(event)):
            inputs += self._stroke(each) if isinstance(each, Stroke) else [each]
        return inputs + self._device_event(event)

    def _stroke(self, stroke: Stroke) -> list[Input]:
        if not stroke.down:
            self._up(stroke.name)
            return []
        press = self._down(Control(Device.KEYBOARD, stroke.name), stroke.name, stroke)
        if stroke.in_menus:
            return [press]
        self._repeater.release(stroke.name)
        return []

    def _device_event(self, event: pygame.event.Event) -> list[Input]:
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                return self._interrupt()
            case pygame.JOYDEVICEADDED:
                return self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                return self._unplug(event.instance_id)
            case _:
                return self._pad_changes(self.pads.read(event))

    def _down(self, control: Control, holder: Hashable, stroke: Stroke | None = None) -> Press:
        self.device, name = control
        stroke = stroke or Stroke(name, down=True)
        in_play = self._tell_player(holder, name, _meaning(self._bound[self.device], stroke))
        in_menus, typing = _meaning(IN_MENUS[self.device], stroke), self._keyboard.typing
        if typing and name == "space":
            in_menus = None
        elif in_play and not in_menus and self.device is Device.KEYBOARD and not typing:
            in_menus = _ALSO_IN_MENUS.get(in_play)
        meanings = (action_of(RESERVED[self.device], name), in_play, in_menus)
        actions = frozenset(filter(None, meanings))
        press = Press(actions, control, stroke.ctrl, stroke.shift, doubles_as=stroke.doubles_as)
        self._repeater.press(holder, press)
        return press

    def _tell_player(self, holder: Hashable, name: str, action: Action | None) -> Action | None:
        """Returns what the control means in play, as the players are seated."""
        player = self.seats.of(self.device, self.last_used.pad)
        if self.seats.share_keyboard and self.device is Device.KEYBOARD:
            player = int(action_of(SHARED_KEYBOARD[1], name) is not None)
            shared = action if action is Action.REWIND else None
            action = action_of(SHARED_KEYBOARD[player], name) or shared
        if action and player is not None:
            self.command_builders[player].press(holder, action)
        return action

    def _up(self, holder: Hashable) -> None:
        for command_builder in self.command_builders:
            command_builder.release(holder)
        self._repeater.release(holder)

    def _interrupt(self) -> list[Input]:
        for command_builder in self.command_builders:
            command_builder.let_go()
        self._repeater.let_go()
        self._echoes.forget()
        return [Interrupted()]

    def _pad_changes(self, changes: Iterable[Change]) -> list[Input]:
        """Without the focus, a pad is being used for some other program."""
        heard = (change for change in changes if not (change.down and self._focus.lost))
        return self._pad_presses(
            sifted for change in heard for sifted in self._echoes.sift(change, self.seats.pads)
        )

    def _pad_presses(self, changes: Iterable[Change]) -> list[Input]:
        inputs: list[Input] = []
        for pad, name, down, in_menus in changes:
            holder = (pad, name)
            if not down:
                self._up(holder)
            elif pad not in self.seats.pads and self._offer_seat(pad, any_will_do=True):
                inputs += self._resumed()
            elif in_menus:
                self._last_pad = pad
                inputs.append(self._down(Control(Device.PAD, name), holder))
            else:
                action = action_of(self._bound[Device.PAD], name)
                player = self.seats.of(Device.PAD, pad)
                if action and player is not None:
                    self.command_builders[player].press(holder, action)
        return inputs

    def _offer_seat(self, pad: int, *, any_will_do: bool) -> bool:
        return self.seats.find(pad, self.pads.plugged_in[pad].model, any_will_do=any_will_do)

    def _resumed(self) -> list[Input]:
        return [] if self.seats.waiting else [Reconnected()]

    def _plug_in(self, index: int) -> list[Input]:
        pad = self.pads.plug_in(index)
        if pad is None:
            return []
        if self._last_pad is None:
            self._last_pad = pad.number
        # Pedals are nobody's pad, and a model that was here before may be another pad's twin.
        replacement = pad.has_buttons and pad.model not in self._models_met
        self._models_met.add(pad.model)
        return self._resumed() if self._offer_seat(pad.number, any_will_do=replacement) else []

    def _unplug(self, pad: int) -> list[Input]:
        gone = self.pads.unplug(pad)
        if gone is None:
            return []
        for name in gone.held:
            self._up((pad, name))
        self._echoes.part()
        alone = not self.seats.taken and self.last_used.pad == pad
        in_use = self.seats.lose(pad, gone.model) or alone
        if pad == self._last_pad:
            self._last_pad, self.device = None, Device.KEYBOARD
        if not in_use:
            return []
        self._tell("A gamepad was disconnected. Plug it back in to carry on.")
        return self._interrupt()


def _meaning(table: Table, stroke: Stroke) -> Action | None:
    return action_of(table, stroke.name) or action_of(table, stroke.doubles_as or stroke.name)
