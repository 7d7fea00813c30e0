"""Draws the player's belt, and how far it is to the next."""

from scottfu.data.dojo import Standing
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, LILAC, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheets import Sheet
from scottfu.language import _, from_data, ngettext
from scottfu.ui.text import width_of, write
from scottfu.view.hud.bars import draw_bar

_BELT = Style(22, PAPER, ink=2)
_COUNT = Style(20, GOLD, ink=2)
_NEXT = Style(17, LILAC, "reading", ink=0)
_BELT_WIDTH = 140


def draw_belt(canvas: Canvas, marks: Sheet, standing: Standing, area: Rect) -> None:
    left, y = area.left + _BELT_WIDTH, area.centery
    marks[f"belt_{standing.belt.name}"].still.draw(canvas, area.left + 62, y - 8)
    count = f"{standing.passed} / {standing.total}"
    room = area.right - left - width_of(count, _COUNT) - 8
    write(canvas, from_data(standing.belt.title).upper(), _BELT, (left, y - 22), width=room)
    write(canvas, count, _COUNT, (area.right, y - 22), "midright")
    bar = Rect(left, y - 7, area.right - left, 16)
    draw_bar(canvas, bar, standing.passed / standing.total, GOLD)
    if standing.next_belt:
        # Translators: So many more lessons or trials must be passed. It has one short line.
        words = ngettext(
            "{count} more for a new belt.", "{count} more for a new belt.", standing.to_go
        )
    else:
        # Translators: Every lesson and trial is passed. A programmer says it of working code.
        words = _("All tests pass.")
    write(canvas, words, _NEXT, (left, y + 22), width=area.right - left)
