"""What the last card of Story and of a pack have in common."""

from collections.abc import Callable

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.language import N_
from scottfu.screens.stack import Scene, Services
from scottfu.ui.hint_bar import Hint

_TICKS_SHOWN = 12 * TICKS_PER_SECOND


class ClosingCard(Scene):
    """Plays the ending's music, and goes on at a press or after a while."""

    dozes_after = None
    hints = (Hint(Action.CONFIRM, N_("Next")),)

    def __init__(self, services: Services, done: Callable[[], None]) -> None:
        super().__init__(services)
        self._done = done

    def resume(self) -> None:
        self.audio.music("ending")

    def handle(self, event: Input) -> None:
        if asks(event, Action.CONFIRM) or asks(event, Action.BACK) or isinstance(event, Click):
            self.audio.play("page")
            self._done()

    def update(self) -> None:
        if self.age >= _TICKS_SHOWN:
            self._done()
