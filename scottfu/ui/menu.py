"""A row or column of buttons, worked by keyboard, mouse or pad."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scottfu.audio.mixer import Audio
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect, index_at
from scottfu.gfx.sheets import Clip
from scottfu.input.actions import Action, Click, Input, Point, Press
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out, overshoot
from scottfu.ui.signs import Sign, sign_image
from scottfu.ui.text import fit_line, width_of, write
from scottfu.ui.text_size import at_size

_GAP = 10
ROW_GAP = 64
_PADDING, _LEAST_PADDING = 48, 24
"""Both sides of a label together: on a button that can grow, and on one that cannot."""
_SIGN, _SIGN_ROOM = 26, 34
_NUDGE = 14
_NUDGE_TICKS = 9
_ARRIVAL_TICKS = 12
_ARRIVAL_STAGGER = 2
_ARRIVAL_DISTANCE = 40


class MenuButton(NamedTuple):
    """A button's label, and the callback that runs when it is chosen."""

    label: str
    choose: Callable[[], object]
    note: str = ""
    """A description, for screens that have room to show one."""
    sign: Sign | None = None


def button_width(buttons: Sequence[MenuButton], least: int, most: int) -> int:
    """What suits the longest of their labels. Buttons that hold them all at `least` do not grow."""
    widest = max((width_of(e.label, styles.LABEL) + _sign_room(e) for e in buttons), default=0)
    return least if widest + _LEAST_PADDING <= least else max(least, min(most, widest + _PADDING))


class Menu:
    """Lays out buttons, tracks which is selected, and animates their entry and the cursor."""

    def __init__(
        self,
        buttons: Sequence[MenuButton],
        first: Rect,
        audio: Audio,
        cursor: Clip,
        *,
        across: bool = False,
        room: Rect | None = None,
    ) -> None:
        """The buttons widen to their labels, as far as the sides of the `room`."""
        self.buttons = buttons
        self.selected = 0
        self._first, self._room, self._across = first, room, across
        self._lay_out(self._width)
        self._audio = audio
        self._cursor = cursor
        self._age = self._selected_at = 0

    def handle(self, event: Input) -> None:
        before, after = (
            (Action.MENU_LEFT, Action.MENU_RIGHT)
            if self._across
            else (Action.MENU_UP, Action.MENU_DOWN)
        )
        match event:
            case Press() if before in event or after in event:
                self.select((self.selected + (1 if after in event else -1)) % len(self.buttons))
            case Press() if Action.CONFIRM in event:
                self._choose()
            case Point(place) | Click(place):
                under = index_at(self.areas, place)
                if under is not None:
                    self.select(under)
                    if isinstance(event, Click):
                        self._choose()

    def update(self) -> None:
        self._age += 1

    def draw(self, canvas: Canvas, *, active: bool = True) -> None:
        if self._room and self.areas and (width := self._width) != self.areas[0].width:
            self._lay_out(width)
        size = self._label_size()
        for index, (button, home) in enumerate(zip(self.buttons, self.areas, strict=True)):
            selected = index == self.selected
            arrived = ease_out((self._age - index * _ARRIVAL_STAGGER) / _ARRIVAL_TICKS)
            nudge = _NUDGE * overshoot((self._age - self._selected_at) / _NUDGE_TICKS) * selected
            shift = nudge - _ARRIVAL_DISTANCE * (1 - arrived)
            area = home.move(0, round(-shift / 3)) if self._across else home.move(round(shift), 0)
            plates.draw_plate(canvas, area, plates.SELECTED if selected else plates.DARK)
            style = at_size(styles.LABEL_ON_GOLD if selected else styles.LABEL, size)
            label, style = fit_line(button.label, style, _label_room(button, area))
            middle = area.centerx + _sign_room(button) // 2
            write(canvas, label, style, (middle, area.centery), "center")
            if button.sign:
                place = middle - width_of(label, style) // 2 - _SIGN_ROOM, area.centery
                canvas.draw(sign_image(button.sign, style.color, _SIGN), place, "midleft")
            if selected and active:
                self._cursor.looped(self._age).draw(canvas, area.left - 24, area.centery)

    def select(self, index: int) -> None:
        if index != self.selected:
            self.selected, self._selected_at = index, self._age
            self._audio.play("menu_move")

    @property
    def _width(self) -> int:
        if not self._room or not self.buttons:
            return self._first.width
        abreast = len(self.buttons) if self._across else 1
        most = (self._room.width + ROW_GAP) // abreast - ROW_GAP
        return button_width(self.buttons, self._first.width, most)

    def _lay_out(self, width: int) -> None:
        first, abreast = self._first, len(self.buttons) if self._across else 1
        left = first.left - abreast * (width - first.width) // 2
        if self._room and width > first.width:
            span = abreast * (width + ROW_GAP) - ROW_GAP
            left = max(self._room.left, min(left, self._room.right - span))
        first = first._replace(left=left, width=width)
        step = (width + ROW_GAP, 0) if self._across else (0, first.height + _GAP)
        self.areas = [first.move(step[0] * n, step[1] * n) for n in range(len(self.buttons))]

    def _label_size(self) -> int:
        rooms = zip(self.buttons, self.areas, strict=True)
        lines = (fit_line(e.label, styles.LABEL, _label_room(e, area)) for e, area in rooms)
        return min((each.style.size for each in lines), default=styles.LABEL.size)

    def _choose(self) -> None:
        self._audio.play("menu_confirm")
        self.buttons[self.selected].choose()


def _label_room(button: MenuButton, area: Rect) -> int:
    return area.width - _LEAST_PADDING - _sign_room(button)


def _sign_room(button: MenuButton) -> int:
    return _SIGN_ROOM if button.sign else 0
