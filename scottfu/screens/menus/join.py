"""The dialog with which a second player joins."""

from collections.abc import Callable

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Control, Device, Input, Interrupted, Press, asks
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
_HEADINGS_Y, _ROW = 24, 48


class Join(Dialog):
    """Waits for a press on the second player's device. The first keeps the one that opened it."""

    hints = (Hint(Action.BACK, "Cancel"),)

    def __init__(self, services: Services, joined: Callable[[], None]) -> None:
        self._first, self._joined = services.controls.last_used, joined
        detail = (
            "Press a button on another pad, or Enter to use the keyboard."
            if self._first.device is Device.PAD
            else "Press a button on a gamepad, or Enter to share the keys."
        )
        if self._first.device is Device.KEYBOARD:
            self.content_height = _HEADINGS_Y + _ROW * len(SHARED_KEYBOARD) + _ROW // 2
        super().__init__(services, "PLAYER 2", detail, [])

    def handle(self, event: Input) -> None:
        controls = self.services.controls
        second = controls.last_used
        own_device, on_keys = second == self._first, second.device is Device.KEYBOARD
        shares = on_keys and asks(event, Action.CONFIRM)
        first_pad_lost = isinstance(event, Interrupted) and not own_device
        if first_pad_lost or (asks(event, Action.BACK) and (own_device or on_keys)):
            self.leave()
        elif isinstance(event, Press) and event.control and (shares or not own_device):
            controls.seat(self._first, second)
            self.audio.play("menu_confirm")
            self.services.stack.pop()
            self._joined()

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        """The keys that two would share."""
        if not self.content_height:
            return
        middle, top, controls = area.centerx, area.top + _HEADINGS_Y, self.services.controls
        for heading, x, _ in _COLUMNS:
            write(canvas, heading, styles.SMALL_LABEL, (middle + x, top), "center")
        for number, keys in enumerate(controls.shared_parts, 1):
            y = top + _ROW * number - 4
            write(canvas, f"{number}P", styles.FIGURE, (middle - 326, y), "center")
            for _, x, actions in _COLUMNS:
                names = (name for each in actions for name in keys[each])
                caps = [glyph(Control(Device.KEYBOARD, name), controls) for name in names]
                draw_centred(canvas, caps, middle + x, y)
