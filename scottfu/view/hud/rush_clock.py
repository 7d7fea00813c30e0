"""Boss rush's running clock, and how it stands against the player's best."""

from collections.abc import Sequence

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, GOLD, GREEN, INK, LILAC, MAUVE, ORANGE, PAPER, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import HEIGHT, Anchor, Rect, Vec
from scottfu.language import _
from scottfu.ui import plates
from scottfu.ui.text import race_time, width_of, write

_PLATE = Rect(12, 650, 300, 58)
_POINT = 118
"""Where the decimal point stays, across the plate, so that the digits do not jitter."""
_SECONDS, _TENTHS = Style(36, CREAM, ink=3, fade_to=ORANGE), Style(24, GOLD, ink=2)
_BEST, _LEAD = Style(16, LILAC, ink=2), Style(21, GREEN, ink=2, least=21)
_SIDE, _NOTE_WIDTH = 224, 120
_PIP_PITCH, _PIP_RADIUS = 13, 4
_CLOSE_TICKS = 10 * TICKS_PER_SECOND
"""From so long before the best split, the difference is shown in its place."""


def write_lead(canvas: Canvas, ticks: int, best: int, place: Vec, anchor: Anchor) -> None:
    """How far ahead of the best a time is, with a minus, or behind it."""
    behind = ticks > best
    gap = race_time(abs(ticks - best), 1).removeprefix("0:0").removeprefix("0:")
    style = _LEAD._replace(color=PINK) if behind else _LEAD
    write(canvas, f"{'+' if behind else '–'}{gap}", style, place, anchor)


def best_time(ticks: int) -> str:
    # Translators: The player's best time for a boss. Keep it short.
    return _("BEST {time}", time=race_time(ticks, 1))


def draw_rush_clock(
    canvas: Canvas, ticks: int, rung: int, rungs: int, best: Sequence[int], *, won: bool, foot: int
) -> int:
    """With a pip for each boss. `best` has the splits to beat, if any. Returns its top."""
    if rung < len(best):
        words = best_time(best[rung])
    else:
        words = _("Boss {boss} of {bosses}", boss=rung + 1, bosses=rungs).upper()
    extra = max(0, width_of(words, _BEST) - _NOTE_WIDTH)
    plate = _PLATE.move(0, foot - HEIGHT).with_width(_PLATE.width + extra)
    plates.draw_plate(canvas, plate, plates.GLASS)
    time = race_time(ticks, 1)
    write(canvas, time[:-2], _SECONDS, (plate.left + _POINT, plate.centery), "midright")
    write(canvas, time[-2:], _TENTHS, (plate.left + _POINT - 4, plate.centery + 4))
    x = plate.left + _SIDE + extra // 2
    if rung < len(best) and (won or ticks > best[rung] - _CLOSE_TICKS):
        write_lead(canvas, ticks, best[rung], (x, plate.top + 21), "center")
    else:
        write(canvas, words, _BEST, (x, plate.top + 21), "center")
    for pip in range(rungs):
        place = (x + _PIP_PITCH * (pip - (rungs - 1) / 2) - 4, plate.bottom - 17)
        color = GOLD if pip < rung + won else PAPER if pip == rung else MAUVE
        canvas.circle(INK, place, _PIP_RADIUS + 2)
        canvas.circle(color, place, _PIP_RADIUS - (color is MAUVE))
    return plate.top
