"""The editor's dialogs: typing a name or a line, and leaving with unsaved changes."""

from collections.abc import Callable, Sequence

from scottfu.data.level_format import LONGEST_NAME
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Composing, Input, Typed, asks
from scottfu.language import N_
from scottfu.screens.dialogs import Dialog
from scottfu.screens.stack import Services
from scottfu.storage.names import letters_of
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text_field import TextField

_TYPED = Style(32, PAPER, ink=0)


class Naming(Dialog):
    """A dialog with a text field, for the name of a level or of one of its parts."""

    typing = True
    content_height = 70

    def __init__(
        self,
        services: Services,
        name: str,
        done: Callable[[str], None],
        heading: str = N_("TYPE A NAME"),
        longest: int = LONGEST_NAME,
    ) -> None:
        def cleaned(text: str) -> str:
            return "".join(letters_of(text))[:longest]

        buttons = [MenuButton(N_("OK"), self._accept), MenuButton(N_("CANCEL"), services.stack.pop)]
        super().__init__(services, heading, "", buttons)
        self._field, self._done = TextField(name, cleaned, services.controls.text_input), done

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


class Leaving(Dialog):
    """Asks whether to save before leaving. Back leaves too, and keeps the autosaved draft."""

    hints = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Decide later")))

    def __init__(
        self, services: Services, buttons: Sequence[MenuButton], later: Callable[[], None]
    ) -> None:
        super().__init__(
            services, N_("SAVE YOUR LEVEL?"), N_("It has changes that are not saved."), buttons
        )
        self._later = later

    def leave(self) -> None:
        self.audio.play("menu_back")
        self._later()
