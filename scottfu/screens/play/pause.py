"""The pause menu."""

from collections.abc import Sequence

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Input, Reconnected, asks
from scottfu.language import N_, _
from scottfu.screens.dialogs import Overlay
from scottfu.screens.footnote import draw_buttons_note
from scottfu.screens.play.controls_card import controls_in, draw_controls_card
from scottfu.screens.stack import Services
from scottfu.sim.world import World
from scottfu.ui import styles
from scottfu.ui.easing import overshoot
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import write

_LOCATION = Style(24, PAPER, ink=3)
_MARGIN, _GROWTH = 60, 280
_ROOM_FOR_BUTTONS, _RISE_A_BUTTON = 6, 44
_CARD_WIDTH, _CARD_MARGIN, _BESIDE_THE_MENU = 310, 16, 56


class Pause(Overlay):
    """The menu over a paused game, with where the player is and what he has to press."""

    hints = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Resume")))

    def __init__(
        self, services: Services, world: World, location: str, buttons: Sequence[MenuButton]
    ) -> None:
        super().__init__(services)
        self._world, self._location = world, location
        self._rise = _RISE_A_BUTTON * max(0, len(buttons) - _ROOM_FOR_BUTTONS)
        first = Rect(WIDTH // 2 - 187, 250 - self._rise, 360, 54)
        self.menu = self.make_menu(buttons, first, room=first.inflate(_GROWTH, 0))
        self.audio.play("pause")

    def handle(self, event: Input) -> None:
        toggled = asks(event, Action.PAUSE) and not asks(event, Action.CONFIRM)
        if toggled or isinstance(event, Reconnected):
            self.leave()
        else:
            super().handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        y = 90 - self._rise + 60 * overshoot((self.age + blend) / 12)
        write(canvas, _("PAUSED"), styles.HEADLINE, (WIDTH / 2, y), "center")
        place, room = (WIDTH / 2, y + 62), WIDTH - 2 * _MARGIN
        write(canvas, self._location, _LOCATION, place, "center", width=room)
        self._draw_controls(canvas)
        self.menu.draw(canvas)
        if note := self.menu.buttons[self.menu.selected].note:
            draw_buttons_note(canvas, self.services, note)

    def _draw_controls(self, canvas: Canvas) -> None:
        """On the right of the menu or, where players' controls differ, on both sides."""
        controls, menu = self.services.controls, self.menu.areas[0]
        width = min(_CARD_WIDTH, menu.left - _BESIDE_THE_MENU - _CARD_MARGIN)
        lefts = menu.left - _BESIDE_THE_MENU - width, menu.right + _BESIDE_THE_MENU
        sets = controls_in(controls, self._world)
        for (rows, seats), left in zip(sets.items(), lefts[-len(sets) :], strict=False):
            marked = seats if len(sets) > 1 else ()
            draw_controls_card(canvas, controls, rows, marked, Rect(left, menu.top, width, 0))
