"""The words on the editor's tools, which have little room and cannot move to make more.

A label is as large as its room allows, and takes a second, close-set line if it must.
"""

from typing import NamedTuple

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import LILAC, PAPER, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import per_shown_text
from scottfu.ui.text import (
    WORD,
    Broken,
    Shortened,
    even_lines,
    lines_that_fit,
    width_of,
    wrap,
    write,
)
from scottfu.ui.text_size import FLOOR, at_size, grown, sized, steps_down

_CACHED = 512
_LEADING = {"display": 1, "reading": 1.18}


class Label(NamedTuple):
    """Words as they will be drawn."""

    lines: tuple[str, ...]
    style: Style

    @property
    def height(self) -> int:
        return len(self.lines) * _pitch(self.style)

    @property
    def width(self) -> int:
        return max(width_of(each, self.style) for each in self.lines)

    @property
    def is_whole(self) -> bool:
        return not any(isinstance(each, Broken | Shortened) for each in self.lines)

    def draw(
        self, canvas: Canvas, area: Rect, *, centred: bool = True, shift: IntVec = (0, 0)
    ) -> None:
        """Half way down the area."""
        (lines, style), (left, top, width, height) = self, area
        pitch = _pitch(style) if len(lines) > 1 else 0
        x = left + width // 2 * centred + shift[0]
        y = top + height // 2 - (len(lines) - 1) * pitch // 2 + shift[1]
        for line in lines:
            write(canvas, line, style, (x, y), "center" if centred else "midleft")
            y += pitch


def tool_text(size: int, color: Color = PAPER, ink: int = 2) -> Style:
    """It follows the setting for larger text, as far as its room lets it."""
    return Style(grown(size), color, ink=ink, least=FLOOR)


def small_print(color: Color = PAPER, size: int = 15) -> Style:
    return Style(grown(size), color, "reading", ink=0, least=FLOOR)


def faint_print() -> Style:
    return small_print(LILAC)


def write_label(
    canvas: Canvas, text: str, style: Style, area: Rect, *, centred: bool = True
) -> None:
    fit_label(text, style, area.size).draw(canvas, area, centred=centred)


def fit_label(text: str, style: Style, room: IntVec, most_lines: int = 2) -> Label:
    """At its least size it may take `most_lines`, however low its room is."""
    return _fitted(text, sized(style), room, most_lines)


def least_width(text: str, style: Style) -> int:
    """The narrowest room in which it is whole, in two lines at the most."""
    return _least_width(text, at_size(style, FLOOR))


def _pitch(style: Style) -> int:
    return round(style.size * _LEADING[style.face])


@per_shown_text(_CACHED)
def _fitted(text: str, style: Style, room: IntVec, most_lines: int) -> Label:
    width, height = room
    for step in steps_down(style):
        if width_of(text, step) <= width and "\n" not in text:
            return Label((text,), step)
        if height >= 2 * _pitch(step):
            label = Label(wrap(text, step, width), step)
            if label.height <= height and label.is_whole:
                return Label(even_lines(text, step, width), step)
    return Label(lines_that_fit(text, step, width, max(most_lines, height // _pitch(step))), step)


@per_shown_text(_CACHED)
def _least_width(text: str, style: Style) -> int:
    words = WORD.findall(text)
    halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words)))
    return min((max(width_of(e, style) for e in pair) for pair in halves), default=0)
