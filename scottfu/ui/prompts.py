"""Fits a line of words and controls' icons to its room."""

from collections.abc import Sequence
from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Image
from scottfu.gfx.fonts import Style
from scottfu.input.controls import Controls
from scottfu.language import shown
from scottfu.ui import glyphs
from scottfu.ui.text import WORD, line_pitch, render_text, width_of
from scottfu.ui.text_size import sized, steps_down

_Part = str | Image


def fit_prompt(
    controls: Controls, parts: glyphs.PromptParts, style: Style, width: int, *, wraps: bool = True
) -> Sequence[Image]:
    """Images for `draw_centred`. One that is too long wraps if it may, or else steps down."""
    pictured = [shown(e) if isinstance(e, str) else glyphs.glyph(e, controls) for e in parts]
    return _fitted(tuple(pictured), sized(style), width, wraps)


@lru_cache(maxsize=16)
def _fitted(parts: tuple[_Part, ...], style: Style, width: int, wraps: bool) -> Sequence[Image]:
    if _width(parts, style) <= width:
        return _images(parts, style)
    if not wraps:
        steps = steps_down(style)
        return _images(parts, next((e for e in steps if _width(parts, e) <= width), steps[-1]))
    lines = _wrapped(parts, style, width)
    even = _wrapped(parts, style, (width + _width(parts, style) // len(lines)) // 2)
    lines = even if len(even) == len(lines) else lines
    pitch = max(line_pitch(style), glyphs.HEIGHT + 2)
    block = new_layer((max(_width(each, style) for each in lines), len(lines) * pitch + 4))
    for row, line in enumerate(lines):
        y = 2 + row * pitch + pitch // 2
        glyphs.draw_centred(block, _images(line, style), block.width // 2, y)
    return [block]


def _wrapped(parts: Sequence[_Part], style: Style, width: int) -> list[list[_Part]]:
    lines: list[list[_Part]] = [[]]
    for part in parts:
        if isinstance(part, str):
            starts = [0, *(each.start() for each in WORD.finditer(part) if each.start())]
            pieces: list[_Part] = [
                part[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)
            ]
        else:
            pieces = [part]
        for piece in pieces:
            longer = _joined(lines[-1], piece)
            is_space = isinstance(piece, str) and piece.isspace()
            if lines[-1] and not is_space and _width(longer, style) > width:
                lines.append([piece])
            else:
                lines[-1] = longer
    return lines


def _joined(line: list[_Part], piece: _Part) -> list[_Part]:
    if line and isinstance(last := line[-1], str) and isinstance(piece, str):
        return [*line[:-1], last + piece]
    return [*line, piece]


def _width(parts: Sequence[_Part], style: Style) -> int:
    return sum(width_of(each, style) if isinstance(each, str) else each.width for each in parts)


def _images(parts: Sequence[_Part], style: Style) -> list[Image]:
    return [render_text(each, style) if isinstance(each, str) else each for each in parts]
