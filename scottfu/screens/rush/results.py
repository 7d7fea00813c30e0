"""The end of a boss rush: each boss's split, the time, and the rank."""

from collections.abc import Callable, Sequence

from scottfu.data.boss_rush import ladder, load_rush, rank_of, seconds_for
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, GOLD, MAUVE, PINK, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.screens.play.results_picture import ResultsPicture
from scottfu.screens.play.tally import NEXT_RANK, TOTAL, TallyScreen, draw_new_best
from scottfu.screens.rush.ladder import draw_medallion, rungs_for
from scottfu.screens.stack import Services
from scottfu.session.boss_rush import BossRush
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.text import clock_time, race_time, write, write_paragraph
from scottfu.view.hud.rush_clock import write_lead

_PANEL = Rect(640, 46, 616, 620)
_ROWS_TOP, _ROW_PITCH, _FACE_RADIUS = 66, 38, 15
_SPLIT_COLUMN = 92
"""From the right, to leave room for the lead on the best."""
_NOT_REACHED = Style(25, DUSK, "reading", ink=0)
_FELL = Style(22, PINK, ink=2)


class RushResults(TallyScreen):
    """Goes down the ladder a boss at a time, and then stamps the rank."""

    ticks_a_line, pause_ticks = 9, 18

    def __init__(
        self,
        services: Services,
        rush: BossRush,
        world: World,
        best: Sequence[int],
        done: Callable[[], None],
    ) -> None:
        """`best` has the splits that there were to beat."""
        self.splits, self._best = rush.splits_in(world), best
        super().__init__(services, len(self.splits), done)
        self._rules = rush.stage.rules
        self._fell = world.outcome is Outcome.DEFEAT
        self._won = len(self.splits) == len(ladder())
        self.rungs = rungs_for(services, len(self.splits), fought=bool(world.tick))
        self.rank = rank_of(self.splits, self._rules)
        better = (-len(self.splits), self.splits[-1:]) < (-len(best), tuple(best[-1:]))
        self.new_best = better and bool(best) and not rush.start.marked
        picture = f"clear_{ladder()[-1].source}" if self._won else "panel_defeat"
        self.picture = ResultsPicture(services, world, picture, rush.start, won=self._won)

    def resume(self) -> None:
        self.audio.ducked = False

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        self.picture.draw(canvas, age)
        panel = _PANEL.move(round(640 * (1 - ease_out(age / 20))), 0)
        plates.draw_plate(canvas, panel, plates.GLASS)
        headline = "ALL CLEAR!" if self._won else "GAME OVER" if self._fell else "RUN ENDED"
        write(canvas, headline, styles.HEADLINE, (panel.centerx, panel.top + 4), "center")
        inside, counted = panel.inflate(-88, 0), self.lines_counted(age)
        for index in range(len(self.rungs)):
            y = panel.top + _ROWS_TOP + index * _ROW_PITCH
            self._draw_row(canvas, index, inside, y, clamped(counted - index))
        y = panel.top + _ROWS_TOP + len(self.rungs) * _ROW_PITCH
        canvas.line(PLUM, [(inside.left, y - 12), (inside.right, y - 12)], 3)
        shown = self.splits[: max(0, int(counted) + 1)]
        beaten = f"{len(shown)} OF {len(self.rungs)} BEATEN"
        write(canvas, beaten, styles.LABEL, (inside.left, y + 22))
        if shown:
            write(canvas, race_time(shown[-1]), TOTAL, (inside.right, y + 22), "midright")
        if age >= self.stamped_at:
            self._draw_rank(canvas, inside, y + 124, age)

    def _draw_row(self, canvas: Canvas, index: int, inside: Rect, y: int, counted: float) -> None:
        rung, beaten = self.rungs[index], len(self.splits)
        face, split = (inside.left + _FACE_RADIUS, y), (inside.right - _SPLIT_COLUMN, y)
        draw_medallion(
            canvas, rung, face, _FACE_RADIUS, GOLD if counted and index < beaten else MAUVE
        )
        style = styles.BODY if index <= beaten else _NOT_REACHED
        write(canvas, rung.name, style, (inside.left + 48, y))
        if counted and index < beaten:
            write(canvas, race_time(self.splits[index], 1), styles.FIGURE, split, "midright")
            if index < len(self._best):
                write_lead(
                    canvas, self.splits[index], self._best[index], (inside.right, y), "midright"
                )
        elif counted and index == beaten and self._fell:
            write(canvas, "K.O.", _FELL, split, "midright")

    def _draw_rank(self, canvas: Canvas, inside: Rect, y: int, age: float) -> None:
        self.draw_medal(canvas, self.rank, (inside.left + 62, y), age)
        left, grades = inside.left + 148, load_rush().grades
        title = self._rules.tuning.scoring.ranks[self.rank].title
        write(canvas, title.upper(), styles.HEADING, (left, y - 40))
        comment = Rect(left + 2, y - 18, inside.right - left, 0)
        below = write_paragraph(canvas, grades[self.rank].comment, styles.NOTE, comment)
        for grade in grades[self.rank + 1 :][:1]:
            seconds = seconds_for(grade, self._rules)
            goal = f"under {clock_time(seconds)}" if seconds else f"at {grade.bosses} bosses"
            write(canvas, f"Next rank {goal}", NEXT_RANK, (left + 2, below + 14))
        if self.new_best:
            draw_new_best(canvas, (inside.left - 20, y + 40))
