"""The inked, slanted plates that menus, captions and tables are built from."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from scottfu.ui.colors import CREAM, GOLD, INK, LILAC, NIGHT, ORANGE, PAPER, PINK, PLUM, RED, Color

SLANT = 0.22
_MOST_LEAN = 16
_INK_WIDTH = 4
_DROP = 5
_OVERSAMPLE = 2


@dataclass(frozen=True, slots=True)
class Finish:
    top: Color
    foot: Color
    edge: Color | None = None
    alpha: int = 255


DARK = Finish(PLUM, NIGHT, (104, 80, 146))
GLASS = Finish((48, 33, 80), (30, 20, 52), (104, 80, 146), alpha=240)
SELECTED = Finish((255, 226, 104), ORANGE, CREAM)
HOT = Finish(PINK, RED, (255, 160, 170))
CAPTION = Finish((255, 244, 190), (255, 222, 128))
KEY = Finish(PAPER, LILAC, PAPER)
FIELD = Finish(INK, NIGHT, GOLD)
STAGE = Finish((90, 51, 132), (150, 78, 130))


def draw_plate(canvas: pygame.Surface, area: pygame.Rect, finish: Finish) -> None:
    canvas.blit(_plate(area.size, finish), area)


@lru_cache(maxsize=64)
def _plate(size: tuple[int, int], finish: Finish) -> pygame.Surface:
    width, height = (side * _OVERSAMPLE for side in size)
    ink, drop = _INK_WIDTH * _OVERSAMPLE, _DROP * _OVERSAMPLE
    lean = min(_MOST_LEAN * _OVERSAMPLE, height * SLANT)

    def outline(inset: float, lower: float = 0) -> list[tuple[float, float]]:
        top, foot = inset + lower, height - 1 - inset + lower
        shift = lean * inset / height
        left, right = inset + lower, width - 1 - inset + lower
        return [
            (left + lean - shift, top),
            (right - shift, top),
            (right - lean + shift, foot),
            (left + shift, foot),
        ]

    plate = pygame.Surface((width + drop, height + drop), pygame.SRCALPHA)
    plate.fill((*INK, 0))
    pygame.draw.polygon(plate, (*INK, 150), outline(0, drop))
    pygame.draw.polygon(plate, INK, outline(0))
    if finish.edge:
        pygame.draw.polygon(plate, finish.edge, outline(ink))
    face = pygame.Surface((width, height), pygame.SRCALPHA)
    pygame.draw.polygon(face, PAPER, outline(ink * 1.5 if finish.edge else ink))
    face.blit(_gradient((width, height), finish), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    plate.blit(face, (0, 0))
    plate = pygame.transform.smoothscale(plate, (size[0] + _DROP, size[1] + _DROP))
    plate.fill((255, 255, 255, finish.alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return plate


def _gradient(size: tuple[int, int], finish: Finish) -> pygame.Surface:
    column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    for row in range(size[1]):
        column.set_at((0, row), pygame.Color(finish.top).lerp(finish.foot, row / size[1]))
    return pygame.transform.scale(column, size)
