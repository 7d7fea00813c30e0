"""The marks on a replay's timeline, and their key. Each has a shape of its own."""

from functools import lru_cache
from math import cos, pi, sin

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import CYAN, GOLD, INK, PAPER, RED, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, Vec
from scottfu.language import N_
from scottfu.session.highlights import Kind, Tally
from scottfu.ui.text import width_of, write

_SIDE = 22
_OVERSAMPLE = 4
_INK = 0.3
_STAR = [
    (reach * sin(point * pi / 5), -reach * cos(point * pi / 5) + 0.08)
    for point, reach in enumerate((1.05, 0.5) * 5)
]
_ARM = ((-0.3, 0.0), (-0.95, -0.62), (-0.62, -0.95))
_CROSS = [
    (x * across - y * down, x * down + y * across)
    for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1))
    for x, y in _ARM
]
_SHAPES: dict[Kind, tuple[Color, list[Vec]]] = {
    Kind.KNOCKOUT: (GOLD, _STAR),
    Kind.COMBO: (CYAN, [(-0.8, -0.45), (1, -0.45), (0.8, 0.45), (-1, 0.45)]),
    Kind.HURT: (RED, [(0, -0.85), (0.8, 0.7), (-0.8, 0.7)]),
    Kind.LIFE_LOST: (PAPER, _CROSS),
}
"""Corners from -1 to 1."""
_LABEL = Style(18, PAPER, "reading", ink=0)
_FIGURE = Style(20, GOLD, ink=2)


@lru_cache(maxsize=len(_SHAPES))
def mark(kind: Kind) -> Image:
    color, corners = _SHAPES[kind]
    side = _SIDE * _OVERSAMPLE
    big, reach = new_layer((side, side)), side / 2 / (1 + _INK)
    big.fill((*INK, 0))
    points = [(side / 2 + x * reach, side / 2 + y * reach) for x, y in corners]
    big.polygon(INK, points, round(2 * _INK * reach))
    for point in points:
        big.circle(INK, point, _INK * reach)
    big.polygon(color, points)
    return big.resized((_SIDE, _SIDE))


def tally_lines(tally: Tally) -> list[tuple[Kind, str, int]]:
    return [
        (Kind.KNOCKOUT, N_("Knock-outs"), tally.knockouts),
        (Kind.COMBO, N_("Best combo"), tally.best_combo),
        (Kind.HURT, N_("Hits taken"), tally.hurts),
        (Kind.LIFE_LOST, N_("Lives lost"), tally.lives_lost),
    ]


def draw_key(canvas: Canvas, area: Rect, tally: Tally) -> None:
    """Says what each mark means, and what those of its kind come to."""
    lines = tally_lines(tally)
    for row, (kind, label, figure) in enumerate(lines):
        y = area.top + area.height * (row + 0.5) / len(lines)
        canvas.draw(mark(kind), (area.left, y), "midleft")
        room = area.width - _SIDE - 14 - width_of(str(figure), _FIGURE)
        write(canvas, label, _LABEL, (area.left + _SIDE + 10, y), width=room)
        write(canvas, str(figure), _FIGURE, (area.right, y), "midright")
