"""Centred text in lines of about one length, so that no word is left on a line by itself."""

from functools import lru_cache

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.ui.text import line_pitch, shortened, wrap, write

_NARROWING = 12


@lru_cache(maxsize=64)
def even_lines(text: str, style: Style, width: int) -> tuple[str, ...]:
    """As few lines as `width` allows, each as short as that many can be."""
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


@lru_cache(maxsize=8)
def lines_that_fit(text: str, style: Style, width: int, most: int) -> tuple[str, ...]:
    """For text of any length, such as an error's: what there is no room for is cut off."""
    lines = wrap(text, style, width)
    if len(lines) > most:
        lines = (*lines[: most - 1], f"{lines[most - 1]} {lines[most]}")
    else:
        lines = even_lines(text, style, width)
    return tuple(shortened(line, style, width) for line in lines)


def write_centred(canvas: Canvas, text: str, style: Style, area: Rect) -> None:
    """From the area's top down, whatever its height."""
    for row, line in enumerate(even_lines(text, style, area.width)):
        place = (area.centerx, area.top + (row + 0.5) * line_pitch(style))
        write(canvas, line, style, place, "center")
