"""Inked lettering in the game's two fonts."""

from functools import cache, lru_cache
from math import cos, sin, tau
from typing import Literal, NamedTuple

import pygame

from scottfu.gfx import fonts
from scottfu.gfx.colors import INK, WHITE, Color

Anchor = Literal["topleft", "midtop", "topright", "midleft", "center", "midright", "midbottom"]

_CACHED_LINES = 400


class Style(NamedTuple):
    size: int
    color: Color = WHITE
    face: fonts.Face = "display"
    ink: int = 3
    """Width of the outline in pixels."""
    fade_to: Color | None = None
    """The colour at the foot of the letters, for a gradient."""


def forget_fonts() -> None:
    """Fonts die with pygame's font module, so this goes before it quits."""
    fonts.forget()
    lettering.cache_clear()


@lru_cache(maxsize=_CACHED_LINES)
def lettering(text: str, style: Style) -> pygame.Surface:
    color = style.color if style.fade_to is None else WHITE
    letters = fonts.render(text, style.face, style.size, color)
    if style.fade_to is not None:
        _fade(letters, style.color, style.fade_to)
    if not style.ink:
        return letters
    ink, drop = style.ink, (style.ink + 1) // 2
    stamp = fonts.render(text, style.face, style.size, INK)
    size = (letters.get_width() + 2 * ink, letters.get_height() + 2 * (ink + drop))
    inked = pygame.Surface(size, pygame.SRCALPHA)
    for x, y in _ring(ink):
        inked.blit(stamp, (ink + x, ink + drop + y + (drop if y > 0 else 0)))
    inked.blit(letters, (ink, ink + drop))
    return inked


def write(
    canvas: pygame.Surface,
    text: str,
    style: Style,
    place: tuple[float, float],
    anchor: Anchor = "midleft",
) -> pygame.Rect:
    image = lettering(text, style)
    area = image.get_rect()
    setattr(area, anchor, (round(place[0]), round(place[1])))
    canvas.blit(image, area)
    return area


def write_paragraph(
    canvas: pygame.Surface, text: str, style: Style, area: pygame.Rect, *, centred: bool = False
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
    return fonts.measure(text, style.face, style.size) + 2 * style.ink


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


@cache
def _ring(radius: int) -> frozenset[tuple[int, int]]:
    turns = [tau * step / (radius * 8) for step in range(radius * 8)]
    return frozenset(
        (round(reach * cos(turn)), round(reach * sin(turn)))
        for reach in (radius, radius / 2)
        for turn in turns
    )


def _fade(letters: pygame.Surface, top: Color, foot: Color) -> None:
    inked = letters.get_bounding_rect()
    for row in range(inked.height):
        tint = pygame.Color(top).lerp(foot, row / inked.height)
        letters.fill(tint, (0, inked.top + row, letters.get_width(), 1), pygame.BLEND_RGB_MULT)
