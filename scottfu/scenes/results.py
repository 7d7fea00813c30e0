"""Victory or defeat: the score, item by item, and the rank that it earns."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from scottfu.content.rules import TICKS_PER_SECOND
from scottfu.desktop.actions import Action, Click, Input, asks
from scottfu.scenes.company import Company
from scottfu.scenes.stack import Scene, Services
from scottfu.sim import bookmarks
from scottfu.sim.score import Score
from scottfu.sim.state import Outcome
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.colors import CREAM, ORANGE, PLUM
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.prompts import Hint
from scottfu.ui.text import Style, clock_time, write, write_paragraph

_PANEL = (668, 84, 572, 570)
_LINES_HEIGHT = 244
_LINE_PITCH = 40
_FIRST_LINE_TICK = 26
_TICKS_A_LINE = 14
_STAMP_TICKS = 9
_TOTAL = Style(44, CREAM, ink=4, fade_to=ORANGE)


class Line(NamedTuple):
    label: str
    detail: str
    points: int


def earnings(score: Score) -> list[Line]:
    lines = [
        Line("Knock-outs", str(score.knockouts), score.knockout_points),
        Line("Multiplier", f"best run {score.best_streak}", score.streak_points),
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
        health = max(hero.health for hero in world.heroes)
        lines += [
            Line("Time", clock_time(world.tick // TICKS_PER_SECOND), score.time_points),
            Line("Health left", str(health), score.health_points),
            Line("No damage", f"took {score.damage_taken}", score.no_damage_points),
        ]
    return lines


class Results(Scene):
    hints = (Hint(Action.CONFIRM, "Continue"),)

    def __init__(
        self,
        services: Services,
        world: World,
        done: Callable[[], None],
        *,
        cleared: bool = False,
        new_best: bool = False,
        lines: list[Line] | None = None,
    ) -> None:
        """`cleared` is for a stage that is not the end of the story.

        `lines` itemise a whole run, which is then ranked as one.
        """
        super().__init__(services)
        self._new_best = new_best
        self._company = Company.of(world.stage.rules, bookmarks.last_checkpoint(world))
        self.won = world.outcome is Outcome.VICTORY
        self._headline = "STAGE CLEAR!" if cleared else "VICTORY!" if self.won else "GAME OVER"
        ending = "panel_rescue" if self.won else "panel_defeat"
        self._picture = f"clear_{world.stage.number}" if cleared else ending
        self._lines = lines or itemise(world)
        scoring = world.tuning.scoring
        self._rank_number = scoring.rank_of(world.score.total if lines else world.score.of_stage)
        self._rank = scoring.ranks[self._rank_number]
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

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        age = self.age + blend
        canvas.blit(self._company.picture(self.library, self._picture), (0, 0))
        panel = pygame.Rect(_PANEL)
        pitch = min(_LINE_PITCH, _LINES_HEIGHT // len(self._lines))
        panel.inflate_ip(0, pitch * len(self._lines) - _LINES_HEIGHT)
        panel.move_ip(round(640 * (1 - ease_out(age / 20))), 0)
        plates.draw_plate(canvas, panel, plates.GLASS)
        write(canvas, self._headline, styles.HEADLINE, (panel.centerx, panel.top + 4), "center")
        inside = panel.inflate(-96, 0)
        y, total = panel.top + 80, 0
        for index, line in enumerate(self._lines):
            counted = clamped((age - _FIRST_LINE_TICK) / _TICKS_A_LINE - index)
            points = round(line.points * counted)
            if counted:
                write(canvas, line.label, styles.BODY, (inside.left, y))
                write(canvas, line.detail, styles.NOTE, (inside.right - 140, y + 1), "midright")
                write(canvas, f"{points:,}", styles.FIGURE, (inside.right, y), "midright")
            y, total = y + pitch, total + points
        pygame.draw.line(canvas, PLUM, (inside.left, y - 8), (inside.right, y - 8), 3)
        write(canvas, "TOTAL", styles.LABEL, (inside.left, y + 30))
        write(canvas, f"{total:,}", _TOTAL, (inside.right, y + 30), "midright")
        if age >= self._stamped_at:
            self._draw_rank(canvas, inside, y + 150, (age - self._stamped_at) / _STAMP_TICKS)

    def _draw_rank(
        self, canvas: pygame.Surface, inside: pygame.Rect, y: int, landed: float
    ) -> None:
        medal = self.library.sheet("badges")[f"rank_{self._rank_number}"].still.image
        if landed < 1:
            medal = pygame.transform.rotozoom(medal, 20 * (1 - landed), 2.4 - 1.4 * landed)
        canvas.blit(medal, medal.get_rect(center=(inside.left + 62, y)))
        left = inside.left + 148
        write(
            canvas,
            "RANK   ★ NEW BEST" if self._new_best else "RANK",
            styles.SMALL_LABEL,
            (left, y - 52),
        )
        write(canvas, self._rank.title.upper(), styles.HEADING, (left, y - 18))
        comment = pygame.Rect(left + 2, y + 8, inside.right - left, 0)
        write_paragraph(canvas, self._rank.comment, styles.NOTE, comment)
