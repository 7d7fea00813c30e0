"""Offers to set up a gamepad that the game does not know."""

from scottfu.input.actions import Action, Input, Press, asks, is_from_a_pad
from scottfu.input.gamepad import Gamepad
from scottfu.language import N_
from scottfu.screens.dialogs import Dialog
from scottfu.screens.options.pad_setup import open_setup
from scottfu.screens.stack import Services
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton

_DETAIL = N_(
    "Its buttons may be mixed up until you show the game which is which. "
    "You can also do that later, under Controls in Options."
)


class PadOffer(Dialog):
    """Asks whether to set up a new gamepad now."""

    hints = (Hint(Action.CONFIRM, N_("Choose")),)

    def __init__(self, services: Services, pad: Gamepad) -> None:
        def set_up() -> None:
            services.stack.pop()
            open_setup(services, pad)

        buttons = [MenuButton(N_("SET UP"), set_up), MenuButton(N_("NOT NOW"), services.stack.pop)]
        super().__init__(services, N_("NEW GAMEPAD"), _DETAIL, buttons)

    def handle(self, event: Input) -> None:
        """Any button of the pad chooses, since nobody knows yet which is which."""
        moves = (Action.MENU_LEFT, Action.MENU_RIGHT, Action.MENU_UP, Action.MENU_DOWN)
        if is_from_a_pad(event) and not any(asks(event, move) for move in moves):
            event = Press(frozenset({Action.CONFIRM}))
        super().handle(event)
