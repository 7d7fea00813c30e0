"""A one-line text input box, with support for input method (IME) composition."""

from collections.abc import Callable, Hashable

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, LILAC, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Composing, Typed
from scottfu.input.devices import TextInput
from scottfu.storage.names import letters_of
from scottfu.ui import plates
from scottfu.ui.text import fit_line, width_of, write

_BLINK_TICKS = 30
_MARGINS = 70
_UNDERLINE = 3
_PLACEHOLDER = Style(28, LILAC, "reading", ink=0)


class TextField:
    """Editable text with a blinking caret. It can start with a suggestion, shown as selected."""

    def __init__(self, offer: str, kept: Callable[[str], str], text_input: TextInput) -> None:
        """`offer` is the suggested text. `kept` trims any text to what the field may hold."""
        self.offered = bool(offer)
        """The text looks selected, and the first letter typed replaces it."""
        self._settled, self._kept = offer, kept
        self._text_input = text_input
        self._composing = ""
        self._candidates_placed_for: tuple[Rect, str] | None = None

    @property
    def text(self) -> str:
        """The text, including any unfinished IME composition, so that leaving loses none of it."""
        return self._kept(self._start + self._composing) if self._composing else self._settled

    @property
    def state(self) -> Hashable:
        """A value that changes with every accepted edit."""
        return self._settled, self._composing, self.offered

    def handle(self, event: Typed | Composing) -> None:
        if isinstance(event, Composing):
            self._composing = event.text
        else:
            self._composing = ""
            self.add(event.text)

    def add(self, text: str) -> None:
        self._settled, self.offered = self._kept(self._start + text), False

    def replace(self, text: str) -> None:
        self._settled, self.offered = self._kept(text), False

    def erase(self) -> None:
        self._settled, self.offered = "".join(letters_of(self._settled)[:-1]), False

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        style: Style,
        age: int,
        placeholder: str = "",
    ) -> None:
        """The `placeholder` shows while the field is empty."""
        plates.draw_plate(canvas, area, plates.FIELD)
        # A composition shows whole, as it may shrink to fit: six letters can spell one character.
        text = self._start + self._composing if self._composing else self._settled
        if placeholder and not text:
            text, style = fit_line(placeholder, _PLACEHOLDER, area.width - _MARGINS)
        while width_of(text, style) > area.width - _MARGINS:
            text = text[1:]
        letters = Rect.at(area.center, (width_of(text, style), style.size + 6), "center")
        if self.offered and not self._composing:
            canvas.rect(PLUM, letters.inflate(16, 4), radius=4)
        write(canvas, text, style, area.center, "center")
        composed = min(letters.width, width_of(self._composing, style)) if self._composing else 0
        left = letters.right - composed
        canvas.fill(GOLD, (left, letters.bottom, composed, _UNDERLINE))
        if age // _BLINK_TICKS % 2 == 0:
            canvas.fill(GOLD, (letters.right + 8, letters.top + 2, 4, letters.height - 4))
        self._place_candidates(Rect(left, area.top, area.right - left, area.height))

    @property
    def _start(self) -> str:
        """The text that the next letter is appended to."""
        return "" if self.offered else self._settled

    def _place_candidates(self, area: Rect) -> None:
        # Each call is a message to another program, so it is not made on every frame.
        if (area, self._composing) != self._candidates_placed_for:
            self._candidates_placed_for = area, self._composing
            self._text_input.place_candidates(area)
