"""Rebinding keys and buttons in Options."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from scottfu.data.rewording import Instead
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import LILAC
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, index_at
from scottfu.input.actions import Action, Click, Control, Device, Input, Point, Press
from scottfu.input.bindings import RESERVED, TITLES, BindingError, bound, rebind, unbind
from scottfu.input.shared_keyboard import SHARED_KEYBOARD, with_shared_key
from scottfu.language import N_, _, joined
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
_SLOT_GAP = 4
_ADD = Style(24, LILAC, ink=2)
# Translators: a note under an action whose key can be changed. Classic is the mode.
_NOTES = {
    Action.LEFT: N_("Tap twice to run."),
    Action.RIGHT: N_("Tap twice to run."),
    Action.JUMP: N_("Classic does not have this."),
    Action.CROUCH: N_("Classic does not have this."),
    Action.PUNCH: N_("Also swings a weapon."),
    Action.KICK: N_("Also throws a weapon."),
    Action.USE: N_("Punch does this too, when no enemy is in reach."),
    Action.SPECIAL: N_("Two taps of crouch do this too."),
    Action.DODGE: N_("Two taps of a direction, while crouching, do this too."),
    Action.SUPER: N_("Crouch, then jump, does this too. It takes a full meter."),
    Action.PAUSE: N_("{key} always pauses as well."),
    Action.RESTART: N_("It asks first. The pause menu has it too."),
    Action.REWIND: N_("Hold it, once it is turned on under Assists."),
    Action.REPLAY: N_("Shows the last fight again. The pause menu has it too."),
}
# Translators: what a key is kept for, in "F12 is kept for Screenshots".
_KEPT_FOR = {
    Action.FULLSCREEN: N_("Fullscreen"),
    Action.SCREENSHOT: N_("Screenshots"),
    Action.INSPECT: N_("Hitboxes"),
}
_ASKS = {
    Device.KEYBOARD: N_("Press the key or mouse button that you want."),
    Device.PAD: N_("Press the gamepad button that you want."),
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
        room, controls = MOST_BINDINGS * width, self.services.controls
        needs = [glyph(Control(self.device, e), controls).width + _SLOT_GAP for e in self.names]
        needs += [0] * (self._slot_count - len(needs))
        # The others close up for a key that has a long name.
        while width and sum(max(width, each) for each in needs) > room:
            width -= 1
        edges = accumulate((max(width, each) for each in needs), initial=area.right - 16 - room)
        return [Rect(left, area.top, right - left, area.height) for left, right in pairwise(edges)]

    def step(self, way: int) -> None:
        self._go_to((self.slot + way) % self._slot_count)

    def choose(self) -> None:
        self.services.stack.push(Listening(self), wipe=False)

    def erase(self) -> None:
        try:
            settings = self.services.preferences.now.controls
            self.keep(unbind(settings, self.device, self.action, self.slot, self.barred))
        except BindingError:
            self._refuse_last(self.action)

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
            # Translators: beside a key that cannot be changed, such as Esc for Pause.
            write(canvas, _("always"), styles.NOTE, (place.left - 8, place.centery), "midright")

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
                # Translators: {action} is the name of one, such as Kick.
                reason = N_(
                    "{key} is all that {action} has. Give {action} another first.",
                    key=name,
                    action=TITLES[error.action],
                )
                self.refuse(reason)
            return
        if change.taken_from is None:
            self.keep(change.settings)
            return
        owner = TITLES[change.taken_from]
        # Translators: {action} and {other} are the names of actions, such as Kick and Punch.
        sentences = [
            N_(
                "{key} is used for {action}. Use it for {other} instead?",
                key=name,
                action=owner,
                other=self.label,
            )
        ]
        if change.given_back:
            given = name_of(Control(self.device, change.given_back), controls)
            # Translators: as in "Kick will get X."
            sentences.append(N_("{action} will get {key}.", action=owner, key=given))
        detail = joined(" ", *sentences)

        def agree() -> None:
            self.services.stack.pop()
            self.keep(change.settings)

        question = Question(
            self.services, N_("ALREADY IN USE"), detail, MenuButton(N_("YES"), agree)
        )
        self.services.stack.push(question, wipe=False)

    def keep(self, settings: ControlSettings) -> None:
        self.services.preferences.set("controls", settings)
        self.services.audio.play("menu_confirm")

    def refuse(self, reason: str) -> None:
        self.services.stack.push(Message(self.services, N_("NOT THAT ONE"), reason), wipe=False)

    @property
    def _slot_count(self) -> int:
        return min(MOST_BINDINGS, len(self.names) + 1)

    def _refuse_kept(self, control: Control, owner: Action) -> None:
        name = name_of(control, self.services.controls)
        # Translators: as in "F11 is kept for Fullscreen."
        reason = N_("{key} is kept for {action}. Choose another.")
        self.refuse(reason.format(key=name, action=(TITLES | _KEPT_FOR)[owner]))

    def _refuse_last(self, owner: Action) -> None:
        # Translators: {action} is the name of one, such as Kick.
        self.refuse(N_("{action} needs something to press.", action=TITLES[owner]))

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
                self._refuse_last(error.action)


def shared_key_rows(services: Services) -> list[SharedKeyRow]:
    note = N_("For two on one keyboard. A key that is in use is swapped with this one.")
    return [
        SharedKeyRow(TITLES[action], note, services, Device.KEYBOARD, action)
        for action in SHARED_KEYBOARD[0]
    ]


def binding_rows(services: Services, device: Device) -> list[BindingRow]:
    pause = name_of(Control(device, RESERVED[device][Action.PAUSE][0]), services.controls)
    return [
        BindingRow(title, _NOTES[action].format(key=pause), services, device, action)
        for action, title in TITLES.items()
    ]


class Listening(Dialog):
    """Waits for the key or button to bind. It times out, since the device may be missing."""

    hints = (Hint(Action.PAUSE, N_("Cancel")),)
    listening = True
    dozes_after = None
    content_height = 64

    def __init__(self, row: BindingRow) -> None:
        super().__init__(row.services, row.label.upper(), _ASKS[row.device], [])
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
            self._row.refuse(N_("Ctrl+{key} would close the game here. Choose another.", key=name))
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
