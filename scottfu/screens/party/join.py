"""The dialog that asks for each newcomer's device."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control, Device, Input, Interrupted, Press, asks
from scottfu.input.bindings import TITLES
from scottfu.input.seats import Seat
from scottfu.input.shared_keyboard import SHARED_KEYBOARD
from scottfu.language import N_, NP_, shown
from scottfu.screens.dialogs import Dialog
from scottfu.screens.stack import Services
from scottfu.ui import styles
from scottfu.ui.glyphs import draw_centred, glyph
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import width_of, write

_COLUMNS = (
    (NP_("verb", "Move"), (Action.JUMP, Action.LEFT, Action.CROUCH, Action.RIGHT)),
    *(
        (TITLES[each], (each,))
        for each in (Action.PUNCH, Action.KICK, Action.SPECIAL, Action.DODGE, Action.SUPER)
    ),
)
"""Each one's heading and keys."""
# Translators: The first player and the second to come to a shared keyboard.
_SIDES = (N_("1ST"), N_("2ND"))
_PROMPTS = (
    N_("Press a button on a free pad, or Enter to use the keyboard."),
    N_("Press a button on a free pad, or Enter to share the keys."),
    N_("Press a button on a free pad."),
)
"""By how many are at the keyboard."""
_GAP = 20
_HEADINGS_Y, _ROW = 24, 48


class Join(Dialog):
    """Waits for a press on a device for each of some seats in turn. Cancelling keeps those given.

    Unless the first seat is among them, a player who is alone keeps the device that opened it.
    """

    hints = (Hint(Action.BACK, N_("Cancel")),)

    def __init__(
        self, services: Services, seats: Sequence[int], joined: Callable[[], None] = lambda: None
    ) -> None:
        self._controls = controls = services.controls
        self._seats, self._joined, self._first = list(seats), joined, controls.last_used
        shows_keys = len(seats) > 1 or self._in_use.count(Seat(Device.KEYBOARD)) == 1
        if shows_keys:
            self.content_height = _HEADINGS_Y + _ROW * len(SHARED_KEYBOARD) + _ROW // 2
            self.content_width = sum(self._widths())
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
        return N_("PLAYER {player}", player=self._seats[0] + 1), _PROMPTS[typists]

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        """The keys that two would share."""
        if not self.content_height:
            return
        widths, top = self._widths(), area.top + _HEADINGS_Y
        edges = accumulate(widths, initial=area.centerx - sum(widths) // 2)
        first, *middles = (edge + width // 2 for edge, width in zip(edges, widths, strict=False))
        for row, side in enumerate(_SIDES, 1):
            write(canvas, side, styles.SMALL_LABEL, (first, top + _ROW * row - 4), "center")
        for (heading, actions), x in zip(_COLUMNS, middles, strict=True):
            write(canvas, shown(heading).upper(), styles.SMALL_LABEL, (x, top), "center")
            for row, caps in enumerate(self._caps(actions), 1):
                draw_centred(canvas, caps, x, top + _ROW * row - 4)

    def _widths(self) -> list[int]:
        widths = [max(width_of(each, styles.SMALL_LABEL) for each in _SIDES)]
        for heading, actions in _COLUMNS:
            keys = (sum(each.width for each in caps) for caps in self._caps(actions))
            widths.append(max(width_of(shown(heading).upper(), styles.SMALL_LABEL), *keys))
        return [each + _GAP for each in widths]

    def _caps(self, actions: Sequence[Action]) -> list[list[Image]]:
        """For each side of the keyboard."""
        controls = self._controls
        return [
            [glyph(Control(Device.KEYBOARD, name), controls) for e in actions for name in keys[e]]
            for keys in controls.shared_parts
        ]
