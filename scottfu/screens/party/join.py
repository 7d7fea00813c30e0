"""The dialog that asks for each newcomer's device."""

from collections.abc import Callable, Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control, Device, Input, Interrupted, Press, asks
from scottfu.input.seats import Seat
from scottfu.input.shared_keyboard import SHARED_KEYBOARD
from scottfu.screens.dialogs import Dialog
from scottfu.screens.stack import Services
from scottfu.ui import styles
from scottfu.ui.glyphs import draw_centred, glyph
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import write

_COLUMNS = (
    ("MOVE", -210, (Action.JUMP, Action.LEFT, Action.CROUCH, Action.RIGHT)),
    ("PUNCH", -76, (Action.PUNCH,)),
    ("KICK", 6, (Action.KICK,)),
    ("SPECIAL", 96, (Action.SPECIAL,)),
    ("DODGE", 196, (Action.DODGE,)),
    ("SUPER", 288, (Action.SUPER,)),
)
"""Each one's heading, place from the middle of the screen, and keys."""
_SIDES = ("1ST", "2ND")
"""Of those who come to the keyboard."""
_HEADINGS_Y, _ROW = 24, 48


class Join(Dialog):
    """Waits for a press on a device for each of some seats in turn. Cancelling keeps those given.

    Unless the first seat is among them, a player who is alone keeps the device that opened it.
    """

    hints = (Hint(Action.BACK, "Cancel"),)

    def __init__(
        self, services: Services, seats: Sequence[int], joined: Callable[[], None] = lambda: None
    ) -> None:
        self._controls = controls = services.controls
        self._seats, self._joined, self._first = list(seats), joined, controls.last_used
        shows_keys = len(seats) > 1 or self._in_use.count(Seat(Device.KEYBOARD)) == 1
        if shows_keys:
            self.content_height = _HEADINGS_Y + _ROW * len(SHARED_KEYBOARD) + _ROW // 2
        super().__init__(services, *self._wording(), [])

    def handle(self, event: Input) -> None:
        controls, seat = self._controls, Seat.of(event) if isinstance(event, Press) else None
        on_keys, users = seat == Seat(Device.KEYBOARD), self._in_use.count(seat) if seat else 0
        shares = on_keys and asks(event, Action.CONFIRM) and users < len(SHARED_KEYBOARD)
        first_lost = isinstance(event, Interrupted) and controls.last_used != self._first
        if first_lost or (asks(event, Action.BACK) and (users or on_keys or not seat)):
            self.leave()
        elif seat and (shares or not users):
            self.audio.play("player_joined")
            controls.add_player(self._seats.pop(0), seat, self._first)
            if self._seats:
                self.heading, self.detail = self._wording()
            else:
                self.services.stack.pop()
                self._joined()

    def close(self) -> None:
        super().close()
        if self._controls.seats.taken.keys() == {0}:
            self._controls.seat()

    @property
    def _in_use(self) -> list[Seat]:
        alone = [] if self._seats[:1] == [0] else [self._first]
        return list(self._controls.seats.taken.values()) or alone

    def _wording(self) -> tuple[str, str]:
        typists = self._in_use.count(Seat(Device.KEYBOARD))
        keys = (", or Enter to use the keyboard", ", or Enter to share the keys", "")[typists]
        return f"PLAYER {self._seats[0] + 1}", f"Press a button on a free pad{keys}."

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        """The keys that two would share."""
        if not self.content_height:
            return
        middle, top, controls = area.centerx, area.top + _HEADINGS_Y, self.services.controls
        for heading, x, _ in _COLUMNS:
            write(canvas, heading, styles.SMALL_LABEL, (middle + x, top), "center")
        for number, keys in enumerate(controls.shared_parts, 1):
            y = top + _ROW * number - 4
            write(canvas, _SIDES[number - 1], styles.SMALL_LABEL, (middle - 326, y), "center")
            for _, x, actions in _COLUMNS:
                names = (name for each in actions for name in keys[each])
                caps = [glyph(Control(Device.KEYBOARD, name), controls) for name in names]
                draw_centred(canvas, caps, middle + x, y)
