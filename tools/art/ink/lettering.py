"""Text in the game's own fonts: outlines for signs, and room for the words that it writes."""

from functools import cache
from math import ceil
from typing import Literal, TypeAlias

import skia

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.lettering import CAP_HEIGHT, LINE_PITCH, Inscription
from tools.art.ink.color import INK, WHITE, Color
from tools.art.ink.geometry import Path, Point, shifted
from tools.art.ink.pen import Fill, Pen

Face = Literal["display", "reading"]
Align = Literal["left", "center", "right"]
_Font: TypeAlias = skia.Font

_EM = 1000
_SHARE_BEFORE_PLACE = {"left": 0, "center": 0.5, "right": 1}


def text_path(
    text: str,
    place: Point = (0, 0),
    size: float = 24,
    *,
    face: Face = "display",
    align: Align = "center",
) -> Path:
    """One or more lines, their capitals 0.7 of `size` tall and centred on the height of `place`."""
    lines = text.split("\n")
    outline = skia.Path()
    for row, line in enumerate(lines):
        letters, width = _line(line, face)
        baseline = CAP_HEIGHT / 2 + (row - (len(lines) - 1) / 2) * LINE_PITCH
        outline.addPath(letters, -width * _SHARE_BEFORE_PLACE[align], baseline * _EM)
    outline.transform(skia.Matrix.Scale(size / _EM, size / _EM))
    return shifted(outline, place)


def letter(
    pen: Pen,
    text: str,
    place: Point = (0, 0),
    size: float = 24,
    fill: Fill = WHITE,
    *,
    face: Face = "display",
    align: Align = "center",
    ink: float = 0,
) -> Path:
    """Draw `text_path`, with an outline `ink` wide that is heavier underneath."""
    outline = text_path(text, place, size, face=face, align=align)
    if ink:
        pen.stroke(outline, 2 * ink, INK)
        pen.stroke(shifted(outline, (0, ink / 2)), 2 * ink, INK)
    pen.fill(outline, fill)
    return outline


def inscribe(
    pen: Pen,
    text: str,
    place: Point,
    size: int,
    color: Color = WHITE,
    *,
    room: Point,
    face: Face = "display",
    align: Align = "center",
    ink: int = 0,
    fade_to: Color = "",
    shadow: Color = "",
    halo: Color = "",
) -> None:
    """Like `letter`, but the game will write it in the player's language, over the whole drawing.

    It breaks the lines to fill the `room`, so `text` has only the breaks that mean something.
    """
    width, height = ceil(room[0]), ceil(room[1])
    words = Inscription(
        text, (0, 0), (width, height), size, color, face, align, 0, ink, fade_to, shadow, halo
    )
    with pen.at((place[0] + width * (0.5 - _SHARE_BEFORE_PLACE[align]), place[1])):
        pen.inscribed.append((words, pen.canvas.getTotalMatrix()))


def _line(text: str, face: Face) -> tuple[Path, float]:
    font = _font(face)
    glyphs = font.textToGlyphs(text)
    kerns = font.getTypeface().getKerningPairAdjustments(glyphs) if len(glyphs) > 1 else None
    outline, x = skia.Path(), 0.0
    for index, (glyph, advance) in enumerate(zip(glyphs, font.getWidths(glyphs), strict=True)):
        if kerns and index:
            x += kerns[index - 1]
        if (shape := font.getPath(glyph)) is not None:
            outline.addPath(shape, x, 0)
        x += advance
    return outline, x


@cache
def _font(face: Face) -> _Font:
    font = skia.Font(skia.Typeface.MakeFromFile(str(own_path(Content.FONT, face))), _EM)
    font.setHinting(skia.FontHinting.kNone)
    return font
