"""Draws the player's belt, and how far it is to the next."""

from scottfu.data.dojo import Standing
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheets import Sheet
from scottfu.ui.text import write
from scottfu.view.hud.bars import draw_bar

_BELT = Style(22, PAPER, ink=2)
_COUNT = Style(20, GOLD, ink=2)
_NEXT = Style(17, LILAC, "reading", ink=0)
_BELT_WIDTH = 140


def draw_belt(canvas: Canvas, marks: Sheet, standing: Standing, area: Rect) -> None:
    left, y = area.left + _BELT_WIDTH, area.centery
    marks[f"belt_{standing.belt.name}"].still.draw(canvas, area.left + 62, y - 8)
    write(canvas, f"{standing.belt.name.upper()} BELT", _BELT, (left, y - 22))
    write(canvas, f"{standing.passed} / {standing.total}", _COUNT, (area.right, y - 22), "midright")
    bar = Rect(left, y - 7, area.right - left, 16)
    draw_bar(canvas, bar, standing.passed / standing.total, GOLD)
    ahead = standing.next_belt
    words = f"Pass {standing.to_go} more for {ahead.name}." if ahead else "All tests pass."
    write(canvas, words, _NEXT, (left, y + 22))
