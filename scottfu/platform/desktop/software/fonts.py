"""Renders text in the game's two fonts, and in the system's for the scripts that they lack."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from scottfu.gfx.colors import INK, WHITE, Color
from scottfu.gfx.fonts import Face, Style, font_file
from scottfu.gfx.geometry import IntVec
from scottfu.platform.desktop.software.pixels import blank, stretched

_SYSTEM_FONTS = (
    # Windows
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("ebrima", "segoeuisymbol", "segoeuiemoji"),
    # macOS
    *("arialunicode", "arialunicodems", "pingfang", "hiraginosansgb", "applesdgothicneo"),
    # Linux
    *("dejavusans", "notosans", "notosanscjksc", "notosanscjkjp", "wenquanyimicrohei"),
    *("notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai"),
    *("droidsansfallback", "freesans", "freeserif", "unifont"),
)
_JOINED_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_UNASSIGNED = "\u0378"
_PROBE_SIZE = 16
_FONTS_KEPT = 64
# SDL refuses these. A byte of a file's name that is not UTF-8 arrives as a lone surrogate.
_UNDRAWABLE = re.compile(r"[\0\ud800-\udfff]")


class _Run(NamedTuple):
    """A stretch of a line that is in one font and one script."""

    file: str
    script: str
    text: str


def start() -> None:
    """Fonts die when pygame quits, so any from an earlier start are dropped."""
    _font.cache_clear()
    pygame.font.init()


def stop() -> None:
    """Before pygame quits, since a font that outlives it never closes its file."""
    _font.cache_clear()


def measure(text: str, face: Face, size: int) -> int:
    return sum(_font(run.file, size, run.script).size(run.text)[0] for run in _runs(text, face))


def outlined_size(text: str, style: Style) -> IntVec:
    height = _font(_own_file(style.face), style.size).get_height()
    width = max(1, measure(text, style.face, style.size))
    return style.outlined((width, height))


def outlined(text: str, style: Style, size: IntVec) -> pygame.Surface:
    """One line with its gradient, and an outline that is heavier below, filling that size."""
    scale = size[1] / outlined_size(text, style)[1]
    points, ink, drop = (round(each * scale) for each in (style.size, style.ink, style.drop))
    color = style.color if style.fade_to is None else WHITE
    letters = _render(text, style.face, max(1, points), color)
    if style.fade_to is not None:
        _fade(letters, style.color, style.fade_to)
    # Letters do not widen in exact proportion. They are fitted across, and stay sharp downward.
    inked = blank((letters.get_width() + 2 * ink, size[1]))
    inked.fill((*(INK if ink else color), 0))
    top = (size[1] - letters.get_height()) // 2
    if ink:
        stamp = _render(text, style.face, max(1, points), INK, outline=ink)
        inked.blits([(stamp, (0, top - ink + down)) for down in {0, drop // 2, drop}], False)
    inked.blit(letters, (ink, top))
    return stretched(inked, size)


def _render(text: str, face: Face, size: int, color: Color, outline: int = 0) -> pygame.Surface:
    """One line, always as tall as the game's own font. An outline adds its width on every side."""
    own = _font(_own_file(face), size)
    line = blank((max(1, measure(text, face, size)) + 2 * outline, own.get_height() + 2 * outline))
    x = 0
    for run in _runs(text, face):
        font = _font(run.file, size, run.script)
        if width := font.size(run.text)[0]:
            drawn = _font(run.file, size, run.script, outline).render(run.text, True, color)
            line.blit(drawn, (x, own.get_ascent() - font.get_ascent()), None, pygame.BLEND_RGBA_MAX)
            x += width
    return line


def _fade(letters: pygame.Surface, top: Color, foot: Color) -> None:
    inked = letters.get_bounding_rect()
    shades = blank(inked.size)
    for row in range(inked.height):
        shades.fill(pygame.Color(top).lerp(foot, row / inked.height), (0, row, inked.width, 1))
    letters.blit(shades, inked, None, pygame.BLEND_RGBA_MULT)


def _runs(text: str, face: Face) -> list[_Run]:
    text = _UNDRAWABLE.sub("?", text)
    if text.isascii():
        return [_Run(_own_file(face), "", text)]
    runs: list[_Run] = []
    for letter in text:
        script = _JOINED_SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], "")
        key = (_file_with(letter, face), script)
        attached = not letter.isalnum() and unicodedata.category(letter)[0] in "MZC"
        if runs and (attached or runs[-1][:2] == key):
            runs[-1] = runs[-1]._replace(text=runs[-1].text + letter)
        else:
            runs.append(_Run(*key, letter))
    return runs


def _own_file(face: Face) -> str:
    return str(font_file(face))


@cache
def _file_with(letter: str, face: Face) -> str:
    return next((file for file in _candidates(face) if _has(file, letter)), _own_file(face))


def _candidates(face: Face) -> Iterator[str]:
    """Lazy, because listing the system's fonts is slow and most players never need them."""
    yield _own_file(face)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        found = [pygame.font.match_font(name) for name in _SYSTEM_FONTS]
    yield from filter(None, found)
    yield pygame.font.get_default_font()


def _has(file: str, letter: str) -> bool:
    # A font draws every letter that it lacks as the same box.
    try:
        font = _font(file, _PROBE_SIZE)
        drawn, box = (font.render(each, False, "white") for each in (letter, _UNASSIGNED))
    except (pygame.error, OSError, ValueError):
        return False
    return pygame.image.tobytes(drawn, "P") != pygame.image.tobytes(box, "P")


@lru_cache(maxsize=_FONTS_KEPT)
def _font(file: str, size: int, script: str = "", outline: int = 0) -> pygame.font.Font:
    font = pygame.font.Font(file, size)
    font.outline = outline
    # An SDL_ttf built without HarfBuzz cannot shape a script, and its letters stand apart.
    with suppress(pygame.error):
        if script:
            font.set_script(script)
        if script in _RIGHT_TO_LEFT:
            font.set_direction(pygame.DIRECTION_RTL)
    return font
