"""What every results screen does: count up its lines, and stamp a rank."""

from collections.abc import Callable
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CREAM, GOLD, ORANGE, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.language import N_, _
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import fit_line, line_pitch, width_of, write, write_centred, write_paragraph
from scottfu.ui.text_size import text_is_larger

TOTAL = Style(44, CREAM, ink=4, fade_to=ORANGE)
NEXT_RANK = Style(18, GOLD, "reading", ink=0)
LARGER_PANEL = Rect(644, 34, 624, 636)
LARGER_LINE = Style(22, PAPER, "reading", ink=0)
"""Of the tally's labels, before it grows."""

_FIRST_LINE_TICK = 26
_STAMP_TICKS = 9
_MEDAL_Y, _BESIDE_THE_MEDAL, _COMMENT_HEIGHT = 70, 148, 60
_TAG, _WIDEST_TAG = (160, 38), 220
_NEW_BEST = Style(22, PAPER, ink=2)


class Award(NamedTuple):
    """A rank, as it is announced."""

    rank: int
    title: str
    comment: str
    goal: str
    """What the next rank asks for, if there is one."""
    scope: str = ""
    is_new_best: bool = False


class TallyScreen(Scene):
    """A press skips to the stamp, and the next goes on. A subclass draws the lines."""

    hints = (Hint(Action.CONFIRM, N_("Continue")),)
    ticks_a_line: int
    pause_ticks: int
    """Between the last line and the stamp."""

    def __init__(self, services: Services, lines: int, done: Callable[[], None]) -> None:
        super().__init__(services)
        self._line_count, self._done = lines, done
        self.stamped_at = _FIRST_LINE_TICK + self.ticks_a_line * lines + self.pause_ticks

    def handle(self, event: Input) -> None:
        if isinstance(event, Click) or asks(event, Action.CONFIRM) or asks(event, Action.BACK):
            if self.age < self.stamped_at:
                self.age = self.stamped_at - 1
            else:
                self.audio.play("menu_confirm")
                self._done()

    def update(self) -> None:
        line, tick = divmod(self.age - _FIRST_LINE_TICK, self.ticks_a_line)
        if 0 <= line < self._line_count and tick == 0:
            self.audio.play("tally")
        if self.age == self.stamped_at:
            self.audio.play("stamp")

    def lines_counted(self, age: float) -> float:
        return (age - _FIRST_LINE_TICK) / self.ticks_a_line

    def draw_award(self, canvas: Canvas, award: Award, area: Rect, age: float) -> None:
        """The comment is beside the medal or, in larger text, under it."""
        left, larger = area.left + _BESIDE_THE_MEDAL, text_is_larger()
        y, room = area.top + (_MEDAL_Y - 8 if larger else _MEDAL_Y), area.right - left
        self._draw_medal(canvas, award.rank, (area.left + 62, y), age)
        title_y = y - (0 if larger else 25) - (0 if award.scope else 15)
        write(canvas, award.scope, styles.SMALL_LABEL, (left, title_y - 33), width=room)
        write(canvas, award.title.upper(), styles.HEADING, (left, title_y), width=room)
        if larger:
            comment = Rect(area.left, y + 64, area.width, 2 * line_pitch(styles.NOTE))
            write_centred(canvas, award.comment, styles.NOTE, comment, age=age - self.stamped_at)
            goal_y = title_y + 34
        else:
            comment = Rect(left + 2, title_y + 23, room, _COMMENT_HEIGHT)
            goal_y = write_paragraph(canvas, award.comment, styles.NOTE, comment) + 14
        write(canvas, award.goal, NEXT_RANK, (left + 2, goal_y), width=room)
        if award.is_new_best:
            _draw_new_best(canvas, (area.left - 20, y + (30 if larger else 46)))

    def _draw_medal(self, canvas: Canvas, rank: int, middle: IntVec, age: float) -> None:
        medal = self.sheet_cache.sheet("badges")[f"rank_{rank}"].still.image
        landed = (age - self.stamped_at) / _STAMP_TICKS
        falling = Transform(20 * (1 - landed), 2.4 - 1.4 * landed) if landed < 1 else None
        canvas.draw(medal, middle, "center", falling)


def _draw_new_best(canvas: Canvas, corner: IntVec) -> None:
    """A longer one grows to the left."""
    words = fit_line(_("NEW BEST!"), _NEW_BEST, _WIDEST_TAG)
    extra = max(0, width_of(*words) + 28 - _TAG[0])
    tag = Rect(corner[0] - extra, corner[1], _TAG[0] + extra, _TAG[1])
    plates.draw_plate(canvas, tag, plates.HOT)
    write(canvas, *words, tag.center, "center")
