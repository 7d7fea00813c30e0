"""Offers to set up a gamepad that the game does not know, when it is first used."""

from scottfu.input.actions import Action, Device, Input, Press, asks
from scottfu.input.gamepad import Gamepad
from scottfu.screens.dialogs import Dialog
from scottfu.screens.options.pad_setup import open_setup
from scottfu.screens.stack import Services
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton

_DETAIL = (
    "Its buttons may be mixed up until you show the game which is which. "
    "You can also do that later, under Controls in Options."
)


class NewPadWatcher:
    """Watches input for an unknown gamepad, and opens `PadOffer` for it."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._told: set[str] = set()

    def offers_setup(self, event: Input) -> bool:
        """Whether this press opened the offer. During play, only a notice is shown."""
        services, controls = self._services, self._services.controls
        if not _is_from_a_pad(event) or controls.last_used.pad is None:
            return False
        pad = controls.pads.plugged_in[controls.last_used.pad]
        if not controls.pads.is_new(pad):
            return False
        if services.stack.top.playing:
            if pad.model not in self._told:
                self._told.add(pad.model)
                services.data.notices.append(
                    "New gamepad: press a button in any menu to set it up."
                )
            return False
        # An empty layout keeps the guess, and records that the player has been asked.
        services.preferences.keep_layout(pad.model, {})
        services.stack.push(PadOffer(services, pad), wipe=False)
        return True


class PadOffer(Dialog):
    """Asks whether to set up a new gamepad now."""

    hints = (Hint(Action.CONFIRM, "Choose"),)

    def __init__(self, services: Services, pad: Gamepad) -> None:
        def set_up() -> None:
            services.stack.pop()
            open_setup(services, pad)

        buttons = [MenuButton("SET UP", set_up), MenuButton("NOT NOW", services.stack.pop)]
        super().__init__(services, "NEW GAMEPAD", _DETAIL, buttons)

    def handle(self, event: Input) -> None:
        """Any button of the pad chooses, since nobody knows yet which is which."""
        moves = (Action.MENU_LEFT, Action.MENU_RIGHT, Action.MENU_UP, Action.MENU_DOWN)
        if _is_from_a_pad(event) and not any(asks(event, move) for move in moves):
            event = Press(frozenset({Action.CONFIRM}))
        super().handle(event)


def _is_from_a_pad(event: Input) -> bool:
    return isinstance(event, Press) and bool(event.control and event.control.device is Device.PAD)
