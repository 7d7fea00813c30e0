"""The wizard that maps an unknown gamepad's buttons and axes."""

import math
from typing import NamedTuple

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Device, Input, asks
from scottfu.input.gamepad import Gamepad
from scottfu.input.pad_signals import PadLayout, other_half
from scottfu.language import N_
from scottfu.screens.dialogs import Dialog, Message
from scottfu.screens.stack import Services
from scottfu.ui import pad_picture, plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import DOT_PITCH, draw_dots, draw_progress
from scottfu.ui.text import fit_block, write

STEP_TIMEOUT_TICKS = 10 * TICKS_PER_SECOND
"""The timeout of a step: an optional control is skipped, and a needed one closes the wizard."""

_RING, _RING_SWELL, _RING_TICKS = 34, 5, 50
_NOTE_OVERHANG = 60
# Translators: a countdown, in seconds.
_CLOSES, _SKIPS = N_("CLOSES IN {seconds}"), N_("SKIPS IN {seconds}")
_CANCEL = Hint(Action.BACK, N_("Cancel"))


class SetupStep(NamedTuple):
    """One control that the wizard asks the player to press."""

    control: str
    request: str
    needed: bool = False
    opposite: str | None = None
    """The control on the other half of the same axis, which need not be asked for."""


# Translators: a gamepad's control, which a picture shows. A shoulder is a bumper, like L1 or RB.
STEPS = (
    SetupStep("dpad_up", N_("PRESS UP"), needed=True),
    SetupStep("dpad_down", N_("PRESS DOWN"), needed=True),
    SetupStep("dpad_left", N_("PRESS LEFT"), needed=True),
    SetupStep("dpad_right", N_("PRESS RIGHT"), needed=True),
    SetupStep("south", N_("PRESS THE BOTTOM BUTTON"), needed=True),
    SetupStep("east", N_("PRESS THE RIGHT BUTTON"), needed=True),
    SetupStep("west", N_("PRESS THE LEFT BUTTON")),
    SetupStep("north", N_("PRESS THE TOP BUTTON")),
    SetupStep("start", N_("PRESS START")),
    SetupStep("back", N_("PRESS SELECT")),
    SetupStep("left_shoulder", N_("PRESS THE LEFT SHOULDER")),
    SetupStep("right_shoulder", N_("PRESS THE RIGHT SHOULDER")),
    SetupStep("left_trigger", N_("PULL THE LEFT TRIGGER")),
    SetupStep("right_trigger", N_("PULL THE RIGHT TRIGGER")),
    SetupStep("stick_right", N_("PUSH THE LEFT STICK RIGHT"), opposite="stick_left"),
    SetupStep("stick_down", N_("PUSH THE LEFT STICK DOWN"), opposite="stick_up"),
)


def open_setup(services: Services, pad: Gamepad | None = None) -> None:
    """Opens the wizard for a pad or, if none is given, for the first that is pressed."""
    if services.controls.pads.plugged_in:
        services.stack.push(PadSetup(services, pad), wipe=False)
    else:
        detail = N_("Plug a gamepad in, or switch it on, and try again.")
        services.stack.push(Message(services, N_("NO GAMEPAD"), detail), wipe=False)


class PadSetup(Dialog):
    """Asks for each control of a gamepad in turn. Nothing is saved until the last step."""

    dozes_after = None
    content_height = 470

    def __init__(self, services: Services, pad: Gamepad | None) -> None:
        super().__init__(services, N_("SET UP A GAMEPAD"), "", [])
        self._pads, self._pad = services.controls.pads, pad
        self._layout: PadLayout = {}
        self._opened_with = services.controls.device
        self._begin(0)

    @property
    def step(self) -> SetupStep:
        return STEPS[self._index]

    def resume(self) -> None:
        super().resume()
        self._pads.listener = self._on_signal
        # A pad's buttons are answers here, so the hints show keys.
        if self.services.controls.device is Device.PAD:
            self.services.controls.device = Device.KEYBOARD

    def close(self) -> None:
        super().close()
        self._pads.listener = None
        if self._pad and self._pad.number in self._pads.plugged_in:
            self.services.controls.device = self._opened_with

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        elif asks(event, Action.CONFIRM) and not self.step.needed:
            self._next_step()

    def update(self) -> None:
        super().update()
        out_of_time = self.age - self._asked_at >= STEP_TIMEOUT_TICKS
        unplugged = self._pad and self._pad.number not in self._pads.plugged_in
        if unplugged or (out_of_time and self.step.needed):
            self.leave()
        elif out_of_time:
            self._next_step()

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        step, middle = self.step, area.centerx
        picture = pad_picture.pad_picture(step.control, frozenset(self._layout))
        place = Rect.at((middle, area.top + 26), picture.size, "midtop")
        canvas.draw(picture, place.topleft)
        swell = _RING_SWELL * math.sin(math.tau * self.age / _RING_TICKS)
        target = place.move(*pad_picture.centre_of(step.control)).topleft
        canvas.circle(GOLD, target, _RING + swell, 4)
        corner = (middle - DOT_PITCH * len(STEPS) // 2, area.top - 12)
        draw_dots(canvas, corner, len(STEPS), range(self._index + 1))
        asking = (middle, place.bottom + 30)
        write(canvas, step.request, styles.HEADING, asking, "center", width=area.width)
        note = fit_block(self._note, styles.NOTE, (area.width + _NOTE_OVERHANG, 0))
        note.draw(canvas, Rect.at((middle, place.bottom + 78), note.size, "center"))
        left = STEP_TIMEOUT_TICKS - (self.age - self._asked_at)
        seconds = math.ceil(left / TICKS_PER_SECOND)
        label = (_CLOSES if step.needed else _SKIPS).format(seconds=seconds)
        bar = Rect(area.left + 110, place.bottom + 112, area.width - 220, 48)
        draw_progress(canvas, bar, left / STEP_TIMEOUT_TICKS, plates.POINTED_AT, label)

    def _begin(self, index: int) -> None:
        self._index, self._asked_at = index, self.age
        self._pressed: str | None = None
        self.hints = [_CANCEL] if self.step.needed else [Hint(Action.CONFIRM, N_("Skip")), _CANCEL]
        if not self.step.needed:
            self._note = N_("If your gamepad has none, press the bottom button.")
        elif self.step.control.startswith("dpad"):
            self._note = N_("On the d-pad or, if there is none, on the stick.")
        else:
            self._note = N_("Go by its place, whatever is printed on it.")

    def _on_signal(self, pad: Gamepad, signal: str, down: bool) -> None:
        """A step ends on the release, since one push can send several signals."""
        # A signal on the first tick is the press that opened this screen.
        if self.age == 0 or self._pad not in (None, pad):
            return
        if down and self._pressed is None:
            self._pad, self._pressed = pad, signal
        elif not down and signal == self._pressed:
            self._assign(signal)

    def _assign(self, signal: str) -> None:
        step, other = self.step, other_half(signal)
        if signal not in self._layout.values():
            self._layout[step.control] = signal
            if step.opposite and other and other not in self._layout.values():
                self._layout[step.opposite] = other
            self._next_step()
        elif not step.needed and (signal == self._layout["south"] or step.opposite):
            self._next_step()
        else:
            self._begin(self._index)
            self._note = N_("That one is already taken. Try another.")
            self.audio.play("menu_back")

    def _next_step(self) -> None:
        if self._index + 1 < len(STEPS):
            self.audio.play("menu_move")
            self._begin(self._index + 1)
        elif self._pad:
            self.services.preferences.keep_layout(self._pad.model, self._layout)
            self.services.data.notices.append(N_("The gamepad is set up."))
            self.audio.play("menu_confirm")
            self.services.stack.pop()
