"""Writes words on baked art in the player's language, as large as their room allows."""

from functools import cache, lru_cache
from itertools import accumulate, combinations, pairwise
from math import ceil
from typing import NamedTuple

from scottfu.data.media.lettering import CAP_HEIGHT, LINE_PITCH, Inscription, Words
from scottfu.gfx.backend import graphics, new_layer
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import from_hex
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, Vec, rotated
from scottfu.gfx.sheets import Drawing
from scottfu.language import from_data, per_language, shown

_DRAWINGS_KEPT, _LINES_KEPT = 96, 32
_SHADOW = (0.07, 0.11)
"""Across and down, as shares of the letters' size."""
_MARGIN = 0.45
"""What accents, tails and shadows need beyond a room, as a share of the same."""
_SIDE = {"left": -1, "center": 0, "right": 1}


class Inscribed(str):
    """A line that is part of a picture, which larger text leaves alone."""

    full_size: int


class Setting(NamedTuple):
    """How some words fit a room."""

    lines: tuple[str, ...]
    size: int


def lettered(drawing: Drawing, text: str = "") -> Drawing:
    """With its words, as one image. `text` is for a room that has none of its own.

    Ask whenever it is to be drawn, and before it is mirrored, turned or tinted.
    """
    return _lettered(drawing, text) if drawing.words else drawing


@per_language(_DRAWINGS_KEPT)
def _lettered(drawing: Drawing, text: str) -> Drawing:
    whole = _extent(drawing)
    layer, corner = new_layer(whole.size), (-whole.left, -whole.top)
    layer.draw(drawing.image, corner)
    draw_words(layer, drawing.words, corner, text=text)
    origin = drawing.origin[0] + corner[0], drawing.origin[1] + corner[1]
    return Drawing(layer, origin, drawing.marks, drawing.cue)


def _extent(drawing: Drawing) -> Rect:
    """Words may lie beyond the pixels."""
    left, top, (right, foot) = 0, 0, drawing.size
    for each in drawing.words:
        (x, y), margin = each.at, each.size * _MARGIN + 2 * each.ink
        width, height = (length / 2 + margin for length in each.room)
        corners = [rotated((width, side * height), each.angle) for side in (-1, 1)]
        across, down = (ceil(max(map(abs, axis))) for axis in zip(*corners, strict=True))
        left, top = min(left, x - across), min(top, y - down)
        right, foot = max(right, x + across), max(foot, y + down)
    return Rect(left, top, right - left, foot - top)


def draw_words_of(canvas: Canvas, drawing: Drawing, x: float, y: float, alpha: int = 255) -> None:
    """Over a drawing that is at that place, and is too large to be worth a `lettered` copy."""
    draw_words(canvas, drawing.words, (x - drawing.origin[0], y - drawing.origin[1]), alpha=alpha)


def draw_words(
    canvas: Canvas, words: Words, corner: Vec = (0, 0), *, text: str = "", alpha: int = 255
) -> None:
    """On an image whose top left is at `corner`."""
    for each in words:
        said = shown(from_data(each.text) if each.text else text)
        turn = Transform(each.angle) if each.angle else None
        for image, (x, y) in _images(each, said):
            place, middle = (corner[0] + x, corner[1] + y), (image.width // 2, image.height // 2)
            if each.halo:
                canvas.draw_outline(image, place, middle, turn, from_hex(each.halo), each.ink // 2)
            canvas.draw(image, place, middle, turn, alpha=alpha)


@lru_cache(maxsize=_LINES_KEPT)
def _images(inscription: Inscription, text: str) -> list[tuple[Image, Vec]]:
    """Each line and its middle, after its shadow."""
    (lines, size), (x, y) = fitted(inscription, text), inscription.at
    fade_to = from_hex(inscription.fade_to) if inscription.fade_to else None
    style = Style(size, from_hex(inscription.color), inscription.face, inscription.ink, fade_to)
    coats = [(style, (0.0, 0.0))]
    if inscription.shadow:
        coats.insert(0, (style._replace(color=from_hex(inscription.shadow), fade_to=None), _SHADOW))
    images: list[tuple[Image, Vec]] = []
    for coat, (right, lower) in coats:
        for row, line in enumerate(lines):
            inscribed = Inscribed(line)
            inscribed.full_size = inscription.size
            image = graphics().text(inscribed, coat)
            spare = inscription.room[0] - image.width + 2 * coat.ink
            across = _SIDE[inscription.align] * spare / 2 + right * size
            down = ((row - (len(lines) - 1) / 2) * LINE_PITCH + lower) * size
            across, down = rotated((across, down), inscription.angle)
            images.append((image, (x + across, y + down)))
    return images


def fitted(inscription: Inscription, text: str) -> Setting:
    """In the even lines that let it be largest, and no more of them than that takes."""
    (width, height), largest = inscription.room, inscription.size
    paragraphs = [each.split(" ") for each in text.split("\n")]
    words = [word for each in paragraphs for word in each]
    breaks = {0, *accumulate(map(len, paragraphs))}
    spaces = [each for each in range(len(words)) if each not in breaks]

    @cache
    def width_of(line: str, size: int) -> int:
        return graphics().text_width(line, inscription.face, size)

    def widest(lines: tuple[str, ...], size: int = largest) -> int:
        return max(1, *(width_of(line, size) for line in lines))

    def broken_at(more: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(" ".join(words[a:b]) for a, b in pairwise(sorted(breaks.union(more))))

    best = Setting((text,), 0)
    for count in range(len(spaces) + 1):
        rows = len(paragraphs) + count
        size = min(largest, int(height / ((rows - 1) * LINE_PITCH + CAP_HEIGHT)))
        if count and size <= best.size:
            break
        lines = min(map(broken_at, combinations(spaces, count)), key=widest)
        size = max(1, min(size, largest * width // widest(lines)))
        # Letters do not narrow in exact proportion.
        while size > 1 and widest(lines, size) > width:
            size -= 1
        if size > best.size:
            best = Setting(lines, size)
    return best
