"""The dialog after a practice attempt, which sets it beside what really happened."""

from collections.abc import Callable, Sequence

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Input, Point, asks
from scottfu.screens.dialogs import Dialog
from scottfu.screens.replay.marks import mark, tally_lines
from scottfu.screens.stack import Services
from scottfu.session.highlights import Kind
from scottfu.session.replay import Attempt, Performance
from scottfu.sim.snapshot import Outcome
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import write

INPUT_DELAY_TICKS = 30
"""Punch and kick also work menus, and the player may still be pressing them."""

_RESULTS = {Outcome.VICTORY: "WON", Outcome.DEFEAT: "LOST", None: "NOT OVER"}
_ROW, _TABLE_WIDTH = 38, 700
_COLUMNS = (340, 520)
_THEN = Style(26, PAPER, ink=2)
_BETTER = Style(18, GREEN, ink=2)
_FEWER_IS_BETTER = (Kind.HURT, Kind.LIFE_LOST)


class Comparison(Dialog):
    """A table of both tries, counted from the tick of the takeover."""

    hints = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Back to the replay"))
    content_height = 7 * _ROW

    def __init__(
        self,
        services: Services,
        attempt: Attempt,
        buttons: Sequence[MenuButton],
        back: Callable[[], None],
    ) -> None:
        then, now = attempt.original, attempt.performance
        heading = "TESTS PASS!" if now.outcome is Outcome.VICTORY else "TESTS FAIL"
        super().__init__(
            services, heading, "That was practice. Your real game is as you left it.", buttons
        )
        self.rows = _compared(then, now)
        self._back = back

    def leave(self) -> None:
        self.audio.play("menu_back")
        self._back()

    def handle(self, event: Input) -> None:
        if self.age >= INPUT_DELAY_TICKS or isinstance(event, Point):
            if asks(event, Action.REPLAY) and not asks(event, Action.CONFIRM):
                self.menu.buttons[0].choose()
            else:
                super().handle(event)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        top = Rect.at((area.centerx, area.top), (_TABLE_WIDTH, _ROW), "midtop")
        then_x, now_x = (top.left + each for each in _COLUMNS)
        for heading, x in (("FOR REAL", then_x), ("THIS TRY", now_x)):
            write(canvas, heading, styles.SMALL_LABEL, (x, top.centery), "center")
        for place, (kind, label, then, now, better) in enumerate(self.rows, 1):
            row = top.move(0, place * _ROW)
            if place % 2:
                plates.draw_stripe(canvas, row)
            if kind:
                canvas.draw(mark(kind), (row.left + 34, row.centery), "center")
            write(canvas, label, styles.BODY, (row.left + 58, row.centery))
            write(canvas, then, _THEN, (then_x, row.centery), "center")
            write(canvas, now, styles.FIGURE, (now_x, row.centery), "center")
            if better:
                write(canvas, "BETTER!", _BETTER, (row.right - 22, row.centery), "midright")


def _compared(then: Performance, now: Performance) -> list[tuple[Kind | None, str, str, str, bool]]:
    """Each row's mark, its label, its two figures, and whether the second is the better."""
    won, had_won = (each.outcome is Outcome.VICTORY for each in (now, then))
    times = [f"{each.ticks / TICKS_PER_SECOND:.1f} s" for each in (then, now)]
    rows: list[tuple[Kind | None, str, str, str, bool]] = [
        (None, "Result", _RESULTS[then.outcome], _RESULTS[now.outcome], won and not had_won),
        (None, "Time", times[0], times[1], won and had_won and now.ticks < then.ticks),
    ]
    pairs = zip(tally_lines(then.tally), tally_lines(now.tally), strict=True)
    for (kind, label, old), (_, _, new) in pairs:
        better = won and new < old if kind in _FEWER_IS_BETTER else kind is Kind.COMBO and new > old
        rows.append((kind, label, str(old), str(new), better))
    return rows
