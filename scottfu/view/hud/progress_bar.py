"""The stage's name, the way still to go, and the clock."""

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.sheets import Sheet
from scottfu.ui.easing import clamped
from scottfu.ui.text import clock_time, shortened, write
from scottfu.view.hud.counters import Digits
from scottfu.view.hud.readout import Readout

_NAME_STYLE = Style(19, PAPER)
_NAME_WIDTH = 290


class LevelProgressBar:
    """Drawn round the middle of its track."""

    def __init__(self, sheet: Sheet) -> None:
        self._track, self._trail = sheet["track"].still, sheet["trail"].still
        self._marker, self._heart = sheet["marker"].still, sheet["heart"]
        self._digits = Digits(Style(17, PAPER, ink=0))
        self._stage = self._name = self._time = ""
        self._progress = 0.0
        self._heartbeat = 0.0

    def update(self, readout: Readout) -> None:
        if readout.stage != self._stage:
            self._stage = readout.stage
            line = "".join(glyph if glyph.isprintable() else " " for glyph in readout.stage)
            self._name = shortened(line.strip().upper(), _NAME_STYLE, _NAME_WIDTH)
        self._progress = clamped(readout.progress)
        self._time = clock_time(readout.seconds)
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
