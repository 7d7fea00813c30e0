"""The editor's dialogs: renaming, leaving with unsaved changes, and the bot's progress."""

from collections.abc import Callable, Sequence
from time import perf_counter

from scottfu.data.level_format import LONGEST_NAME
from scottfu.editor.model.trial import TRIES, Report, Trial
from scottfu.editor.ui.widgets import GO
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Composing, Input, Typed, asks
from scottfu.screens.dialogs import Dialog
from scottfu.screens.stack import Services
from scottfu.storage.names import letters_of
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import draw_progress
from scottfu.ui.menu import MenuButton
from scottfu.ui.text_field import TextField

_TYPED = Style(32, PAPER, ink=0)
_AT_WORK = "The expert bot is playing your level."
_BOT_SECONDS_A_TICK = 0.014
"""How long the bot may run in each tick, so that there is time left to draw."""


class Naming(Dialog):
    """A dialog with a text field, for the name of a level or of one of its parts."""

    typing = True
    content_height = 70

    def __init__(self, services: Services, name: str, done: Callable[[str], None]) -> None:
        buttons = [MenuButton("OK", self._accept), MenuButton("CANCEL", services.stack.pop)]
        super().__init__(services, "TYPE A NAME", "", buttons)
        self._field, self._done = TextField(name, _cleaned, services.controls.text_input), done

    @property
    def name(self) -> str:
        return self._field.text

    def handle(self, event: Input) -> None:
        field = self._field
        if isinstance(event, Typed | Composing):
            field.handle(event)
        elif asks(event, Action.ERASE) and field.offered:
            field.add("")
        elif asks(event, Action.ERASE):
            field.erase()
        elif asks(event, Action.MENU_RIGHT) and field.offered:
            field.offered = False
        else:
            super().handle(event)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        self._field.draw(canvas, area, _TYPED, self.age)

    def _accept(self) -> None:
        self.services.stack.pop()
        if self.name.strip():
            self._done(self.name.strip())


def _cleaned(name: str) -> str:
    return "".join(letters_of(name))[:LONGEST_NAME]


class Leaving(Dialog):
    """Asks whether to save before leaving. Back leaves too, and keeps the autosaved draft."""

    hints = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Decide later"))

    def __init__(
        self, services: Services, buttons: Sequence[MenuButton], later: Callable[[], None]
    ) -> None:
        super().__init__(
            services, "SAVE YOUR LEVEL?", "It has changes that are not saved.", buttons
        )
        self._later = later

    def leave(self) -> None:
        self.audio.play("menu_back")
        self._later()


class BotAtWork(Dialog):
    """A progress dialog that runs the bot's test of the level, a slice of each tick."""

    dozes_after = None
    content_height = 50

    def __init__(self, services: Services, trial: Trial, done: Callable[[Report], None]) -> None:
        super().__init__(
            services, "CAN IT BE BEATEN?", _AT_WORK, [MenuButton("STOP", services.stack.pop)]
        )
        self._trial, self._done = trial, done

    def update(self) -> None:
        super().update()
        trial, until = self._trial, perf_counter() + _BOT_SECONDS_A_TICK
        trial.step()
        while trial.result is None and perf_counter() < until:
            trial.step()
        again = f" Try {trial.tries} of {TRIES}." if trial.tries > 1 else ""
        self.detail = _AT_WORK + again
        if trial.result:
            self.services.stack.pop()
            self._done(trial.result)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        draw_progress(canvas, area, self._trial.progress, GO, f"{self._trial.progress:.0%}")
