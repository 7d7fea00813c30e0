"""The results screen after a victory or a defeat."""

from collections.abc import Callable
from typing import NamedTuple

from scottfu.data.progress import Progress
from scottfu.data.routes import levels_on, route_taken
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.data.worth import worth_of
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import LILAC, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.language import N_, _, from_data, later, ngettext, number
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.play.results_picture import ResultsPicture
from scottfu.screens.play.tally import LARGER_LINE, LARGER_PANEL, TOTAL, Award, TallyScreen
from scottfu.screens.stack import Services
from scottfu.sim.snapshot import Outcome
from scottfu.sim.world import World
from scottfu.ui import plates, styles
from scottfu.ui.easing import clamped, ease_out
from scottfu.ui.text import clock_time, fit_line, width_of, write
from scottfu.ui.text_size import text_is_larger
from scottfu.view.assets import SceneryFor
from scottfu.view.fighters.costumes import costumes_in
from scottfu.view.viewport import GROUND, pixels

_PANEL = Rect(668, 84, 572, 570)
_LINES_HEIGHT = 244
"""The panel grows past this for a long tally, until it fills the screen."""
_MOST_LINES_HEIGHT = 290
_LEAST_LINE_PITCH = 29
_LINE_PITCH = 40
_DETAIL_COLUMN, _GAP = 140, 12
_LARGER_LINES_HEIGHT = 324
_LARGER_DETAIL = Style(17, LILAC, "reading", ink=0)
_NOTHING = Style(26, LILAC, ink=2)
_NAME_PLATE = Rect(48, 96, 570, 76)
_CHEERING_PITCH = 150


class LevelBackdrop:
    """The background for a custom level's victory: the heroes cheer in its scenery."""

    def __init__(self, world: World, sheet_cache: SheetCache, sceneries: SceneryFor) -> None:
        section = world.section
        self._sheet_cache = sheet_cache
        self._scenery = sceneries(section.scenery, round(pixels(section.right - section.left)))
        self._camera_x = pixels(world.camera.left - section.left)
        self._name = world.stage.words(world.stage.level.name).upper()
        self._cheering = costumes_in(world)

    def draw(self, canvas: Canvas, age: float) -> None:
        plate = _NAME_PLATE
        self._scenery.draw_back(canvas, self._camera_x, age)
        left = plate.centerx - _CHEERING_PITCH * (len(self._cheering) - 1) / 2
        for place, costume in enumerate(self._cheering):
            cheer = costume.clip(self._sheet_cache, "cheer").looped(age)
            draw_standing(
                canvas, self._sheet_cache, cheer, (left + place * _CHEERING_PITCH, GROUND)
            )
        plates.draw_plate(canvas, plate, plates.HOT)
        write(canvas, self._name, styles.HEADING, plate.center, "center", width=plate.width - 60)


class ScoreLine(NamedTuple):
    """One row of the score's breakdown."""

    label: str
    detail: str
    points: int


# Translators: A line of the results: a label, or a short detail beside it. Finds are things picked
# up, and the secret is a hidden floppy disk.
def earnings(world: World) -> list[ScoreLine]:
    """What was earned in play. A line is left out if the rules cannot pay it."""
    score, tuning = world.score, world.tuning
    lines = [
        ScoreLine(N_("Knock-outs"), str(score.knockouts), score.knockout_points),
        ScoreLine(
            N_("Multiplier"),
            N_("{knockouts} in a row", knockouts=score.best_streak),
            score.streak_points,
        ),
    ]
    if tuning.combos.points:
        hits = score.best_combo
        best = later(lambda: ngettext("best: {count} hit", "best: {count} hits", hits))
        lines.append(ScoreLine(N_("Combos"), best if hits else "", score.combo_points))
    if tuning.count.clean_points:
        lines.append(
            ScoreLine(N_("Clean Builds"), str(score.clean_builds), score.clean_build_points)
        )
    if tuning.review:
        lines.append(ScoreLine(N_("Code reviews"), "", score.review_points))
    finds = N_("with the secret") if score.secrets else str(score.finds)
    lines.append(ScoreLine(N_("Finds"), finds, score.find_points))
    if score.spent:
        lines.append(ScoreLine(N_("Shopping"), "", -score.spent))
    return lines


# Translators: A line of the results: a label, or a short detail beside it. ♥ is health.
def itemise(world: World) -> list[ScoreLine]:
    score = world.score
    lines = earnings(world)
    if score.carried:
        lines.insert(0, ScoreLine(N_("Earlier stages"), "", score.carried))
    if world.outcome is Outcome.VICTORY:
        health, hurt = max(hero.health for hero in world.heroes), score.damage_taken
        lines += [
            ScoreLine(N_("Time"), clock_time(world.tick // TICKS_PER_SECOND), score.time_points),
            ScoreLine(N_("Health left"), str(health), score.health_points),
            ScoreLine(
                N_("No damage"),
                N_("lost {health} ♥", health=hurt) if hurt else N_("flawless!"),
                score.no_damage_points,
            ),
        ]
    return lines


class Ranking(NamedTuple):
    """The rank that a score earned, and the score that the next rank needs."""

    scope: str
    """What was ranked."""
    rank: int
    next_at: int | None
    """The score for the rank above."""


def ranking_of(world: World, *, whole_game: bool) -> Ranking:
    score = world.score.total if whole_game else world.score.of_stage
    asked = world.tuning.scoring.rank_scores_at(_worth(world, whole_game=whole_game))
    rank = sum(score >= least for least in asked[1:])
    scope = N_("GAME RANK") if whole_game else N_("STAGE RANK")
    several = world.stage.number and len(world.tuning.levels) > 1
    return Ranking(scope if several else N_("RANK"), rank, min(asked[rank + 1 :], default=None))


def _worth(world: World, *, whole_game: bool) -> int:
    """Stages pay differently, so each has its own scale, and a game its route's sum.

    Story's route is always the usual one, and a pack's the one that was taken.
    """
    stage, tuning = world.stage, world.tuning
    if stage.is_own:
        route = route_taken(tuning) if whole_game else (stage.number or 1,)
        return sum(tuning.scoring.stage_worth.get(each, 100) for each in levels_on(tuning, route))
    stages = [stage]
    if stage.pack and whole_game:
        stages = [stage.numbered(each) for each in route_taken(tuning, world.progress.flags)]
    return sum(worth_of(each.level, each.rules) for each in stages)


class Results(TallyScreen):
    """Counts up the score line by line, and then stamps the rank."""

    ticks_a_line = pause_ticks = 14

    def __init__(
        self,
        services: Services,
        world: World,
        done: Callable[[], None],
        *,
        whole_game: bool,
        cleared: bool = False,
        new_best: bool = False,
        lines: list[ScoreLine] | None = None,
        backdrop: LevelBackdrop | None = None,
        start: Progress | None = None,
    ) -> None:
        """`whole_game` ranks the total and not the stage.

        `cleared` shows the beaten boss, for one of the mode's own stages. A custom level that
        has been won has a `backdrop`, since the story's ending is not its own.
        """
        self._lines = lines or itemise(world)
        super().__init__(services, len(self._lines), done)
        self._new_best = new_best
        self.won = world.outcome is Outcome.VICTORY
        victory = N_("STAGE CLEAR!") if cleared and not whole_game else N_("VICTORY!")
        self.headline = N_("GAME OVER")
        if self.won:
            self.headline = N_("LEVEL CLEAR!") if backdrop and not cleared else victory
        ending = "panel_rescue" if self.won else "panel_defeat"
        name = f"clear_{world.stage.number}" if cleared else ending
        picture = backdrop.draw if backdrop else name
        self.picture = ResultsPicture(services, world, picture, start, won=self.won)
        self.ranking = ranking_of(world, whole_game=whole_game)
        self._rank = world.tuning.scoring.ranks[self.ranking.rank]
        self._subtotal = world.score.of_stage if world.score.carried and not whole_game else None

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend
        self.picture.draw(canvas, age)
        count, larger = len(self._lines), text_is_larger()
        if larger:
            pitch, panel = min(_LINE_PITCH, _LARGER_LINES_HEIGHT // count), LARGER_PANEL
            panel = panel.inflate(0, pitch * count - _LARGER_LINES_HEIGHT)
        else:
            pitch = min(_LINE_PITCH, max(_LEAST_LINE_PITCH, _LINES_HEIGHT // count))
            pitch = min(pitch, _MOST_LINES_HEIGHT // count)
            panel = _PANEL.inflate(0, pitch * count - _LINES_HEIGHT)
        panel = panel.move(round(640 * (1 - ease_out(age / 20))), 0)
        plates.draw_plate(canvas, panel, plates.GLASS)
        inside = panel.inflate(-60 if larger else -96, 0)
        place = panel.centerx, panel.top + 4
        write(canvas, self.headline, styles.HEADLINE, place, "center", width=inside.width)
        y, total = panel.top + (60 if larger else 80), 0
        for index, line in enumerate(self._lines):
            counted = clamped(self.lines_counted(age) - index)
            points = round(line.points * counted)
            if counted:
                _draw_line(canvas, line, points, Rect(inside.left, y, inside.width, 0))
            y, total = y + pitch, total + points
        canvas.line(PLUM, [(inside.left, y - 8), (inside.right, y - 8)], 3)
        y += 22 if larger else 30
        write(
            canvas, _("TEAM") if self.picture.shares else _("TOTAL"), styles.LABEL, (inside.left, y)
        )
        write(canvas, number(total), TOTAL, (inside.right, y), "midright")
        if age >= self.stamped_at:
            top = y + (24 if larger else 42)
            self.draw_award(canvas, self._award(), inside._replace(top=top), age)

    def _award(self) -> Award:
        scope, rank, next_at = self.ranking
        if self._subtotal is not None:
            scope = _("THIS STAGE: {score}", score=self._subtotal)
        goal = _("Next rank at {score}", score=next_at) if next_at else ""
        title, comment = from_data(self._rank.title), from_data(self._rank.comment)
        return Award(rank, title, comment, goal, scope, self._new_best)


def _draw_line(canvas: Canvas, line: ScoreLine, points: int, row: Rect) -> None:
    """The details keep to a column, unless a long label pushes one toward its figure."""
    label, note = (LARGER_LINE, _LARGER_DETAIL) if text_is_larger() else (styles.BODY, styles.NOTE)
    figure = styles.FIGURE if line.points else _NOTHING
    room = row.width - width_of(number(line.points), figure) - _GAP
    label_width = width_of(line.label, label) + _GAP
    detail = fit_line(line.detail, note, max(room - label_width, room // 2))
    detail_width = width_of(*detail)
    write(
        canvas, line.label, label, row.topleft, width=room - detail_width - _GAP * bool(line.detail)
    )
    right = min(room, max(row.width - _DETAIL_COLUMN, label_width + detail_width))
    write(canvas, *detail, (row.left + right, row.top + 1), "midright")
    write(canvas, number(points), figure, (row.right, row.top), "midright")
