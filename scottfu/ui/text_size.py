"""How large text is drawn: the setting that enlarges it, and how far fitting may shrink it."""

from functools import lru_cache
from math import ceil

from scottfu.gfx.fonts import Face, Style

FLOOR = 13
LARGER_FLOOR = 19
"""28.5 pixels on a 1080p screen, where the Game Accessibility Guidelines ask for 28."""
GROWTH = 1.25

_LARGEST_THAT_GROWS = 27
_LEAST_SHARE: dict[Face, float] = {"display": 0.6, "reading": 0.7}
_THIN_INK = 2

_larger = [False]


def use_larger_text(wanted: bool) -> None:
    _larger[0] = wanted


def text_is_larger() -> bool:
    return _larger[0]


def grown(length: int) -> int:
    """A length that must keep pace with small text, such as a row's height."""
    return ceil(length * GROWTH) if _larger[0] else length


def sized(style: Style) -> Style:
    """The style as the setting has it. A cache of anything with text in it is keyed by this."""
    return _enlarged(style) if _larger[0] else style


def at_size(style: Style, size: int) -> Style:
    """The same look at just that size, whatever the setting or the room."""
    ink = max(min(style.ink, _THIN_INK), min(style.ink, round(style.ink * size / style.size)))
    return style._replace(size=size, ink=ink, least=size)


def steps_down(style: Style) -> list[Style]:
    """The style at each size that fitting may try, largest first."""
    style = sized(style)
    least = style.least or max(FLOOR, ceil(style.size * _LEAST_SHARE[style.face]))
    return [at_size(style, size) for size in range(style.size, min(least, style.size) - 1, -1)]


@lru_cache(maxsize=256)
def _enlarged(style: Style) -> Style:
    if style.least:
        return style
    grows = style.size <= _LARGEST_THAT_GROWS
    size = max(LARGER_FLOOR, ceil(style.size * GROWTH)) if grows else style.size
    # What is read must stay larger, so it is its box that gives way. A label may shrink.
    share = 1 if style.face == "reading" and grows else _LEAST_SHARE[style.face]
    return style._replace(size=size, least=max(LARGER_FLOOR, ceil(size * share)))
