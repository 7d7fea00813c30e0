"""The game's two fonts, and the system's for the scripts that they lack."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Literal, NamedTuple

import pygame

from scottfu.data.catalog import CATALOG, Content
from scottfu.gfx.colors import Color

Face = Literal["display", "reading"]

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
# SDL refuses these. A byte of a file's name that is not UTF-8 arrives as a lone surrogate.
_UNDRAWABLE = re.compile(r"[\0\ud800-\udfff]")


class _Run(NamedTuple):
    file: str
    script: str
    text: str


def measure(text: str, face: Face, size: int) -> int:
    return sum(_font(run.file, size, run.script).size(run.text)[0] for run in _runs(text, face))


def render(text: str, face: Face, size: int, color: Color) -> pygame.Surface:
    """One line, always as tall as the game's own font."""
    own = _font(_own_file(face), size)
    line = pygame.Surface((max(1, measure(text, face, size)), own.get_height()), pygame.SRCALPHA)
    x = 0
    for run in _runs(text, face):
        font = _font(run.file, size, run.script)
        if width := font.size(run.text)[0]:
            place = (x, own.get_ascent() - font.get_ascent())
            line.blit(font.render(run.text, True, color), place, None, pygame.BLEND_RGBA_MAX)
            x += width
    return line


def forget() -> None:
    _font.cache_clear()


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
    return str(CATALOG.path(Content.FONT, face))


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


@cache
def _font(file: str, size: int, script: str = "") -> pygame.font.Font:
    font = pygame.font.Font(file, size)
    # Only pygame-ce can shape a script both ways; elsewhere its letters stand apart.
    with suppress(AttributeError, pygame.error):
        if script:
            font.set_script(script)
        if script in _RIGHT_TO_LEFT:
            font.set_direction(pygame.DIRECTION_RTL)
    return font
