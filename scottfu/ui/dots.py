"""A row of marks that shows which page of several is open."""

from collections.abc import Container

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, PLUM
from scottfu.gfx.geometry import Rect

DOT_PITCH = 28
_DOT = (22, 12)


def draw_dots(canvas: Canvas, corner: tuple[int, int], count: int, lit: Container[int]) -> None:
    for index in range(count):
        dot = Rect.at(corner, _DOT).move(DOT_PITCH * index, 0)
        canvas.rect(INK, dot.inflate(6, 6), radius=4)
        canvas.rect(GOLD if index in lit else PLUM, dot, radius=2)
