"""The button hints along the bottom of a screen, with icons for the device last used."""

from collections.abc import Sequence
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas, Image, PlacedImage
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, Press
from scottfu.input.controls import Controls
from scottfu.language import per_language
from scottfu.ui.glyphs import GAP, action_glyph
from scottfu.ui.text import render_text, width_of

_HINT = Style(20, PAPER, ink=3)
_BETWEEN_HINTS = 24
_CORNER = (WIDTH - 28, HEIGHT - 30)


class Hint(NamedTuple):
    """An action, and the label shown beside its icon."""

    action: Action
    text: str


_HintGlyphs = tuple[tuple[Hint, Image | None], ...]


class HintBar:
    """A row of hints. Each can be clicked, so the mouse can do whatever a key does."""

    def __init__(self, controls: Controls, hints: Sequence[Hint]) -> None:
        self._controls = controls
        # The touch controls show them as buttons.
        self._hints = () if controls.touching else hints

    def as_press(self, event: Input) -> Input:
        """Turns a click on a hint into a press of its action. Other events pass through."""
        if isinstance(event, Click):
            for hint, _, area in self.layout():
                if area.contains(event.place):
                    return Press(frozenset({hint.action}))
        return event

    def draw(self, canvas: Canvas) -> None:
        canvas.draw_all(_placed(self._glyphs()))

    def layout(self) -> list[tuple[Hint, Image, Rect]]:
        return _layout(self._glyphs())

    def _glyphs(self) -> _HintGlyphs:
        return tuple([(hint, action_glyph(self._controls, hint.action)) for hint in self._hints])


def _layout(hints: _HintGlyphs) -> list[tuple[Hint, Image, Rect]]:
    placed: list[tuple[Hint, Image, Rect]] = []
    right, y = _CORNER
    for hint, picture in reversed(hints):
        if picture:
            width = picture.width + (GAP + width_of(hint.text, _HINT) if hint.text else 0)
            right -= _BETWEEN_HINTS if hint.text and placed else 0
            area = Rect.at((right, y), (width, 40), "midright")
            placed.append((hint, picture, area))
            right = area.left
    return placed


@per_language(1)
def _placed(hints: _HintGlyphs) -> list[PlacedImage]:
    images = []
    for hint, picture, area in _layout(hints):
        key, words = Rect.at(area.midleft, picture.size, "midleft"), render_text(hint.text, _HINT)
        label = Rect.at((key.right + GAP, area.centery), words.size, "midleft")
        images += [(picture, key.topleft), (words, label.topleft)]
    return images
