"""The top tens and lifetime statistics."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

import pygame

from scottfu.content.levels import own_stage
from scottfu.content.rules import TICKS_PER_SECOND, load_rules, rules_names
from scottfu.content.survival import SURVIVAL
from scottfu.desktop.actions import Action, Input, asks
from scottfu.desktop.window import WIDTH
from scottfu.scenes.book import Book, Page
from scottfu.scenes.records import table_for
from scottfu.scenes.score_table import draw_table
from scottfu.scenes.sitting import CAMPAIGN
from scottfu.scenes.stack import Scene, Services
from scottfu.scenes.survival_records import survival_table
from scottfu.storage.scores import Statistics, Table
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.menu import Button
from scottfu.ui.prompts import Hint
from scottfu.ui.text import clock_time, write


class HighScores(Book):
    def __init__(self, services: Services) -> None:
        data = services.data
        data.scores.reload()
        stages = [own_stage(mode) for mode in rules_names()]
        tables = [
            table_for(data, each.at(name)) for each in stages for name in each.rules.difficulties
        ]
        tables += [survival_table(data), survival_table(data, date.today())]
        others = (each for each in reversed(data.scores.value.tables) if each not in tables)
        custom = [each for each in others if each.board.mode != SURVIVAL]
        badges = services.library.sheet("badges")
        pages = [
            Page(_tab_of(each), partial(draw_table, each, badges, None)) for each in tables + custom
        ]
        statistics = Page("Statistics", partial(_draw_statistics, data.scores.value.statistics))
        pages.insert(len(tables), statistics)
        bests = partial(_draw_stage_bests, [each for each in tables if each.board.mode == CAMPAIGN])
        pages.insert(len(tables), Page("Stages", bests))
        super().__init__(services, "HIGH SCORES", pages)
        self.index = next((n for n, each in enumerate(tables) if each.entries), 0)


class TopTenAfterGame(Scene):
    hints = (Hint(Action.CONFIRM, "Choose"),)

    def __init__(
        self,
        services: Services,
        table: Callable[[], Table],
        entry_id: str,
        buttons: Sequence[Button],
        back: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self.menu = self.make_menu(buttons, pygame.Rect(186, 612, 260, 52), across=True)
        self._read_table = table
        self._entry_id = entry_id
        self._back = back

    def resume(self) -> None:
        self.table = self._read_table()
        self.audio.music("title")

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.audio.play("menu_back")
            self._back()
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        canvas.blit(self.library.picture("backdrop"), (0, 0))
        panel = pygame.Rect(70, 78, 1140, 514)
        plates.draw_plate(canvas, panel, plates.GLASS)
        write(canvas, "TOP TEN", styles.HEADLINE, (WIDTH / 2, 52), "center")
        badges, place = self.library.sheet("badges"), self.table.place_of(self._entry_id)
        draw_table(self.table, badges, place, canvas, panel.inflate(-100, -48), self.age + blend)
        self.menu.draw(canvas)


def _tab_of(table: Table) -> str:
    """Survival's two tables share one."""
    return SURVIVAL.title() if table.board.mode == SURVIVAL else table.title


def _draw_stage_bests(
    tables: Sequence[Table], canvas: pygame.Surface, area: pygame.Rect, age: float
) -> None:
    columns = [area.right - 50 - 190 * n for n in reversed(range(len(tables)))]
    for x, table in zip(columns, tables, strict=True):
        write(
            canvas,
            table.board.difficulty.upper(),
            styles.SMALL_LABEL,
            (x, area.top + 24),
            "midright",
        )
    for index, level in enumerate(load_rules(CAMPAIGN).tuning.levels):
        row = pygame.Rect(area.left, area.top + 56 + index * 78, area.width, 66)
        plates.draw_plate(canvas, row, plates.DARK)
        name = f"{index + 1}. {own_stage(CAMPAIGN, index + 1).level.name}"
        write(canvas, name, styles.BODY, (row.left + 36, row.centery))
        for x, table in zip(columns, tables, strict=True):
            best = table.stage_bests.get(level)
            write(canvas, f"{best:,}" if best else "–", styles.FIGURE, (x, row.centery), "midright")


def _draw_statistics(
    totals: Statistics, canvas: pygame.Surface, area: pygame.Rect, age: float
) -> None:
    figures = (
        ("Games played", f"{totals.games:,}"),
        ("Victories", f"{totals.victories:,}"),
        ("Time on the street", clock_time(totals.ticks // TICKS_PER_SECOND)),
        ("Knock-outs", f"{totals.knockouts:,}"),
        ("Longest run of hits", f"{totals.best_streak:,}"),
        ("Damage taken", f"{totals.damage_taken:,}"),
        ("Things found", f"{totals.finds:,}"),
    )
    for index, (label, figure) in enumerate(figures):
        row = pygame.Rect(area.centerx - 340, area.top + 14 + index * 63, 680, 54)
        row.move_ip(round(30 * (1 - ease_out((age - index) / 12))), 0)
        plates.draw_plate(canvas, row, plates.DARK)
        write(canvas, label, styles.BODY, (row.left + 36, row.centery))
        write(canvas, figure, styles.FIGURE, (row.right - 36, row.centery), "midright")
