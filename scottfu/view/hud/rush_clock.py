"""Boss rush's running clock, and how it stands against the player's best."""

from collections.abc import Sequence

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, GOLD, GREEN, INK, LILAC, MAUVE, ORANGE, PAPER, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, Anchor, Rect, Vec
from scottfu.ui import plates
from scottfu.ui.text import race_time, write

_PLATE = Rect(12, 650, 300, 58)
_POINT = 118
"""Where the decimal point stays, across the plate, so that the digits do not jitter."""
_SECONDS, _TENTHS = Style(36, CREAM, ink=3, fade_to=ORANGE), Style(24, GOLD, ink=2)
_BEST, _LEAD = Style(16, LILAC, ink=2), Style(21, GREEN, ink=2)
_SIDE = 224
_PIP_PITCH, _PIP_RADIUS = 13, 4
_CLOSE_TICKS = 10 * TICKS_PER_SECOND
"""From so long before the best split, the difference is shown in its place."""


def write_lead(canvas: Canvas, ticks: int, best: int, place: Vec, anchor: Anchor) -> None:
    """How far ahead of the best a time is, with a minus, or behind it."""
    behind = ticks > best
    gap = race_time(abs(ticks - best), 1).removeprefix("0:0").removeprefix("0:")
    style = _LEAD._replace(color=PINK) if behind else _LEAD
    write(canvas, f"{'+' if behind else '–'}{gap}", style, place, anchor)


def draw_rush_clock(
    canvas: Canvas, ticks: int, rung: int, rungs: int, best: Sequence[int], *, won: bool, foot: int
) -> int:
    """With a pip for each boss. `best` has the splits to beat, if any. Returns its top."""
    plate = _PLATE.move(0, foot - HEIGHT)
    plates.draw_plate(canvas, plate, plates.GLASS)
    seconds, point, tenths = race_time(ticks, 1).partition(".")
    write(canvas, seconds, _SECONDS, (plate.left + _POINT, plate.centery), "midright")
    write(canvas, point + tenths, _TENTHS, (plate.left + _POINT - 4, plate.centery + 4))
    x, note = plate.left + _SIDE, (plate.left + _SIDE, plate.top + 21)
    if rung >= len(best):
        write(canvas, f"BOSS {rung + 1} OF {rungs}", _BEST, note, "center")
    elif won or ticks > best[rung] - _CLOSE_TICKS:
        write_lead(canvas, ticks, best[rung], note, "center")
    else:
        write(canvas, f"BEST {race_time(best[rung], 1)}", _BEST, note, "center")
    for pip in range(rungs):
        place = (x + _PIP_PITCH * (pip - (rungs - 1) / 2) - 4, plate.bottom - 17)
        color = GOLD if pip < rung + won else PAPER if pip == rung else MAUVE
        canvas.circle(INK, place, _PIP_RADIUS + 2)
        canvas.circle(color, place, _PIP_RADIUS - (color is MAUVE))
    return plate.top
