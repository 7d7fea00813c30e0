"""Pictures of the touch controls. Each is drawn large once, and shrunk to be smooth."""

from functools import lru_cache
from math import hypot

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Image, OffscreenLayer
from scottfu.gfx.colors import (
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LILAC,
    MAUVE,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    RED,
    WHITE,
    Color,
    mixed,
)
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action
from scottfu.language import shown
from scottfu.ui import plates
from scottfu.ui.text import width_of, write
from scottfu.ui.touch.icons import draw_icon

_FACES: dict[Action, tuple[Color, Color]] = {
    Action.PUNCH: (PINK, RED),
    Action.KICK: (CYAN, (44, 110, 226)),
    Action.JUMP: (GREEN, (28, 150, 88)),
    Action.SPECIAL: ((214, 130, 255), (122, 56, 204)),
    Action.DODGE: (LILAC, MAUVE),
    Action.SUPER: (GOLD, ORANGE),
    Action.USE: (ORANGE, (190, 78, 40)),
}
"""The colours at the top and the foot of each thumb's button."""
_PLAIN_FACE, _PRESSED_FACE = (MAUVE, NIGHT), (WHITE, GOLD)
_LEAST_SIDE, _OVERSAMPLE = 144, 2
_DOT_ROWS = 13
_GLASSY = 130
_TAB_ICON, _TAB_TEXT, _TAB_PADDING, _NARROWEST_TAB = 0.62, 0.42, 0.3, 1.7
"""Shares of a tab's height."""


@lru_cache(maxsize=64)
def button(
    action: Action | None, size: int, *, pressed: bool = False, glassy: bool = False
) -> Image:
    """With no action, it is the pad's knob. The fight shows through one that is `glassy`."""
    big, side = _blank(size)
    middle = (side / 2, side / 2)
    top, foot = _PRESSED_FACE if pressed else _FACES.get(action or Action.LEFT, _PLAIN_FACE)
    big.circle(INK, middle, 0.5 * side)
    big.circle(mixed(top, WHITE, 0.55), middle, 0.455 * side)
    face = new_layer(big.size)
    face.circle(WHITE, middle, 0.42 * side)
    _shade_with_dots(face, side)
    face.gradient(top, foot, (0, 0, side, side), "multiply")
    if glassy:
        big.circle((*foot, 0), middle, 0.41 * side)
    big.draw(face, alpha=_GLASSY if glassy else 255)
    if action:
        draw_icon(big, action, middle, (0.54 if glassy else 0.68) * side, PAPER)
    return big.resized((size, size))


@lru_cache(maxsize=2)
def pad(size: int) -> Image:
    big, side = _blank(size)
    for color, radius in (((*INK, 255), 0.5), ((*LILAC, 255), 0.478), ((*NIGHT, 130), 0.46)):
        big.circle(color, (side / 2, side / 2), radius * side)
    return big.resized((size, size))


@lru_cache(maxsize=48)
def sign(action: Action, size: int, color: Color = PAPER) -> Image:
    big, side = _blank(size)
    draw_icon(big, action, (side / 2, side / 2), side, color)
    return big.resized((size, size))


def tab_width(text: str, height: int) -> int:
    words = width_of(shown(text).upper(), _tab_style(height)) if text else 0
    return round(max(_NARROWEST_TAB * height, words + (_TAB_ICON + 2.4 * _TAB_PADDING) * height))


def tab(action: Action, text: str, size: tuple[int, int], *, pressed: bool) -> Image:
    return _tab(action, shown(text), size, pressed)


@lru_cache(maxsize=32)
def _tab(action: Action, text: str, size: tuple[int, int], pressed: bool) -> Image:
    plate = plates.plate_image(size, plates.SELECTED if pressed else plates.DARK)
    layer, (width, height) = new_layer(plate.size), size
    layer.draw(plate)
    icon, style = sign(action, round(_TAB_ICON * height), CREAM), _tab_style(height)
    words = width_of(text.upper(), style) if text else 0
    both = Rect.at((width // 2, height // 2), (icon.width + words, height), "center")
    layer.draw(icon, both.midleft, "midleft")
    write(layer, text.upper(), style, both.midright, "midright")
    return layer


def _tab_style(height: int) -> Style:
    """Its size goes by the finger, and so is larger than most already."""
    size = round(_TAB_TEXT * height)
    return Style(size, PAPER, ink=max(2, height // 24), least=size)


def _blank(size: int) -> tuple[OffscreenLayer, int]:
    side = max(_LEAST_SIDE, _OVERSAMPLE * size)
    big = new_layer((side, side))
    big.fill((*INK, 0))
    return big, side


def _shade_with_dots(face: OffscreenLayer, side: int) -> None:
    """A comic's halftone, which thickens toward the lower right."""
    for row in range(_DOT_ROWS):
        for column in range(_DOT_ROWS):
            x, y = (column + row % 2 / 2) / _DOT_ROWS, row / _DOT_ROWS
            radius = 0.05 * (x / 2 + y - 0.75)
            if radius > 0.004 and hypot(x - 0.5, y - 0.5) + radius < 0.42:
                face.circle((196, 186, 214), (x * side, y * side), radius * side)
