"""The dialog after a practice attempt, which sets it beside what really happened."""

from collections.abc import Callable, Sequence
from functools import partial

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Input, Point, asks
from scottfu.language import N_, NP_, _, decimal, later
from scottfu.screens.dialogs import Dialog
from scottfu.screens.replay.marks import mark, tally_lines
from scottfu.screens.stack import Services
from scottfu.session.highlights import Kind
from scottfu.session.replay import Attempt, Performance
from scottfu.sim.snapshot import Outcome
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import width_of, write

INPUT_DELAY_TICKS = 30
"""Punch and kick also work menus, and the player may still be pressing them."""

_RESULTS = {
    Outcome.VICTORY: NP_("fight", "WON"),
    Outcome.DEFEAT: NP_("fight", "LOST"),
    None: NP_("fight", "NOT OVER"),
}
_ROW, _LEAST_LABELS = 38, 250
_LABEL_X, _LEAST_COLUMN, _GAP = 58, 180, 20
# Translators: Over two columns: how the real fight went, and how the practice did.
_HEADINGS = N_("FOR REAL"), N_("THIS TRY")
_PRAISE = N_("BETTER!")
_THEN = Style(26, PAPER, ink=2)
_BETTER = Style(18, GREEN, ink=2)
_FEWER_IS_BETTER = (Kind.HURT, Kind.LIFE_LOST)


class Comparison(Dialog):
    """A table of both tries, counted from the tick of the takeover."""

    hints = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Back to the replay")))
    content_height = 7 * _ROW

    def __init__(
        self,
        services: Services,
        attempt: Attempt,
        buttons: Sequence[MenuButton],
        back: Callable[[], None],
    ) -> None:
        then, now = attempt.original, attempt.performance
        # Translators: A practice fight was won, or lost, as a programmer would put it.
        heading = N_("TESTS PASS!") if now.outcome is Outcome.VICTORY else N_("TESTS FAIL")
        self.rows = _compared(then, now)
        self.content_width = sum(self._widths)
        super().__init__(
            services, heading, N_("That was practice. Your real game is as you left it."), buttons
        )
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

    @property
    def _widths(self) -> tuple[int, int, int, int]:
        """Of the labels, the two tries and the praise."""
        labels = _LABEL_X + max(width_of(each[1], styles.BODY) for each in self.rows)
        headings = (width_of(each, styles.SMALL_LABEL) for each in _HEADINGS)
        results = (width_of(each, styles.FIGURE) for row in self.rows for each in row[2:4])
        column = max(_LEAST_COLUMN, _GAP + max(*headings, *results))
        return max(_LEAST_LABELS, labels), column, column, width_of(_PRAISE, _BETTER) + _GAP

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        widths = self._widths
        labels, column = widths[:2]
        top = Rect.at((area.centerx, area.top), (sum(widths), _ROW), "midtop")
        then_x, now_x = (top.left + labels + column * each // 2 for each in (1, 3))
        for heading, x in zip(_HEADINGS, (then_x, now_x), strict=True):
            write(canvas, heading, styles.SMALL_LABEL, (x, top.centery), "center")
        for place, (kind, label, then, now, better) in enumerate(self.rows, 1):
            row = top.move(0, place * _ROW)
            if place % 2:
                plates.draw_stripe(canvas, row)
            if kind:
                canvas.draw(mark(kind), (row.left + 34, row.centery), "center")
            write(canvas, label, styles.BODY, (row.left + _LABEL_X, row.centery))
            write(canvas, then, _THEN, (then_x, row.centery), "center")
            write(canvas, now, styles.FIGURE, (now_x, row.centery), "center")
            if better:
                write(canvas, _PRAISE, _BETTER, (row.right - _GAP, row.centery), "midright")


def _seconds(ticks: int) -> str:
    # Translators: A time, such as 4.5 seconds.
    return _("{seconds} s", seconds=decimal(round(ticks / TICKS_PER_SECOND, 1), 1))


def _compared(then: Performance, now: Performance) -> list[tuple[Kind | None, str, str, str, bool]]:
    """Each row's mark, its label, its two figures, and whether the second is the better."""
    won, had_won = (each.outcome is Outcome.VICTORY for each in (now, then))
    times = [later(partial(_seconds, each.ticks)) for each in (then, now)]
    rows: list[tuple[Kind | None, str, str, str, bool]] = [
        (None, N_("Result"), _RESULTS[then.outcome], _RESULTS[now.outcome], won and not had_won),
        (None, N_("Time"), times[0], times[1], won and had_won and now.ticks < then.ticks),
    ]
    pairs = zip(tally_lines(then.tally), (each[-1] for each in tally_lines(now.tally)), strict=True)
    for (kind, label, old), new in pairs:
        better = won and new < old if kind in _FEWER_IS_BETTER else kind is Kind.COMBO and new > old
        rows.append((kind, label, str(old), str(new), better))
    return rows
