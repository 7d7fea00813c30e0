"""Draws and measures text, and fits it to its room. A `Phrase` is translated first.

Text that is too long wraps if it may, and then steps down in size. At its least size a word that
is too wide is broken, and whatever is still over is cut off: only a player's text may come to that.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import INK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Anchor, IntVec, Rect
from scottfu.language import decimal, per_shown_text, shown
from scottfu.ui.text_size import sized, steps_down

WORD = re.compile(r"[\S\u00a0\u2007\u202f]+")
"""No-break spaces are part of a word."""

_CACHED_LINES, _CACHED_BLOCKS = 400, 96
_NARROWING = 12
_CLOSE_PITCH = 1.12
_TICKS_A_PAGE, _TICKS_A_LETTER = 90, 4
_DOT_PITCH, _DOT_RADIUS = 12, 3


class Shortened(str):
    """The start of a longer text, and an ellipsis."""

    whole: str


class Broken(str):
    """The start of a word that goes on in the next line."""


class Line(NamedTuple):
    """A line as it will be drawn."""

    text: str
    style: Style

    @property
    def is_whole(self) -> bool:
        return not isinstance(self.text, Shortened)


class Block(NamedTuple):
    """A paragraph as it will be drawn."""

    lines: tuple[str, ...]
    style: Style

    @property
    def pitch(self) -> int:
        return line_pitch(self.style)

    @property
    def size(self) -> IntVec:
        width = max((width_of(each, self.style) for each in self.lines), default=0)
        return width, len(self.lines) * self.pitch

    @property
    def is_whole(self) -> bool:
        return not any(isinstance(each, Shortened) for each in self.lines)

    def draw(self, canvas: Canvas, area: Rect, *, centred: bool = True) -> int:
        """Down from the area's top. Returns the y below its last line."""
        pitch, x = self.pitch, area.centerx if centred else area.left
        for row, line in enumerate(self.lines):
            place = x, area.top + (row + 0.5) * pitch
            write(canvas, line, self.style, place, "center" if centred else "midleft")
        return area.top + len(self.lines) * pitch


def write(
    canvas: Canvas,
    text: str,
    style: Style,
    place: tuple[float, float],
    anchor: Anchor = "midleft",
    *,
    width: int | None = None,
) -> None:
    """One line, which is fitted if it is given a `width`."""
    if width is not None:
        text, style = fit_line(text, style, width)
    canvas.draw(render_text(text, style), place, anchor)


def write_paragraph(
    canvas: Canvas,
    text: str,
    style: Style,
    area: Rect,
    *,
    centred: bool = False,
    age: float | None = None,
) -> int:
    """Fits the text to the area, and returns the y below it. With no height, the area has any.

    Given an `age` in ticks, what cannot be fitted is shown a page at a time.
    """
    return _write_block(canvas, text, style, area, age, centred=centred, even=False)


def write_centred(
    canvas: Canvas, text: str, style: Style, area: Rect, *, age: float | None = None
) -> int:
    """As `write_paragraph`, in lines that are centred and of even length."""
    return _write_block(canvas, text, style, area, age, centred=True, even=True)


def write_snugly(
    canvas: Canvas,
    text: str,
    style: Style,
    place: tuple[float, float],
    anchor: Anchor = "midleft",
    *,
    width: int,
) -> None:
    """As `write`. What one line cannot hold takes more, set close about the same middle."""
    lines, style = fit_snugly(text, style, width)
    for row, line in enumerate(lines):
        y = place[1] + (row - (len(lines) - 1) / 2) * round(style.size * _CLOSE_PITCH)
        write(canvas, line, style, (place[0], y), anchor)


def render_text(text: str, style: Style) -> Image:
    """One line of text as an image. Recent lines are cached."""
    return _rendered(text, sized(style))


def width_of(text: str, style: Style) -> int:
    return _width(text, sized(style))


def line_pitch(style: Style) -> int:
    """The line height, in pixels."""
    return round(sized(style).size * 1.36)


def fit_line(text: str, style: Style, width: int) -> Line:
    return _fitted_line(text, sized(style), width)


def fit_block(text: str, style: Style, room: IntVec, *, even: bool = True) -> Block:
    """A `room` with no height has any."""
    return _pages(text, sized(style), room, even, False)[0]


def fit_snugly(text: str, style: Style, width: int) -> Block:
    """One line if it fits at any size, or else as many as it needs at its least."""
    line, style = fit_line(text, style, width)
    if isinstance(line, Shortened):
        return fit_block(text, style, (width, 0))
    return Block((line,), style)


def height_of(text: str, style: Style, width: int) -> int:
    """Once it is wrapped, at its full size."""
    return len(wrap(text, style, width)) * line_pitch(style) if text else 0


def shared_size(texts: Iterable[str], style: Style, width: int) -> int:
    """The largest size at which each of a set of labels fits. Draw them with `at_size`."""
    return min((fit_line(e, style, width).style.size for e in texts), default=sized(style).size)


def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    return _wrapped(text, sized(style), width)


def even_lines(text: str, style: Style, width: int) -> tuple[str, ...]:
    """Wraps into as few lines as `width` allows, balanced so that no word is left alone."""
    return _evened(text, sized(style), width)


def shortened(text: str, style: Style, width: int) -> str:
    """A player's text, cut with an ellipsis if it is wider than `width`."""
    return _shortened(text, sized(style), width)


def lines_that_fit(text: str, style: Style, width: int, most: int) -> tuple[str, ...]:
    """Wraps a player's text into at most `most` lines, and cuts off the rest."""
    lines = wrap(text, style, width)
    if len(lines) <= most:
        return even_lines(text, style, width)
    return (*lines[: most - 1], _cut(lines[most - 1], shown(text), sized(style), width))


def clock_time(seconds: int) -> str:
    """Seconds as m:ss, or as h:mm:ss from an hour up."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def race_time(ticks: int, places: int = 2) -> str:
    """As `clock_time`, with so many decimal places."""
    seconds, rest = divmod(ticks, TICKS_PER_SECOND)
    point = decimal(0, 1)[1]
    return f"{clock_time(seconds)}{point}{rest * 10**places // TICKS_PER_SECOND:0{places}}"


def _write_block(
    canvas: Canvas,
    text: str,
    style: Style,
    area: Rect,
    age: float | None,
    *,
    centred: bool,
    even: bool,
) -> int:
    pages, index = _pages(text, sized(style), area.size, even, age is not None), 0
    if age is not None and pages[1:]:
        ticks = _TICKS_A_PAGE + _TICKS_A_LETTER * sum(map(len, pages[0].lines))
        index = int(age // ticks) % len(pages)
        for page in range(len(pages)):
            x = area.centerx + _DOT_PITCH * (page - (len(pages) - 1) / 2)
            middle = x, area.top + pages[0].size[1] + _DOT_RADIUS
            canvas.circle(style.color, middle, _DOT_RADIUS + 1)
            if page != index:
                canvas.circle(INK, middle, _DOT_RADIUS - 1)
    return pages[index].draw(canvas, area, centred=centred)


@per_shown_text(_CACHED_LINES)
def _rendered(text: str, style: Style) -> Image:
    return graphics().text(text, style)


@per_shown_text(4 * _CACHED_LINES)
def _width(text: str, style: Style) -> int:
    return graphics().text_width(text, style.face, style.size) + 2 * style.ink


@per_shown_text(_CACHED_LINES)
def _fitted_line(text: str, style: Style, width: int) -> Line:
    if _width(text, style) > width:
        steps = steps_down(style)
        style = next((each for each in steps if _width(text, each) <= width), steps[-1])
    return Line(_shortened(text, style, width), style)


@per_shown_text(_CACHED_BLOCKS)
def _pages(text: str, style: Style, room: IntVec, even: bool, paged: bool) -> tuple[Block, ...]:
    (width, height), steps = room, steps_down(style)

    def most_lines(style: Style) -> int:
        return max(1, height // line_pitch(style) if height else len(text) + 1)

    def is_small_enough(style: Style) -> bool:
        lines = _wrapped(text, style, width)
        return len(lines) <= most_lines(style) and not _breaks_a_word(text, lines)

    style = next(filter(is_small_enough, (style, *steps[1:])), steps[-1])
    lines, most = (_evened if even else _wrapped)(text, style, width), most_lines(style)
    if len(lines) > most and not paged:
        return (Block(lines_that_fit(text, style, width, most), style),)
    return tuple(Block(lines[first : first + most], style) for first in range(0, len(lines), most))


@per_shown_text(4 * _CACHED_BLOCKS)
def _wrapped(text: str, style: Style, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in WORD.findall(paragraph):
            if line and _width(f"{line} {word}", style) <= width:
                line = f"{line} {word}"
            else:
                *whole, rest = _pieces(word, style, width)
                lines += [line, *whole] if line else whole
                line = rest
        lines.append(line)
    return tuple(lines)


def _pieces(word: str, style: Style, width: int) -> Iterator[str]:
    """A word that is wider than a line is broken, after a hyphen or a slash if it has one."""
    while word[1:] and _width(word, style) > width:
        end = max(1, _letters_within(word, "", style, width))
        joint = max(map(word[:end].rfind, "-/\\")) + 1
        yield word[:joint] if joint else Broken(word[:end])
        word = word[joint or end :]
    yield word


def _breaks_a_word(text: str, lines: Iterable[str]) -> bool:
    return sum(len(WORD.findall(each)) for each in lines) > len(WORD.findall(text))


@per_shown_text(_CACHED_BLOCKS)
def _evened(text: str, style: Style, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        best = _wrapped(paragraph, style, width)
        for narrower in range(width - _NARROWING, width // 2, -_NARROWING) if best[1:] else ():
            tried = _wrapped(paragraph, style, narrower)
            if len(tried) > len(best) or _breaks_a_word(paragraph, tried):
                break
            best = tried
        lines += best
    return tuple(lines)


@per_shown_text(_CACHED_LINES)
def _shortened(text: str, style: Style, width: int) -> str:
    return text if _width(text, style) <= width else _cut(text, text, style, width)


def _cut(line: str, whole: str, style: Style, width: int) -> Shortened:
    cut = Shortened(f"{line[: _letters_within(line, '…', style, width)].rstrip()}…")
    cut.whole = whole
    return cut


def _letters_within(text: str, ending: str, style: Style, width: int) -> int:
    """How much of the text fits, with the ending after it. An accent stays with its letter."""
    most, over = 0, min(len(text), max(0, width)) + 1
    while over - most > 1:
        tried = (most + over) // 2
        if _width(text[:tried] + ending, style) <= width:
            most = tried
        else:
            over = tried
    while 0 < most < len(text) and unicodedata.combining(text[most]):
        most -= 1
    return most
