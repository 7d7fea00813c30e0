"""A row of marks that shows which page of several is open."""

from collections.abc import Container

import pygame

from scottfu.gfx.colors import GOLD, INK, PLUM

DOT_PITCH = 28
_DOT = (22, 12)


def draw_dots(
    canvas: pygame.Surface, corner: tuple[int, int], count: int, lit: Container[int]
) -> None:
    for index in range(count):
        dot = pygame.Rect(corner, _DOT).move(DOT_PITCH * index, 0)
        pygame.draw.rect(canvas, INK, dot.inflate(6, 6), border_radius=4)
        pygame.draw.rect(canvas, GOLD if index in lit else PLUM, dot, border_radius=2)
