"""Victory or defeat: the score, item by item, and the rank that it earns."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import CREAM, GOLD, LILAC, ORANGE, PAPER, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.screens.play.level_backdrop import LevelBackdrop
from scottfu.screens.roster import Roster
from scottfu.screens.stack import Scene, Services
from scottfu.sim.score import Score
from scottfu.sim.state import Outcome
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.hint_bar import Hint
from scottfu.ui.text import clock_time, write, write_paragraph

_PANEL = Rect(668, 84, 572, 570)
_LINES_HEIGHT = 244
_LINE_PITCH = 40
_FIRST_LINE_TICK = 26
_TICKS_A_LINE = 14
_STAMP_TICKS = 9
_TOTAL = Style(44, CREAM, ink=4, fade_to=ORANGE)
_NOTHING = Style(26, LILAC, ink=2)
_NEW_BEST = Style(22, PAPER, ink=2)
_NEXT = Style(18, GOLD, "reading", ink=0)


class Line(NamedTuple):
    label: str
    detail: str
    points: int


def earnings(score: Score) -> list[Line]:
    lines = [
        Line("Knock-outs", str(score.knockouts), score.knockout_points),
        Line("Multiplier", f"{score.best_streak} in a row", score.streak_points),
        Line("Finds", "with the secret" if score.secrets else str(score.finds), score.find_points),
    ]
    if score.spent:
        lines.append(Line("Shopping", "", -score.spent))
    return lines


def itemise(world: World) -> list[Line]:
    score = world.score
    lines = earnings(score)
    if score.carried:
        lines.insert(0, Line("Earlier stages", "", score.carried))
    if world.outcome is Outcome.VICTORY:
        health, hurt = max(hero.health for hero in world.heroes), score.damage_taken
        lines += [
            Line("Time", clock_time(world.tick // TICKS_PER_SECOND), score.time_points),
            Line("Health left", str(health), score.health_points),
            Line(
                "No damage", f"lost {hurt} health" if hurt else "flawless!", score.no_damage_points
            ),
        ]
    return lines


class Verdict(NamedTuple):
    scope: str
    """What was ranked."""
    rank: int
    next_at: int | None
    """The score for the rank above."""


def verdict_on(world: World, *, whole_game: bool) -> Verdict:
    """Stages pay differently, so each has its own scale, and the whole game their sum."""
    scoring, levels, number = world.tuning.scoring, world.tuning.levels, world.stage.number
    score = world.score.total if whole_game else world.score.of_stage
    ranked: Sequence[str] = levels if whole_game else levels[number - 1 : number] if number else ()
    rank = scoring.rank_of(score, *ranked)
    scope = "GAME RANK" if whole_game else "STAGE RANK"
    above = scoring.rank_scores(*ranked)[rank + 1 :]
    return Verdict(scope if len(levels) > 1 else "RANK", rank, min(above, default=None))


class Results(Scene):
    hints = (Hint(Action.CONFIRM, "Continue"),)

    def __init__(
        self,
        services: Services,
        world: World,
        done: Callable[[], None],
        *,
        whole_game: bool,
        cleared: bool = False,
        new_best: bool = False,
        lines: list[Line] | None = None,
        backdrop: LevelBackdrop | None = None,
    ) -> None:
        """`whole_game` ranks the total and not the stage.

        `cleared` shows the beaten boss, for one of the mode's own stages. A custom level that
        has been won has a `backdrop`, since the story's ending is not its own.
        """
        super().__init__(services)
        self._new_best = new_best
        self._roster = Roster.playing(world)
        self.won = world.outcome is Outcome.VICTORY
        victory = "STAGE CLEAR!" if cleared and not whole_game else "VICTORY!"
        self.headline = "LEVEL CLEAR!" if backdrop else victory if self.won else "GAME OVER"
        self._backdrop = backdrop
        ending = "panel_rescue" if self.won else "panel_defeat"
        self._picture = f"clear_{world.stage.number}" if cleared else ending
        self._lines = lines or itemise(world)
        self.verdict = verdict_on(world, whole_game=whole_game)
        self._rank = world.tuning.scoring.ranks[self.verdict.rank]
        self._subtotal = world.score.of_stage if world.score.carried and not whole_game else None
        self._done = done
        self._stamped_at = _FIRST_LINE_TICK + _TICKS_A_LINE * (len(self._lines) + 1)

    def handle(self, event: Input) -> None:
        if isinstance(event, Click) or asks(event, Action.CONFIRM) or asks(event, Action.BACK):
            if self.age < self._stamped_at:
                self.age = self._stamped_at - 1
            else:
                self.audio.play("menu_confirm")
                self._done()

    def update(self) -> None:
        line, tick = divmod(self.age - _FIRST_LINE_TICK, _TICKS_A_LINE)
        if 0 <= line < len(self._lines) and tick == 0:
            self.audio.play("tally")
        if self.age == self._stamped_at:
            self.audio.play("stamp")

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        if self._backdrop:
            self._backdrop.draw(canvas, age)
        else:
            canvas.draw(self._roster.picture(self.sheet_cache, self._picture))
        panel = _PANEL
        pitch = min(_LINE_PITCH, _LINES_HEIGHT // len(self._lines))
        panel = panel.inflate(0, pitch * len(self._lines) - _LINES_HEIGHT)
        panel = panel.move(round(640 * (1 - ease_out(age / 20))), 0)
        plates.draw_plate(canvas, panel, plates.GLASS)
        write(canvas, self.headline, styles.HEADLINE, (panel.centerx, panel.top + 4), "center")
        inside = panel.inflate(-96, 0)
        y, total = panel.top + 80, 0
        for index, line in enumerate(self._lines):
            counted = clamped((age - _FIRST_LINE_TICK) / _TICKS_A_LINE - index)
            points = round(line.points * counted)
            if counted:
                write(canvas, line.label, styles.BODY, (inside.left, y))
                write(canvas, line.detail, styles.NOTE, (inside.right - 140, y + 1), "midright")
                figure = styles.FIGURE if line.points else _NOTHING
                write(canvas, f"{points:,}", figure, (inside.right, y), "midright")
            y, total = y + pitch, total + points
        canvas.line(PLUM, [(inside.left, y - 8), (inside.right, y - 8)], 3)
        write(canvas, "TOTAL", styles.LABEL, (inside.left, y + 30))
        write(canvas, f"{total:,}", _TOTAL, (inside.right, y + 30), "midright")
        if age >= self._stamped_at:
            self._draw_rank(canvas, inside, y + 142, (age - self._stamped_at) / _STAMP_TICKS)

    def _draw_rank(self, canvas: Canvas, inside: Rect, y: int, landed: float) -> None:
        medal = self.sheet_cache.sheet("badges")[f"rank_{self.verdict.rank}"].still.image
        falling = Transform(20 * (1 - landed), 2.4 - 1.4 * landed) if landed < 1 else None
        canvas.draw(medal, (inside.left + 62, y), "center", falling)
        left = inside.left + 148
        scope = self.verdict.scope if self._subtotal is None else f"THIS STAGE: {self._subtotal:,}"
        write(canvas, scope, styles.SMALL_LABEL, (left, y - 58))
        write(canvas, self._rank.title.upper(), styles.HEADING, (left, y - 25))
        comment = Rect(left + 2, y - 2, inside.right - left, 0)
        below = write_paragraph(canvas, self._rank.comment, styles.NOTE, comment)
        if self.verdict.next_at:
            write(canvas, f"Next rank at {self.verdict.next_at:,}", _NEXT, (left + 2, below + 14))
        if self._new_best:
            tag = Rect(inside.left - 20, y + 52, 160, 38)
            plates.draw_plate(canvas, tag, plates.HOT)
            write(canvas, "NEW BEST!", _NEW_BEST, tag.center, "center")
