"""The end of a boss rush: each boss's split, the time, and the rank."""

from collections.abc import Callable, Sequence

from scottfu.data.boss_rush import ladder, load_rush, rank_of, seconds_for
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import DUSK, GOLD, MAUVE, PINK, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import _, from_data, ngettext
from scottfu.screens.play.results_picture import ResultsPicture
from scottfu.screens.play.tally import LARGER_LINE, LARGER_PANEL, TOTAL, Award, TallyScreen
from scottfu.screens.rush.ladder import draw_medallion, rungs_for
from scottfu.screens.stack import Services
from scottfu.session.boss_rush import BossRush
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.text import clock_time, race_time, width_of, write
from scottfu.ui.text_size import at_size, text_is_larger
from scottfu.view.hud.rush_clock import write_lead

_PANEL = Rect(640, 46, 616, 620)
_ROWS_TOP, _ROW_PITCH, _FACE_RADIUS = 66, 38, 15
_FIGURES = 184
_SPLIT_COLUMN = 92
"""From the right, to leave room for the lead on the best."""
_SPLIT = at_size(styles.FIGURE, styles.FIGURE.size)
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
        larger = text_is_larger()
        panel = (LARGER_PANEL if larger else _PANEL).move(round(640 * (1 - ease_out(age / 20))), 0)
        plates.draw_plate(canvas, panel, plates.GLASS)
        # Translators: At the end of a boss rush: every boss is beaten; the hero is; or he gave up.
        headline = (
            _("ALL CLEAR!") if self._won else _("GAME OVER") if self._fell else _("RUN ENDED")
        )
        inside, counted = panel.inflate(-60 if larger else -88, 0), self.lines_counted(age)
        place = panel.centerx, panel.top + 4
        write(canvas, headline, styles.HEADLINE, place, "center", width=inside.width)
        top, pitch = panel.top + _ROWS_TOP - 4 * larger, _ROW_PITCH - 2 * larger
        for index in range(len(self.rungs)):
            self._draw_row(canvas, index, inside, top + index * pitch, clamped(counted - index))
        y = top + len(self.rungs) * pitch
        canvas.line(PLUM, [(inside.left, y - 12), (inside.right, y - 12)], 3)
        splits, y = self.splits[: max(0, int(counted) + 1)], y + (16 if larger else 22)
        time = race_time(splits[-1]) if splits else ""
        # Translators: So many of all the bosses.
        beaten = _("{beaten} OF {bosses} BEATEN", beaten=len(splits), bosses=len(self.rungs))
        room = inside.width - width_of(time, TOTAL) - 12
        write(canvas, beaten, styles.LABEL, (inside.left, y), width=room)
        write(canvas, time, TOTAL, (inside.right, y), "midright")
        if age >= self.stamped_at:
            top = y + (24 if larger else 32)
            self.draw_award(canvas, self._award(), inside._replace(top=top), age)

    def _draw_row(self, canvas: Canvas, index: int, inside: Rect, y: int, counted: float) -> None:
        rung, beaten = self.rungs[index], len(self.splits)
        face, split = (inside.left + _FACE_RADIUS, y), (inside.right - _SPLIT_COLUMN, y)
        draw_medallion(
            canvas, rung, face, _FACE_RADIUS, GOLD if counted and index < beaten else MAUVE
        )
        style = LARGER_LINE if text_is_larger() else styles.BODY
        style = style if index <= beaten else style._replace(color=DUSK)
        write(canvas, rung.name, style, (inside.left + 48, y), width=inside.width - 48 - _FIGURES)
        if counted and index < beaten:
            write(canvas, race_time(self.splits[index], 1), _SPLIT, split, "midright")
            if index < len(self._best):
                write_lead(
                    canvas, self.splits[index], self._best[index], (inside.right, y), "midright"
                )
        elif counted and index == beaten and self._fell:
            write(canvas, _("K.O."), _FELL, split, "midright")

    def _award(self) -> Award:
        grades, goal = load_rush().grades, ""
        for grade in grades[self.rank + 1 :][:1]:
            if seconds := seconds_for(grade, self._rules):
                goal = _("Next rank under {time}", time=clock_time(seconds))
            else:
                goal = ngettext(
                    "Next rank at {count} boss", "Next rank at {count} bosses", grade.bosses
                )
        title = from_data(self._rules.tuning.scoring.ranks[self.rank].title)
        comment = from_data(grades[self.rank].comment)
        return Award(self.rank, title, comment, goal, is_new_best=self.new_best)
