"""The inked, slanted plates that menus, captions and tables are built from."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from scottfu.gfx.colors import (
    CREAM,
    GOLD,
    INK,
    LILAC,
    MAUVE,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    PLUM,
    RED,
    Color,
)

SLANT = 0.22
_MOST_LEAN = 16
_INK_WIDTH = 4
RIM = 6
"""The ink and the coloured edge together."""
_DROP = 5
_OVERSAMPLE = 2
_SHADING_WIDTH = 128
"""It is laid on in strips, since a whole one for a large plate takes 9 MB."""
_STRIPE = (56, 40, 90)


@dataclass(frozen=True, slots=True)
class Finish:
    top: Color
    foot: Color
    edge: Color | None = None
    alpha: int = 255


DARK = Finish(PLUM, NIGHT, MAUVE)
GLASS = Finish((48, 33, 80), (30, 20, 52), MAUVE, alpha=252)
POINTED_AT = Finish((112, 74, 158), PLUM, GOLD)
SELECTED = Finish((255, 226, 104), ORANGE, CREAM)
HOT = Finish(PINK, RED, (255, 160, 170))
CAPTION = Finish((255, 244, 190), (255, 222, 128))
KEY = Finish(PAPER, LILAC, PAPER)
FIELD = Finish(INK, NIGHT, GOLD)
STAGE = Finish((90, 51, 132), (150, 78, 130))


def draw_plate(canvas: pygame.Surface, area: pygame.Rect, finish: Finish) -> None:
    canvas.blit(_plate(area.size, finish), area)


def draw_stripe(canvas: pygame.Surface, area: pygame.Rect) -> None:
    """A faint band that leads the eye along a row of a table."""
    pygame.draw.polygon(canvas, _STRIPE, [(area.x + x, area.y + y) for x, y in outline(area.size)])


def outline(
    size: tuple[int, int], inset: float = 0, scale: int = 1, drop: float = 0
) -> list[tuple[float, float]]:
    """A plate's corners, on a surface `scale` times as large."""
    width, height, inset, drop = (each * scale for each in (*size, inset, drop))
    lean = min(_MOST_LEAN * scale, height * SLANT)
    shift = lean * inset / height
    top, foot = inset + drop, height - 1 - inset + drop
    left, right = inset + drop, width - 1 - inset + drop
    return [
        (left + lean - shift, top),
        (right - shift, top),
        (right - lean + shift, foot),
        (left + shift, foot),
    ]


@lru_cache(maxsize=64)
def _plate(size: tuple[int, int], finish: Finish) -> pygame.Surface:
    width, height, drop = (each * _OVERSAMPLE for each in (*size, _DROP))
    plate = pygame.Surface((width + drop, height + drop), pygame.SRCALPHA)
    plate.fill((*INK, 0))
    pygame.draw.polygon(plate, (*INK, 150), outline(size, 0, _OVERSAMPLE, _DROP))
    pygame.draw.polygon(plate, INK, outline(size, 0, _OVERSAMPLE))
    if finish.edge:
        pygame.draw.polygon(plate, finish.edge, outline(size, _INK_WIDTH, _OVERSAMPLE))
    face = pygame.Surface((width, height), pygame.SRCALPHA)
    pygame.draw.polygon(face, PAPER, outline(size, RIM if finish.edge else _INK_WIDTH, _OVERSAMPLE))
    shading = gradient((_SHADING_WIDTH, height), finish.top, finish.foot)
    for x in range(0, width, _SHADING_WIDTH):
        face.blit(shading, (x, 0), special_flags=pygame.BLEND_RGB_MULT)
    plate.blit(face, (0, 0))
    plate = pygame.transform.smoothscale(plate, (size[0] + _DROP, size[1] + _DROP))
    plate.fill((255, 255, 255, finish.alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return plate


def gradient(size: tuple[int, int], top: Color, foot: Color) -> pygame.Surface:
    column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    for row in range(size[1]):
        column.set_at((0, row), pygame.Color(top).lerp(foot, row / size[1]))
    return pygame.transform.scale(column, size)
