"""What each player pressed in a replay, newest first, with the ticks until the next change."""

from bisect import bisect_right
from functools import lru_cache
from math import atan2, ceil, degrees
from typing import NamedTuple

from scottfu.data.moves import Button
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import CYAN, GOLD, GREEN, INK, LILAC, MAUVE, ORANGE, PAPER, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect, rotated
from scottfu.input.actions import Action
from scottfu.input.bindings import TITLES
from scottfu.language import from_data, shown
from scottfu.session.replay import Replay
from scottfu.ui import plates
from scottfu.ui.seat_marks import seat_color, seat_label
from scottfu.ui.text import Line, fit_line, write
from scottfu.ui.touch.pictures import sign

_MOST_COLUMNS = 2
_HEADING, _ROW = 28, 23
_LONGEST_SHOWN = 99
_TICKS_END, _ARROW_X, _CHIP_X, _WIDEST_CHIP = 19, 30, 42, 160
_NAME_SIZE = 17
_TICKS = Style(14, LILAC, ink=0, least=14)
_CHIP = Style(14, INK, ink=0)
_CHIP_COLORS = {Button.PUNCH: GOLD, Button.KICK: ORANGE, Button.SPECIAL: GREEN, Button.SUPER: PINK}
_ARROW = (
    (1, 0),
    (0.05, -0.9),
    (0.05, -0.35),
    (-0.9, -0.35),
    (-0.9, 0.35),
    (0.05, 0.35),
    (0.05, 0.9),
)
_ARROW_SIDE, _OVERSAMPLE = 18, 4


class Entry(NamedTuple):
    """A change in one player's input, and the first tick that showed it."""

    tick: int
    move: int
    down: bool
    press: Button | None


def entries_of(replay: Replay, seat: int) -> list[Entry]:
    """A press and the wait after it are one entry."""
    entries, held = [], None
    for tick, commands in enumerate(replay.commands, replay.episode.start + 1):
        if seat < len(commands) and (command := commands[seat]).seated:
            if command.press or held != (command.move, command.down):
                entries.append(Entry(tick, command.move, command.down, command.press))
            held = command.move, command.down
    return entries


class InputLog:
    """A list for each player who took part, side by side."""

    def __init__(self, replay: Replay) -> None:
        self._world = replay.world
        logs = {seat: entries_of(replay, seat) for seat in range(len(replay.world.players))}
        self._logs = {seat: entries for seat, entries in logs.items() if entries}

    def latest(self, seat: int, count: int) -> list[Entry]:
        """Up to the tick that the replay is on, newest first."""
        entries = self._logs[seat]
        end = bisect_right(entries, self._world.tick, key=lambda each: each.tick)
        return entries[max(0, end - count) : end][::-1]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        columns = max(1, min(_MOST_COLUMNS, len(self._logs)))
        width, height = area.width // columns, area.height // (ceil(len(self._logs) / columns) or 1)
        for place, seat in enumerate(self._logs):
            row, column = divmod(place, columns)
            cell = Rect(area.left + column * width, area.top + row * height, width - 4, height)
            self._draw_seat(canvas, cell, seat)

    def _draw_seat(self, canvas: Canvas, cell: Rect, seat: int) -> None:
        name = shown(from_data(self._world.fighters[seat].kind.looks[0].name)).upper()
        style, label = Style(_NAME_SIZE, seat_color(seat), ink=2), seat_label(seat)
        heading = fit_line(f"{label} {name}", style, cell.width)
        heading = heading if heading.is_whole else Line(label, style)
        write(canvas, *heading, (cell.left, cell.top + _HEADING // 2))
        until = self._world.tick + 1
        for place, entry in enumerate(self.latest(seat, (cell.height - _HEADING) // _ROW)):
            row = Rect(cell.left, cell.top + _HEADING + place * _ROW, cell.width, _ROW)
            if not place:
                plates.draw_stripe(canvas, row)
            _draw_entry(canvas, row, entry, until - entry.tick)
            until = entry.tick


def _draw_entry(canvas: Canvas, row: Rect, entry: Entry, ticks: int) -> None:
    y = row.centery
    write(canvas, str(min(ticks, _LONGEST_SHOWN)), _TICKS, (row.left + _TICKS_END, y), "midright")
    canvas.draw(_arrow(entry.move, down=entry.down), (row.left + _ARROW_X, y), "center")
    if entry.press:
        size = min(_WIDEST_CHIP, row.width - _CHIP_X), _ROW - 4
        chip = Rect.at((row.left + _CHIP_X, y), size, "midleft")
        canvas.rect(_CHIP_COLORS.get(entry.press, CYAN), chip, radius=4)
        action = Action(entry.press)
        word = fit_line(shown(TITLES[action]).upper(), _CHIP, chip.width - 2)
        if word.is_whole:
            write(canvas, *word, chip.center, "center")
        else:
            canvas.draw(sign(action, _ROW), chip.center, "center")


@lru_cache(maxsize=6)
def _arrow(move: int, *, down: bool) -> Image:
    """A dot, for no direction."""
    half = _ARROW_SIDE * _OVERSAMPLE // 2
    big = new_layer((2 * half, 2 * half))
    big.fill((*PAPER, 0))
    if move or down:
        corners = (rotated(each, degrees(atan2(-down, move))) for each in _ARROW)
        big.polygon(PAPER, [(half + x * half, half + y * half) for x, y in corners])
    else:
        big.circle(MAUVE, (half, half), half / 3)
    return big.resized((_ARROW_SIDE, _ARROW_SIDE))
