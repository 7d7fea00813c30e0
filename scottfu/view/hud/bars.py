"""The HUD's bars: a plain meter, the time limit and the progress through the level."""

from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GREEN, INK, NIGHT, ORANGE, PAPER, RED, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheets import Sheet
from scottfu.ui import plates
from scottfu.ui.easing import clamped
from scottfu.ui.text import clock_time, shortened, write
from scottfu.view.hud.counters import Digits
from scottfu.view.hud.state import Deadline, HudState

_DEADLINE_STYLE = Style(17, PAPER, ink=3)
_DEADLINE_WIDTH = 330
_BAR_RIM = 3
_CONDITIONS: tuple[tuple[float, Color], ...] = ((0.6, GREEN), (0.3, ORANGE), (0, RED))

_NAME_STYLE = Style(19, PAPER)
_NAME_WIDTH = 290


def draw_bar(canvas: Canvas, area: Rect, filled: float, color: Color) -> None:
    """A slanted meter, `filled` from 0 to 1."""
    canvas.draw(_bar(area.size, round((area.width - 2 * _BAR_RIM) * filled), color), area.topleft)


@lru_cache(maxsize=16)
def _bar(size: tuple[int, int], filled: int, color: Color) -> Image:
    def slanted(box: Rect) -> list[tuple[float, float]]:
        lean = box.height * plates.SLANT
        return [
            (box.left + lean, box.top),
            (box.right + lean, box.top),
            (box.right, box.bottom),
            (box.left, box.bottom),
        ]

    area = Rect.at((0, 0), size)
    inside = area.inflate(-2 * _BAR_RIM, -2 * _BAR_RIM)
    bar = new_layer((area.width + area.height, area.height + 1))
    bar.polygon(INK, slanted(area))
    bar.polygon(NIGHT, slanted(inside))
    if filled:
        inside = inside.with_width(filled)
        bar.polygon(color, slanted(inside))
    return bar


def condition_color(left: float) -> Color:
    """Green, orange or red, as the share that is left runs down."""
    return next(color for least, color in _CONDITIONS if left > least or not least)


def draw_deadline(canvas: Canvas, deadline: Deadline, right: int, y: int) -> None:
    bar = Rect(right - _DEADLINE_WIDTH, y, _DEADLINE_WIDTH, 26)
    draw_bar(canvas, bar, deadline.used, condition_color(1 - deadline.used))
    write(canvas, "VIRUS UPLOADS IN", _DEADLINE_STYLE, (bar.left + 14, bar.centery))
    write(
        canvas,
        clock_time(deadline.seconds),
        _DEADLINE_STYLE,
        (bar.right - 8, bar.centery),
        "midright",
    )


class LevelProgressBar:
    """The stage's name, the hero's progress through it and the clock, drawn from its centre."""

    def __init__(self, sheet: Sheet) -> None:
        self._track, self._trail = sheet["track"].still, sheet["trail"].still
        self._marker, self._heart = sheet["marker"].still, sheet["heart"]
        self._digits = Digits(Style(17, PAPER, ink=0))
        self._stage = self._name = self._time = ""
        self._progress = 0.0
        self._heartbeat = 0.0

    def update(self, state: HudState) -> None:
        if state.stage != self._stage:
            self._stage = state.stage
            line = "".join(glyph if glyph.isprintable() else " " for glyph in state.stage)
            self._name = shortened(line.strip().upper(), _NAME_STYLE, _NAME_WIDTH)
        self._progress = clamped(state.progress)
        self._time = clock_time(state.seconds)
        # The nearer the goal, the faster the heart beats.
        self._heartbeat += 1 + self._progress

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        marks = self._track.marks
        self._track.draw(canvas, x, y)
        start, goal = marks["start"][0], marks["goal"][0]
        reached = round(start + (goal - start) * self._progress)
        left, top = self._trail.origin
        with canvas.clipped((x - left, y - top, left + reached, self._trail.size[1])):
            self._trail.draw(canvas, x, y)
        self._marker.draw(canvas, x + reached, y)
        self._heart.looped(self._heartbeat).draw(canvas, x + marks["heart"][0], y)
        if self._name:
            write(canvas, self._name, _NAME_STYLE, (x, y + marks["name"][1]), "center")
        time_x, time_y = marks["time"]
        clock = self._digits.picture(self._time)
        canvas.draw(clock, (x + time_x, y + time_y), "center")
