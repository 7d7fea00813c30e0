"""Notices a gamepad that the game does not know, when it is first used."""

from scottfu.input.actions import Input, is_from_a_pad
from scottfu.language import N_
from scottfu.screens.stack import Services


class NewPadWatcher:
    """Watches input for an unknown gamepad, and opens `PadOffer` for it."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._told: set[str] = set()

    def offers_setup(self, event: Input) -> bool:
        """Whether this press opened the offer. During play, only a notice is shown."""
        services, controls = self._services, self._services.controls
        if not is_from_a_pad(event) or controls.last_used.pad is None:
            return False
        pad = controls.pads.plugged_in[controls.last_used.pad]
        if not controls.pads.is_new(pad):
            return False
        if services.stack.top.playing:
            if pad.model not in self._told:
                self._told.add(pad.model)
                services.data.notices.append(
                    N_("New gamepad: press a button in any menu to set it up.")
                )
            return False
        # Imported here so that the title need not wait for it.
        from scottfu.screens.options.pad_offer import PadOffer

        # An empty layout keeps the guess, and records that the player has been asked.
        services.preferences.keep_layout(pad.model, {})
        services.stack.push(PadOffer(services, pad), wipe=False)
        return True
