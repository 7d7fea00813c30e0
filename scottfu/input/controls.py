"""Turns device events into actions and commands, and knows which device was last used."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from scottfu.data.capabilities import Capabilities
from scottfu.data.rewording import Way
from scottfu.input.actions import (
    Action,
    Control,
    Device,
    FileDropped,
    Input,
    Interrupted,
    Press,
    Reconnected,
)
from scottfu.input.bindings import (
    COMMUNAL,
    DEFAULTS,
    IN_MENUS,
    RESERVED,
    BindingTable,
    action_of,
    bound,
    in_menus,
)
from scottfu.input.command_builder import CommandBuilder, Toggles
from scottfu.input.devices import (
    DeviceEvent,
    Finger,
    InputDevices,
    KeyDown,
    MouseButton,
    MouseMoved,
    PadDevice,
    PadEvent,
    PadPlugged,
    PadUnplugged,
    WindowEvent,
)
from scottfu.input.duplicates import DuplicateFilter, PadChange
from scottfu.input.key_names import key_label
from scottfu.input.keyboard import Keyboard, Stroke
from scottfu.input.menu_repeater import MenuRepeater
from scottfu.input.mouse import Mouse
from scottfu.input.pads import Pads
from scottfu.input.seats import Seat, Seats
from scottfu.input.shared_keyboard import SHARED_KEYBOARD, shared_keyboard
from scottfu.input.touch import TouchScreen, TouchStroke
from scottfu.language import N_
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


class Controls:
    """All of the players' input: presses for the scenes, and a command builder for each seat."""

    def __init__(
        self, devices: InputDevices, capabilities: Capabilities, tell: Callable[[str], None]
    ) -> None:
        """`tell` shows the players a notice."""
        self._capabilities = capabilities
        self.command_builders = [CommandBuilder()]
        self.focused = True
        """Whether the window has the focus."""
        self.text_input = devices.text_input
        self.seats = Seats()
        self.device = Device.KEYBOARD
        self.pads = Pads()
        self.touch = TouchScreen()
        self._tell = tell
        self._duplicates = DuplicateFilter()
        self._models_met: set[str] = set()
        self._devices = devices
        self._last_pad: int | None = None
        self._lone_pad_lost = False
        """That of a player who is alone, and who has pressed nothing since."""
        self._repeater = MenuRepeater()
        self._keys_down: set[str] = set()
        self._keyboard, self._mouse = Keyboard(devices.text_input), Mouse(devices)
        self.apply(ControlSettings())

    def apply(self, settings: ControlSettings) -> None:
        barred = self._capabilities.barred_keys
        self._bound = {device: bound(settings, device, barred) for device in DEFAULTS}
        self._in_menus = {device: in_menus(settings, device) for device in DEFAULTS}
        self.settings = settings
        self.shared_parts = shared_keyboard(settings, barred)
        """The keys of each of two players who share the keyboard."""
        self.pads.apply(settings)
        self._devices.allow_rumble(settings.rumble)

    def begin_scene(self, *, typing: bool) -> None:
        self._repeater.let_go()
        self._keyboard.begin_scene(typing=typing)
        self._mouse.begin_scene()
        self.touch.begin_scene()

    @property
    def touching(self) -> bool:
        """Whether the touch controls are shown. A party's other devices do not put them away."""
        return Device.TOUCH in (self.device, *[seat.device for seat in self.seats.taken.values()])

    def toggles(self, device: Device | None = None) -> Toggles:
        """One thumb cannot hold the pad and press a button, so it has them all."""
        settings = self.settings
        one_thumb = settings.hand is not None and (device or self.device) is Device.TOUCH
        holds, walking = settings.toggles or one_thumb, settings.tap_to_walk or one_thumb
        return Toggles(holds, walking, two_taps_run=not settings.runs_by_itself)

    def ways(self, player: int = 0) -> tuple[Way, ...]:
        """Those that change what a prompt should teach him."""
        settings, seat = self.settings, self.seats.taken.get(player)
        toggles = self.toggles(seat.device if seat else None)
        chosen: dict[Way, bool] = {
            "toggles": toggles.holds,
            "tap_to_walk": toggles.walking,
            "no_mashing": settings.no_mashing,
            "runs_by_itself": settings.runs_by_itself,
        }
        ways = [way for way, on in chosen.items() if on]
        return (*ways, "no_double_taps") if ways else ()

    @property
    def pad_make(self) -> Make:
        return self.pads.make_of(self._last_pad)

    @property
    def last_used(self) -> Seat:
        return Seat(self.device, self._last_pad if self.device is Device.PAD else None)

    @property
    def unattended(self) -> bool:
        """Whether some player could not play just now, so that play should not begin."""
        return not self.focused or self.seats.waiting or self._lone_pad_lost

    def seat(self, *players: Seat) -> None:
        """Gives each player a device or, with none, goes back to one player who has them all."""
        self.seats.taken, self.seats.choosing = dict(enumerate(players)), set()
        builders, count = self.command_builders, len(players) or 1
        builders[count:] = [CommandBuilder() for _ in range(len(builders), count)]
        for command_builder in builders:
            command_builder.let_go()

    def add_player(self, number: int, seat: Seat, first: Seat) -> None:
        """One who was alone keeps only the `first` device. Nobody else lets go of anything."""
        self.seats.taken = (self.seats.taken or {0: first}) | {number: seat}
        builders = self.command_builders
        builders += [CommandBuilder() for _ in range(len(builders), number + 1)]
        for player in (number, *self.seats.typists):
            builders[player].let_go()

    def remove_player(self, number: int) -> None:
        del self.seats.taken[number]
        self.seats.choosing.discard(number)
        self.command_builders[number].let_go()
        if self.seats.taken.keys() == {0}:
            self.seats.taken, self.seats.choosing = {}, set()

    def is_twin(self, seat: Seat) -> bool:
        """Whether it seems to be another pad, seen a second time."""
        return self._duplicates.is_twin(seat.pad)

    def is_held(self, direction: Action) -> bool:
        """Whether the last control pressed in this scene means that direction, and is down."""
        return direction in self._repeater.repeat

    def is_down(self, *names: str) -> bool:
        """Whether any of those keys or mouse buttons is."""
        return not self._keys_down.isdisjoint(names)

    def key_label(self, name: str) -> str:
        """What a prompt calls a key, on the player's keyboard layout."""
        return key_label(name, self._devices.letter_on(name))

    def for_action(
        self, action: Action, device: Device | None = None, player: int = 0
    ) -> list[Control]:
        """The one to show in a prompt comes first."""
        if device is None and player in self.seats.taken and action in SHARED_KEYBOARD[0]:
            device = self.seats.taken[player].device
            if keys := self._shared_keys.get(player):
                return [Control(device, name) for name in keys[action]]
        device = device or self.device
        if device is Device.TOUCH:
            return [Control(device, action)]
        tables = [RESERVED[device], self._bound[device], self._menu_table(device)]
        if self.settings.hand:
            # What is reserved may be under the other hand.
            tables.append(tables.pop(0))
        names = [name for table in tables for name in table.get(action, ())]
        names.sort(key=lambda name: name in self._capabilities.awkward_keys)
        return [Control(device, name) for name in names]

    def rumble(self, strength: float, milliseconds: int, player: int | None = None) -> None:
        """`player` is a seat in the world."""
        for number, seat in (self.seats.taken or {0: self.last_used}).items():
            if seat.pad is not None and player in (None, self.seats.place_of(number)):
                self.pads.rumble(seat.pad, strength, milliseconds)

    def tick(self) -> list[Input]:
        """What sticks have done since the last tick, and the repeat of a held control."""
        self._mouse.tick()
        self.touch.tick()
        inputs = self._pad_changes(self.pads.tick())
        inputs += self._pad_presses(self._duplicates.tick())
        repeat = self._repeater.update()
        return [*inputs, repeat] if repeat else inputs

    def poll(self) -> Iterator[DeviceEvent]:
        """This frame's events, less any that are meant for another window."""
        for event in self._devices.poll():
            match event:
                case WindowEvent.FOCUS_LOST:
                    self.focused = False
                case (
                    WindowEvent.FOCUS_GAINED
                    | KeyDown()
                    | MouseButton(down=True)
                    | Finger(phase="down")
                ):
                    self.focused = True
                case MouseMoved() if not self.focused:
                    continue
            yield event

    def translate(self, event: DeviceEvent) -> list[Input]:
        """Feeds an event to its player's command builder, and returns what scenes should hear."""
        inputs: list[Input] = []
        for each in (*self._keyboard.read(event), *self._mouse.read(event)):
            inputs += self._stroke(each) if isinstance(each, Stroke) else [each]
        return inputs + self._device_event(event)

    @property
    def _shared_keys(self) -> dict[int, BindingTable]:
        return dict(zip(self.seats.typists, self.shared_parts, strict=False))

    def _menu_table(self, device: Device) -> BindingTable:
        """In a text field the letters type, and on a shared keyboard they are the players' own."""
        usual = device is Device.KEYBOARD and (self._keyboard.typing or self.seats.share_keyboard)
        return IN_MENUS[device] if usual else self._in_menus[device]

    def _stroke(self, stroke: Stroke) -> list[Input]:
        if not stroke.down:
            self._keys_down.discard(stroke.name)
            self._up(stroke.name)
            return []
        self._keys_down.add(stroke.name)
        press = self._down(Control(Device.KEYBOARD, stroke.name), stroke.name, stroke)
        if stroke.in_menus:
            return [press]
        self._repeater.release(stroke.name)
        return []

    def _device_event(self, event: DeviceEvent) -> list[Input]:
        match event:
            case WindowEvent.FOCUS_LOST:
                return self._interrupt()
            case Finger():
                return self._finger(event)
            case FileDropped():
                return [event]
            case PadPlugged(device):
                return self._plug_in(device)
            case PadUnplugged(pad):
                return self._unplug(pad)
        return self._pad_changes(self.pads.read(event)) if isinstance(event, PadEvent) else []

    def _finger(self, finger: Finger) -> list[Input]:
        if finger.phase == "down":
            self.device, self._lone_pad_lost = Device.TOUCH, False
        inputs: list[Input] = []
        for each in self.touch.read(finger):
            inputs += self._touch_stroke(each) if isinstance(each, TouchStroke) else [each]
        return inputs

    def _touch_stroke(self, stroke: TouchStroke) -> list[Input]:
        action, holder = stroke.action, (Device.TOUCH, stroke.finger, stroke.action)
        if not stroke.down:
            self._up(holder)
            return []
        player = self.seats.of(Device.TOUCH, None)
        if player is not None and (action in COMMUNAL or not stroke.is_tab):
            self.command_builders[player].press(holder, action, self.toggles(Device.TOUCH))
        # Like a click on a hint, a tab is nobody's.
        press = Press(frozenset({action}))
        if not stroke.is_tab:
            press = replace(press, control=Control(Device.TOUCH, action), player=player)
        self._repeater.press(holder, press)
        return [press]

    def _down(self, control: Control, holder: Hashable, stroke: Stroke | None = None) -> Press:
        self.device, name = control
        self._lone_pad_lost = False
        stroke = stroke or Stroke(name, down=True)
        player, in_play = self._tell_player(holder, stroke)
        steers, typing = _meanings(self._menu_table(self.device), stroke), self._keyboard.typing
        plays_on_it = not typing if self.device is Device.KEYBOARD else self.settings.hand
        if typing and name == "space":
            steers = []
        elif in_play in _ALSO_IN_MENUS and not steers and plays_on_it:
            steers = [_ALSO_IN_MENUS[in_play]]
        meanings = (action_of(RESERVED[self.device], name), in_play, *steers)
        actions = frozenset(filter(None, meanings))
        press = Press(actions, control, stroke.ctrl, stroke.shift, doubles_as=stroke.doubles_as)
        press = replace(press, pad=self.last_used.pad, player=player)
        self._repeater.press(holder, press)
        return press

    def _tell_player(self, holder: Hashable, stroke: Stroke) -> tuple[int | None, Action | None]:
        """Returns whose the control is and what it means in play, as the players are seated."""
        if self.seats.share_keyboard and self.device is Device.KEYBOARD:
            player, action = self._on_shared_keyboard(stroke)
        else:
            player = self.seats.of(self.device, self.last_used.pad)
            action = _meaning(self._bound[self.device], stroke)
        if action and player is not None:
            self.command_builders[player].press(holder, action, self.toggles())
        return player, action

    def _on_shared_keyboard(self, stroke: Stroke) -> tuple[int | None, Action | None]:
        """Whose key it is, and what it does. Of the usual bindings, only the communal work."""
        parts = self._shared_keys
        for name in (stroke.name, stroke.doubles_as or stroke.name):
            for player, keys in parts.items():
                if action := action_of(keys, name):
                    return player, action
            if (action := action_of(self._bound[Device.KEYBOARD], name)) in COMMUNAL:
                return min(parts), action
        return None, None

    def _up(self, holder: Hashable) -> None:
        for command_builder in self.command_builders:
            command_builder.release(holder)
        self._repeater.release(holder)

    def _interrupt(self) -> list[Input]:
        for command_builder in self.command_builders:
            command_builder.let_go()
        self._repeater.let_go()
        self._keys_down.clear()
        self._duplicates.forget()
        self.touch.let_go()
        return [Interrupted()]

    def _pad_changes(self, changes: Iterable[PadChange]) -> list[Input]:
        """Without the focus, a pad is being used for some other program."""
        seats = self.seats
        self._duplicates.apart = [seats.taken[each].pad for each in seats.choosing]
        heard = (change for change in changes if self.focused or not change.down)
        return self._pad_presses(
            sifted for change in heard for sifted in self._duplicates.sift(change, self.seats.pads)
        )

    def _pad_presses(self, changes: Iterable[PadChange]) -> list[Input]:
        inputs: list[Input] = []
        for pad, name, down, for_menus in changes:
            holder = (pad, name)
            if not down:
                self._up(holder)
            elif pad not in self.seats.pads and self._offer_seat(pad, any_will_do=True):
                inputs += self._resumed()
            elif for_menus:
                self._last_pad = pad
                inputs.append(self._down(Control(Device.PAD, name), holder))
            else:
                action = action_of(self._bound[Device.PAD], name)
                player = self.seats.of(Device.PAD, pad)
                if action and player is not None:
                    self.command_builders[player].press(holder, action, self.toggles(Device.PAD))
        return inputs

    def _offer_seat(self, pad: int, *, any_will_do: bool) -> bool:
        return self.seats.find(pad, self.pads.plugged_in[pad].model, any_will_do=any_will_do)

    def _resumed(self) -> list[Input]:
        return [] if self.seats.waiting else [Reconnected()]

    def _plug_in(self, pad: PadDevice) -> list[Input]:
        self.pads.plug_in(pad)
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
        self._duplicates.forget_twins()
        alone = not self.seats.taken and self.last_used.pad == pad
        self._lone_pad_lost |= alone
        in_use = self.seats.lose(pad, gone.model) or alone
        if pad == self._last_pad:
            self._last_pad = None
            self.device = Device.KEYBOARD if self.device is Device.PAD else self.device
        if not in_use:
            return []
        self._tell(N_("A gamepad was disconnected. Plug it back in to carry on."))
        return self._interrupt()


def _meaning(table: BindingTable, stroke: Stroke) -> Action | None:
    return next(iter(_meanings(table, stroke)), None)


def _meanings(table: BindingTable, stroke: Stroke) -> list[Action]:
    name = stroke.name if action_of(table, stroke.name) else stroke.doubles_as
    return [action for action, names in table.items() if name in names]
