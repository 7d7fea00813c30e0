"""Rebinding keys and buttons in Options."""

from dataclasses import dataclass

from scottfu.data.rewording import Instead
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import LILAC
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, index_at
from scottfu.input.actions import Action, Click, Control, Device, Input, Point, Press
from scottfu.input.bindings import RESERVED, TITLES, BindingError, bound, rebind, unbind
from scottfu.input.shared_keyboard import SHARED_KEYBOARD, with_shared_key
from scottfu.language import N_
from scottfu.screens.dialogs import Dialog, Message, Question
from scottfu.screens.stack import Services
from scottfu.storage.settings import MOST_BINDINGS, ControlSettings
from scottfu.ui import plates, styles
from scottfu.ui.glyphs import glyph, name_of, reworded
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import draw_progress
from scottfu.ui.menu import MenuButton
from scottfu.ui.rows import Row
from scottfu.ui.seat_marks import seat_mark
from scottfu.ui.text import width_of, write

LISTEN_TICKS = 5 * TICKS_PER_SECOND

_SLOT_WIDTH, _NARROWEST_SLOT, _SHARED_PITCH = 136, 112, 230
_USUAL_LABEL_WIDTH, _VALUE_OVERHANG = 130, 18
_ADD = Style(24, LILAC, ink=2)
_NOTES = {
    Action.LEFT: "Tap twice to run.",
    Action.RIGHT: "Tap twice to run.",
    Action.JUMP: "In Story.",
    Action.CROUCH: "In Story.",
    Action.PUNCH: "Also swings a weapon.",
    Action.KICK: "Also throws a weapon.",
    Action.USE: "Punch does this too, when no enemy is in reach.",
    Action.SPECIAL: "Two taps of crouch do this too.",
    Action.DODGE: "Two taps of a direction, while crouching, do this too.",
    Action.SUPER: "Crouch, then jump, does this too. It takes a full meter.",
    Action.PAUSE: "{pause} always pauses as well.",
    Action.RESTART: "It asks first. The pause menu has it too.",
    Action.REWIND: "Hold it, once it is turned on under Assists.",
    Action.REPLAY: "Shows the last fight again. The pause menu has it too.",
}
_RUNS = N_("Keep walking to run.")
_NOTES_INSTEAD: dict[Action, Instead] = {
    Action.LEFT: {"runs_by_itself": _RUNS},
    Action.RIGHT: {"runs_by_itself": _RUNS},
    Action.SPECIAL: {"no_double_taps": N_("It borrows health.")},
    Action.DODGE: {"no_double_taps": N_("It rolls through bodies.")},
    Action.REWIND: {"toggles": N_("Tap it to start and to stop, once it is on under Assists.")},
}


@dataclass
class BindingRow(Row):
    """A row of Options that lists and edits one action's bindings on one device."""

    services: Services
    device: Device
    action: Action
    slot: int = 0

    def __post_init__(self) -> None:
        self._usual_note = self.note

    @property
    def names(self) -> tuple[str, ...]:
        return bound(self.services.preferences.now.controls, self.device, self.barred)[self.action]

    @property
    def value_width(self) -> int:
        return MOST_BINDINGS * _slot_width() - _VALUE_OVERHANG

    @property
    def barred(self) -> frozenset[str]:
        return self.services.capabilities.barred_keys

    def slots(self, area: Rect) -> list[Rect]:
        """The area of each binding, and of one to add another if there is room."""
        width = _slot_width()
        left = area.right - 16 - MOST_BINDINGS * width
        return [
            Rect(left + slot * width, area.top, width, area.height)
            for slot in range(self._slot_count)
        ]

    def step(self, way: int) -> None:
        self._go_to((self.slot + way) % self._slot_count)

    def choose(self) -> None:
        self.services.stack.push(Listening(self), wipe=False)

    def erase(self) -> None:
        try:
            settings = self.services.preferences.now.controls
            self.keep(unbind(settings, self.device, self.action, self.slot, self.barred))
        except BindingError:
            self.refuse(f"{self.label} needs something to press. Change this one instead.")

    def point(self, area: Rect, event: Point | Click) -> None:
        slot = index_at(self.slots(area), event.place)
        if slot is not None:
            self._go_to(slot)
            super().point(area, event)

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        names, controls = self.names, self.services.controls
        self.slot = min(self.slot, self._slot_count - 1)
        self.note = reworded(controls, self._usual_note, _NOTES_INSTEAD.get(self.action, {}))
        for slot, place in enumerate(self.slots(area)):
            if selected and slot == self.slot:
                plates.draw_plate(canvas, place.inflate(6, 6), plates.SELECTED)
            if slot < len(names):
                picture = glyph(Control(self.device, names[slot]), controls)
                canvas.draw(picture, place.center, "center")
            else:
                write(canvas, "+", _ADD, place.center, "center")
        if self.action in RESERVED[self.device] and self._slot_count <= MOST_BINDINGS - 2:
            always = glyph(Control(self.device, RESERVED[self.device][self.action][0]), controls)
            place = Rect.at((area.right - 30, area.centery), always.size, "midright")
            canvas.draw(always, place.topleft)
            write(canvas, "always", styles.NOTE, (place.left - 8, place.centery), "midright")

    def bind(self, control: Control) -> None:
        controls = self.services.controls
        name = name_of(control, controls)
        try:
            settings = self.services.preferences.now.controls
            change = rebind(settings, self.action, self.slot, control, self.barred)
        except BindingError as error:
            if error.reserved:
                self._refuse_kept(control, error.action)
            else:
                owner = TITLES[error.action]
                self.refuse(f"{name} is all that {owner} has. Give {owner} another first.")
            return
        if change.taken_from is None:
            self.keep(change.settings)
            return
        owner = TITLES[change.taken_from]
        detail = f"{name} is used for {owner}. Use it for {self.label} instead?"
        if change.given_back:
            detail += (
                f" {owner} will get {name_of(Control(self.device, change.given_back), controls)}."
            )

        def agree() -> None:
            self.services.stack.pop()
            self.keep(change.settings)

        question = Question(self.services, "ALREADY IN USE", detail, MenuButton("YES", agree))
        self.services.stack.push(question, wipe=False)

    def keep(self, settings: ControlSettings) -> None:
        self.services.preferences.set("controls", settings)
        self.services.audio.play("menu_confirm")

    def refuse(self, reason: str) -> None:
        self.services.stack.push(Message(self.services, "NOT THAT ONE", reason), wipe=False)

    @property
    def _slot_count(self) -> int:
        return min(MOST_BINDINGS, len(self.names) + 1)

    def _refuse_kept(self, control: Control, owner: Action) -> None:
        name = name_of(control, self.services.controls)
        self.refuse(f"{name} is kept for {TITLES.get(owner, owner.title())}. Choose another.")

    def _go_to(self, slot: int) -> None:
        if slot != self.slot:
            self.slot = slot
            self.services.audio.play("menu_move")


@dataclass
class SharedKeyRow(BindingRow):
    """A row that edits an action's key for each of two players who share the keyboard."""

    def slots(self, area: Rect) -> list[Rect]:
        left = area.right - 16 - self._slot_count * _SHARED_PITCH + _SHARED_PITCH - _SLOT_WIDTH
        return [
            Rect(left + slot * _SHARED_PITCH, area.top, _SLOT_WIDTH, area.height)
            for slot in range(self._slot_count)
        ]

    def erase(self) -> None:
        self._change(None)

    def bind(self, control: Control) -> None:
        self._change(control.name)

    def draw(self, canvas: Canvas, area: Rect, *, selected: bool) -> None:
        controls = self.services.controls
        for slot, place in enumerate(self.slots(area)):
            if selected and slot == self.slot:
                plates.draw_plate(canvas, place.inflate(6, 6), plates.SELECTED)
            canvas.draw(seat_mark(slot), place.move(-6, 0).midleft, "midright")
            for name in controls.shared_parts[slot][self.action]:
                canvas.draw(glyph(Control(self.device, name), controls), place.center, "center")
            if not controls.shared_parts[slot][self.action]:
                write(canvas, "+", _ADD, place.center, "center")

    @property
    def _slot_count(self) -> int:
        return len(SHARED_KEYBOARD)

    def _change(self, key: str | None) -> None:
        settings = self.services.preferences.now.controls
        try:
            self.keep(with_shared_key(settings, self.slot, self.action, key, self.barred))
        except BindingError as error:
            if key and error.reserved:
                self._refuse_kept(Control(self.device, key), error.action)
            else:
                self.refuse(f"That would leave {TITLES[error.action]} with nothing to press.")


def shared_key_rows(services: Services) -> list[SharedKeyRow]:
    note = "For two on one keyboard. A key that is in use is swapped with this one."
    return [
        SharedKeyRow(TITLES[action], note, services, Device.KEYBOARD, action)
        for action in SHARED_KEYBOARD[0]
    ]


def binding_rows(services: Services, device: Device) -> list[BindingRow]:
    pause = name_of(Control(device, RESERVED[device][Action.PAUSE][0]), services.controls)
    return [
        BindingRow(title, _NOTES[action].format(pause=pause), services, device, action)
        for action, title in TITLES.items()
    ]


class Listening(Dialog):
    """Waits for the key or button to bind. It times out, since the device may be missing."""

    hints = (Hint(Action.PAUSE, "Cancel"),)
    listening = True
    dozes_after = None
    content_height = 64

    def __init__(self, row: BindingRow) -> None:
        what = "key or mouse button" if row.device is Device.KEYBOARD else "gamepad button"
        super().__init__(row.services, row.label.upper(), f"Press the {what} that you want.", [])
        self._row = row

    def handle(self, event: Input) -> None:
        if isinstance(event, Click) and self.services.controls.device is not Device.TOUCH:
            event = Press(frozenset(), Control(Device.KEYBOARD, "mouse_left"))
        if not isinstance(event, Press):
            return
        control = event.control
        if control and control.name not in RESERVED[control.device][Action.PAUSE]:
            if control.device is self._row.device:
                self.services.stack.pop()
                self._offer(control)
            elif Action.BACK in event:
                self.leave()
        elif Action.PAUSE in event:
            self.leave()

    def _offer(self, control: Control) -> None:
        if control.name in self._row.barred:
            name = name_of(control, self.services.controls)
            self._row.refuse(f"Ctrl+{name} would close the game here. Choose another.")
        else:
            self._row.bind(control)

    def update(self) -> None:
        super().update()
        if self.age >= LISTEN_TICKS:
            self.leave()

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        seconds = -((self.age - LISTEN_TICKS) // TICKS_PER_SECOND)
        draw_progress(canvas, area, 1 - self.age / LISTEN_TICKS, plates.SELECTED, str(seconds))


def _slot_width() -> int:
    """The slots close up for labels that are longer than the English."""
    over = max(width_of(each, styles.BODY) for each in TITLES.values()) - _USUAL_LABEL_WIDTH
    return _NARROWEST_SLOT if over > 0 else _SLOT_WIDTH
