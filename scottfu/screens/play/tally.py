"""What every results screen does: count up its lines, and stamp a rank."""

from collections.abc import Callable

from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CREAM, GOLD, ORANGE, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.language import N_, _
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import write

TOTAL = Style(44, CREAM, ink=4, fade_to=ORANGE)
NEXT_RANK = Style(18, GOLD, "reading", ink=0)

_FIRST_LINE_TICK = 26
_STAMP_TICKS = 9
_TAG = (160, 38)
_NEW_BEST = Style(22, PAPER, ink=2)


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

    def draw_medal(self, canvas: Canvas, rank: int, middle: IntVec, age: float) -> None:
        medal = self.sheet_cache.sheet("badges")[f"rank_{rank}"].still.image
        landed = (age - self.stamped_at) / _STAMP_TICKS
        falling = Transform(20 * (1 - landed), 2.4 - 1.4 * landed) if landed < 1 else None
        canvas.draw(medal, middle, "center", falling)


def draw_new_best(canvas: Canvas, corner: IntVec) -> None:
    tag = Rect.at(corner, _TAG)
    plates.draw_plate(canvas, tag, plates.HOT)
    write(canvas, _("NEW BEST!"), _NEW_BEST, tag.center, "center", width=tag.width - 24)
