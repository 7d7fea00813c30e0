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
from scottfu.scenes.sitting import CAMPAIGN
from scottfu.scenes.stack import Scene, Services
from scottfu.scenes.survival_records import survival_table
from scottfu.storage.scores import TABLE_SIZE, Statistics, Table
from scottfu.ui import plates, styles
from scottfu.ui.colors import INK, PINK, PLUM
from scottfu.ui.easing import ease_out
from scottfu.ui.menu import Button
from scottfu.ui.prompts import Hint
from scottfu.ui.sheets import Sheet
from scottfu.ui.text import Style, clock_time, shortened, write

_ROW = 39
_MEDALS = 3
_COLUMNS = {"NAME": 80, "SCORE": 600, "HERO": 670, "DATE": 900}
_WAVES_COLUMN = 450
_ON_MEDAL = Style(19, INK, ink=0)
_FIGURE_ON_GOLD = Style(26, INK, ink=0)
_NOTE_ON_GOLD = Style(20, INK, "reading", ink=0)
_HEART = Style(22, PINK, ink=2)
_EMPTY = Style(25, PLUM, "reading", ink=0)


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
            Page(_tab_of(each), partial(_draw_table, each, badges, None))
            for each in tables + custom
        ]
        statistics = Page("Statistics", partial(_draw_statistics, data.scores.value.statistics))
        pages.insert(len(tables), statistics)
        bests = partial(_draw_stage_bests, [each for each in tables if each.board.mode == CAMPAIGN])
        pages.insert(len(tables), Page("Stages", bests))
        super().__init__(services, "HIGH SCORES", pages)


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
        _draw_table(self.table, badges, place, canvas, panel.inflate(-100, -48), self.age + blend)
        self.menu.draw(canvas)


def _tab_of(table: Table) -> str:
    """Survival's two tables share one."""
    return SURVIVAL.title() if table.board.mode == SURVIVAL else table.title


def _draw_table(
    table: Table,
    badges: Sheet,
    highlighted: int | None,
    canvas: pygame.Surface,
    area: pygame.Rect,
    age: float,
) -> None:
    for heading, x in _COLUMNS.items():
        place = (area.left + x, area.top + 14)
        write(
            canvas,
            heading,
            styles.SMALL_LABEL,
            place,
            "midright" if heading == "SCORE" else "midleft",
        )
    if counts_waves := table.board.mode == SURVIVAL:
        place = (area.left + _WAVES_COLUMN, area.top + 14)
        write(canvas, "WAVES", styles.SMALL_LABEL, place, "midright")
    for index in range(TABLE_SIZE):
        slide = round(30 * (1 - ease_out((age - index) / 12)))
        row = pygame.Rect(area.left + slide, area.top + 34 + index * _ROW, area.width, _ROW)
        _draw_row(canvas, table, index, row, badges, new=index == highlighted)
    if table.fastest_ticks is not None:
        fastest = clock_time(table.fastest_ticks // TICKS_PER_SECOND)
        footer = (
            f"♥ a win   ·   Fastest: {fastest}   ·   Most health at a finish: {table.most_health}"
        )
    elif table.entries and counts_waves:
        footer = f"{table.title}   ·   Most waves: {max(each.waves for each in table.entries)}"
    elif table.entries:
        footer = "No wins yet."
    else:
        title = shortened(table.title, styles.NOTE, 400)
        footer = f"No scores yet. The first place in {title} is yours."
    if any(entry.helped for entry in table.entries):
        footer += "   ·   * with assists"
    write(canvas, footer, styles.NOTE, (area.centerx, area.bottom - 14), "center")


def _draw_row(
    canvas: pygame.Surface, table: Table, index: int, row: pygame.Rect, badges: Sheet, *, new: bool
) -> None:
    if new:
        plates.draw_plate(canvas, row.inflate(16, 6), plates.SELECTED)
    body, figure, note = (
        (styles.BODY_ON_GOLD, _FIGURE_ON_GOLD, _NOTE_ON_GOLD)
        if new
        else (styles.BODY, styles.FIGURE, styles.NOTE)
    )
    y, number = row.centery, (row.left + 32, row.centery)
    if index < _MEDALS:
        badges[f"medal_{index}"].still.draw(canvas, *number)
    on_light = new or index < _MEDALS
    write(canvas, str(index + 1), _ON_MEDAL if on_light else styles.SMALL_LABEL, number, "center")
    x = {heading: row.left + offset for heading, offset in _COLUMNS.items()}
    if index >= len(table.entries):
        write(canvas, "· " * 12, _EMPTY, (x["NAME"], y))
        return
    entry = table.entries[index]
    if counts_waves := table.board.mode == SURVIVAL:
        write(canvas, str(entry.waves), body, (row.left + _WAVES_COLUMN, y), "midright")
    write(canvas, shortened(entry.name, body, 310 if counts_waves else 370), body, (x["NAME"], y))
    write(canvas, f"{entry.score:,}", figure, (x["SCORE"], y), "midright")
    if entry.won:
        write(canvas, "♥", _HEART, (x["SCORE"] + 12, y))
    if entry.helped:
        write(canvas, "*", body, (x["SCORE"] + 38, y))
    write(canvas, shortened(entry.hero, note, 210), note, (x["HERO"], y))
    write(canvas, shortened(entry.date, note, 130), note, (x["DATE"], y))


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
