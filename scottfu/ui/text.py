"""Draws, measures, wraps and shortens text. A `Phrase` is translated first."""

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Anchor, Rect
from scottfu.language import per_shown_text, shown

_CACHED_LINES = 400

_NARROWING = 12


@per_shown_text(_CACHED_LINES)
def render_text(text: str, style: Style) -> Image:
    """One line of text as an image. Recent lines are cached."""
    return graphics().text(text, style)


def write(
    canvas: Canvas,
    text: str,
    style: Style,
    place: tuple[float, float],
    anchor: Anchor = "midleft",
) -> None:
    canvas.draw(render_text(text, style), place, anchor)


def write_paragraph(
    canvas: Canvas, text: str, style: Style, area: Rect, *, centred: bool = False
) -> int:
    """Wraps the text to the area's width, and returns the y below its last line."""
    pitch, y = line_pitch(style), area.top
    for line in wrap(text, style, area.width):
        place = (area.centerx if centred else area.left, y + pitch / 2)
        write(canvas, line, style, place, "center" if centred else "midleft")
        y += pitch
    return y


def line_pitch(style: Style) -> int:
    """The line height, in pixels."""
    return round(style.size * 1.36)


def clock_time(seconds: int) -> str:
    """Seconds as m:ss, or as h:mm:ss from an hour up."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def race_time(ticks: int, places: int = 2) -> str:
    """As `clock_time`, with so many decimal places."""
    seconds, rest = divmod(ticks, TICKS_PER_SECOND)
    return f"{clock_time(seconds)}.{rest * 10**places // TICKS_PER_SECOND:0{places}}"


@per_shown_text(_CACHED_LINES)
def width_of(text: str, style: Style) -> int:
    return graphics().text_width(text, style.face, style.size) + 2 * style.ink


@per_shown_text(64)
def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            longer = f"{line} {word}".lstrip()
            if line and width_of(longer, style) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return tuple(lines)


def shortened(text: str, style: Style, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    text = shown(text)
    if width_of(text, style) <= width:
        return text
    while text and width_of(f"{text}…", style) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


@per_shown_text(64)
def even_lines(text: str, style: Style, width: int) -> tuple[str, ...]:
    """Wraps into as few lines as `width` allows, balanced so that no word is left alone."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        best = wrap(paragraph, style, width)
        for narrower in range(width - _NARROWING, width // 2, -_NARROWING) if best[1:] else ():
            tried = wrap(paragraph, style, narrower)
            if len(tried) > len(best):
                break
            best = tried
        lines += best
    return tuple(lines)


@per_shown_text(8)
def lines_that_fit(text: str, style: Style, width: int, most: int) -> tuple[str, ...]:
    """Wraps text of any length into at most `most` lines, and cuts off the rest."""
    lines = wrap(text, style, width)
    if len(lines) > most:
        lines = (*lines[: most - 1], f"{lines[most - 1]} {lines[most]}")
    else:
        lines = even_lines(text, style, width)
    return tuple(shortened(line, style, width) for line in lines)


def write_centred(canvas: Canvas, text: str, style: Style, area: Rect) -> None:
    """Draws balanced, centred lines down from the area's top. Its height is ignored."""
    for row, line in enumerate(even_lines(text, style, area.width)):
        place = (area.centerx, area.top + (row + 0.5) * line_pitch(style))
        write(canvas, line, style, place, "center")
