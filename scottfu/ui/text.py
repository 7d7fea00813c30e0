"""Writes, measures, wraps and shortens text."""

from functools import lru_cache

from scottfu.gfx.backend import graphics
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Anchor, Rect

_CACHED_LINES = 400


@lru_cache(maxsize=_CACHED_LINES)
def lettering(text: str, style: Style) -> Image:
    """One line as an image."""
    return graphics().text(text, style)


def write(
    canvas: Canvas,
    text: str,
    style: Style,
    place: tuple[float, float],
    anchor: Anchor = "midleft",
) -> None:
    canvas.draw(lettering(text, style), place, anchor)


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
    return round(style.size * 1.36)


def clock_time(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@lru_cache(maxsize=_CACHED_LINES)
def width_of(text: str, style: Style) -> int:
    return graphics().text_width(text, style.face, style.size) + 2 * style.ink


@lru_cache(maxsize=64)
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
    if width_of(text, style) <= width:
        return text
    while text and width_of(f"{text}…", style) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"
