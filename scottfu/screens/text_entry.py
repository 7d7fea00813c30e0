"""The base class of screens with a text field, which a pad or a mouse fills from keys on screen."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import (
    Action,
    Click,
    Composing,
    Control,
    Device,
    Input,
    Point,
    Press,
    Typed,
)
from scottfu.language import N_
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import shared_size, write
from scottfu.ui.text_field import TextField
from scottfu.ui.text_size import at_size

# Translators: keys of the keyboard on screen.
SPACE, ERASE, DONE = N_("SPACE"), N_("ERASE"), N_("DONE")
KeyRows = Sequence[Sequence[str]]

_KEY_PADDING = 22
_MODIFIERS = ("shift", "ctrl", "alt")
_STEPS = {
    Action.MENU_LEFT: (0, -1),
    Action.MENU_RIGHT: (0, 1),
    Action.MENU_UP: (-1, 0),
    Action.MENU_DOWN: (1, 0),
}


def lay_out_keys(rows: KeyRows, first_row: Rect) -> dict[str, Rect]:
    left, top, width, pitch = first_row
    areas = {}
    for row, keys in enumerate(rows):
        step = width // len(keys)
        for column, key in enumerate(keys):
            areas[key] = Rect(left + column * step, top + row * pitch, step - 4, pitch - 10)
    return areas


class TextEntry(Scene):
    """Takes text that is typed or picked. A subclass draws the field, and says what follows."""

    hints: Sequence[Hint] = (Hint(Action.ERASE, N_("Erase")), Hint(Action.CONFIRM, N_("Choose")))
    typing = True

    def __init__(
        self, services: Services, field: TextField, rows: KeyRows, first_row: Rect
    ) -> None:
        super().__init__(services)
        self.field, self.keys = field, lay_out_keys(rows, first_row)
        by_pad = services.controls.device is Device.PAD
        self.selected = rows[0][0] if by_pad and not field.text else DONE
        self._rows = rows
        self._picking = False
        """The arrows are in use, so the punch key picks a letter and does not make a capital."""

    def accept(self) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        self.leave()

    def handle(self, event: Input) -> None:
        match event:
            case Composing(""):
                self.field.handle(event)
            case Typed() | Composing():
                self.edit(partial(self.field.handle, event))
                self.selected, self._picking = DONE, False
            case Point(place) | Click(place):
                under = [key for key, area in self.keys.items() if area.contains(place)]
                if under and isinstance(event, Click):
                    self.use(under[0])
                self._select(under[0] if under else DONE)
            case Press(control=Control(Device.PAD, "start")):
                self.use(DONE)
            case Press(control=Control(Device.PAD)) if Action.BACK in event:
                self.use(ERASE)
            case Press():
                self._press(event)

    def use(self, key: str) -> None:
        if key == DONE:
            self.accept()
        elif key == ERASE:
            self.edit(self.field.erase)
        else:
            self.edit(partial(self.field.add, " " if key == SPACE else self.label_of(key)))

    def edit(self, change: Callable[[], None]) -> None:
        before = self.field.state
        change()
        self.audio.play("menu_deny" if self.field.state == before else "type")

    def label_of(self, key: str) -> str:
        return key

    def draw_keys(self, canvas: Canvas) -> None:
        for keys in self._rows:
            labels = [self.label_of(key) for key in keys]
            room = self.keys[keys[0]].width - _KEY_PADDING
            size = shared_size(labels, styles.LABEL, room)
            for key, label in zip(keys, labels, strict=True):
                area, selected = self.keys[key], key == self.selected
                plates.draw_plate(canvas, area, plates.SELECTED if selected else plates.DARK)
                style = at_size(styles.LABEL_ON_GOLD if selected else styles.LABEL, size)
                write(canvas, label, style, area.center, "center", width=room)

    def _press(self, press: Press) -> None:
        if Action.ERASE in press:
            self.use(ERASE)
        elif Action.BACK in press:
            self.cancel()
        elif Action.CONFIRM in press or (
            self._picking and Action.PUNCH in press and _types_nothing(press)
        ):
            self.use(self.selected)
        for action, step in _STEPS.items():
            if action in press:
                self._picking = True
                self._select(self._neighbour(*step))

    def _neighbour(self, down: int, across: int) -> str:
        row = next(index for index, keys in enumerate(self._rows) if self.selected in keys)
        keys = self._rows[(row + down) % len(self._rows)]
        if across:
            return keys[(keys.index(self.selected) + across) % len(keys)]
        x = self.keys[self.selected].centerx
        return min(keys, key=lambda key: abs(self.keys[key].centerx - x))

    def _select(self, key: str) -> None:
        if key != self.selected:
            self.selected = key
            self.audio.play("menu_move")


def _types_nothing(press: Press) -> bool:
    """Whether the key types nothing, so that it is free to pick from the grid."""
    device, name = press.control or (Device.KEYBOARD, "")
    return device is Device.PAD or name.startswith("mouse") or name.endswith(_MODIFIERS)
