"""The button hints along the bottom of a screen, with icons for the device last used."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas, Image, PlacedImage
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, Press
from scottfu.input.controls import Controls
from scottfu.language import shown
from scottfu.ui.glyphs import GAP, action_glyph
from scottfu.ui.text import render_text, width_of
from scottfu.ui.text_size import sized, steps_down

_HINT = Style(20, PAPER, ink=3)
_BETWEEN_HINTS = 24
_CORNER = (WIDTH - 28, HEIGHT - 30)
_WIDEST = WIDTH - 56


class Hint(NamedTuple):
    """An action, and the label shown beside its icon."""

    action: Action
    text: str


_HintGlyphs = tuple[tuple[Hint, str, Image | None], ...]
"""Each with its label as it is shown, and its icon."""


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
        canvas.draw_all(_laid_out(self._glyphs(), sized(_HINT))[1])

    def layout(self) -> list[tuple[Hint, Image, Rect]]:
        return _laid_out(self._glyphs(), sized(_HINT))[0]

    def _glyphs(self) -> _HintGlyphs:
        controls = self._controls
        return tuple([(e, shown(e.text), action_glyph(controls, e.action)) for e in self._hints])


@lru_cache(maxsize=4)
def _laid_out(
    hints: _HintGlyphs, style: Style
) -> tuple[list[tuple[Hint, Image, Rect]], list[PlacedImage]]:
    """The labels share the largest size at which the row fits across the screen."""
    for smaller in steps_down(style):
        placed = _layout(hints, smaller)
        if not placed or placed[-1][2].left >= _CORNER[0] - _WIDEST:
            break
    images = []
    for hint, picture, area in placed:
        key = Rect.at(area.midleft, picture.size, "midleft")
        words = render_text(hint.text, smaller)
        label = Rect.at((key.right + GAP, area.centery), words.size, "midleft")
        images += [(picture, key.topleft), (words, label.topleft)]
    return placed, images


def _layout(hints: _HintGlyphs, style: Style) -> list[tuple[Hint, Image, Rect]]:
    placed: list[tuple[Hint, Image, Rect]] = []
    right, y = _CORNER
    for hint, label, picture in reversed(hints):
        if picture:
            width = picture.width + (GAP + width_of(label, style) if label else 0)
            right -= _BETWEEN_HINTS if label and placed else 0
            area = Rect.at((right, y), (width, 40), "midright")
            placed.append((hint, picture, area))
            right = area.left
    return placed
