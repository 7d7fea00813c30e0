"""The high score screens."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from msgspec.structs import replace

from scottfu.data.boss_rush import rush_rules
from scottfu.data.derived_modes import DERIVED_MODES, SURVIVAL
from scottfu.data.levels import own_stage
from scottfu.data.rules import rules_names
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import HEIGHT, WIDTH, Rect
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, _, shown
from scottfu.screens.book import Book, Page
from scottfu.screens.menus.difficulty import locked_difficulties
from scottfu.screens.scores.score_pages import draw_stage_bests, draw_statistics
from scottfu.screens.scores.score_table import draw_table, pages_of_places
from scottfu.screens.scores.wording import MODE_NAMES, title_of
from scottfu.screens.stack import Scene, Services
from scottfu.session.boards import rush_table, survival_table, table_for
from scottfu.session.modes import STORY
from scottfu.storage.player_data import PlayerData
from scottfu.storage.scores import Board, Table
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import write
from scottfu.ui.text_size import text_is_larger

# Translators: a tab of scores from earlier versions of the game.
_RETIRED_TAB = N_("Old rules")
_BUTTONS_ROOM = Rect(70, 0, 1140, HEIGHT)
_DIFFICULTIES_WITH_LARGER_TEXT = 2


class HighScores(Book):
    """Pages of top tens, each stage's best, lifetime statistics, and scores under old rules."""

    def __init__(self, services: Services) -> None:
        data = services.data
        data.scores.reload()
        data.pack_scores.reload()
        stages = [own_stage(mode) for mode in sorted(rules_names(), key=lambda m: m != STORY)]
        tables = [
            table_for(data, each.at(name)) for each in stages for name in each.rules.difficulties
        ]
        tables += [survival_table(data), survival_table(data, date.today())]
        tables += [rush_table(data, name) for name in rush_rules().difficulties]
        tables = [each for each in tables if _is_on_show(each, data)]
        others = [each for each in reversed(data.scores.value.tables) if each not in tables]
        custom = [t for t in others if t.board.mode not in DERIVED_MODES and not t.board.retired]
        custom[:0] = reversed(data.pack_scores.tables())
        sheet_cache, campaign = services.sheet_cache, _of_campaign(tables)
        statistics = partial(draw_statistics, sheet_cache, data.scores.value.statistics)
        pages = [
            *(page for each in tables for page in _pages_of(each, sheet_cache)),
            *_stage_pages(N_("Stages"), campaign, sheet_cache),
            Page(N_("Statistics"), statistics),
        ]
        retired = _retired_pages(others, [each.board for each in tables], sheet_cache)
        first_retired = len(pages) if retired else 0
        pages += [*retired, *(page for each in custom for page in _pages_of(each, sheet_cache))]
        super().__init__(services, N_("HIGH SCORES"), pages)
        played = [
            t for t in data.scores.value.tables if t.entries and (t in tables or t.board.retired)
        ]
        if played and played[-1] in tables:
            earlier = tables[: tables.index(played[-1])]
            self.index = sum(len(pages_of_places(each)) for each in earlier)
        elif played:
            self.index = first_retired


class TopTenAfterGame(Scene):
    """The one top ten that is shown when a game ends."""

    hints: Sequence[Hint] = (Hint(Action.CONFIRM, N_("Choose")),)

    def __init__(
        self,
        services: Services,
        table: Callable[[], Table],
        entry_id: str,
        buttons: Sequence[MenuButton],
        back: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self.menu = self.make_menu(
            buttons, Rect(186, 614, 260, 52), across=True, room=_BUTTONS_ROOM
        )
        self._read_table = table
        self._entry_id = entry_id
        self._back = back

    def resume(self) -> None:
        self.table = self._read_table()
        self._pages, place = pages_of_places(self.table), self.table.place_of(self._entry_id)
        self._page = next((n for n, each in enumerate(self._pages) if place in each), 0)
        if self._pages[1:]:
            self.hints = (Hint(Action.MENU_DOWN, N_("More")), *TopTenAfterGame.hints)
        self.audio.music("title")

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.audio.play("menu_back")
            self._back()
        elif self._pages[1:] and (asks(event, Action.MENU_DOWN) or asks(event, Action.MENU_UP)):
            self.audio.play("page")
            self._page = (self._page + 1) % len(self._pages)
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        panel = Rect(70, 88, 1140, 514)
        plates.draw_plate(canvas, panel, plates.GLASS)
        title = _("TOP TEN · {table}", table=shown(title_of(self.table)).upper())
        write(canvas, title, styles.HEADLINE, (WIDTH / 2, 46), "center", width=panel.width)
        place, inside = self.table.place_of(self._entry_id), panel.inflate(-100, -48)
        places = self._pages[self._page]
        draw_table(self.table, self.sheet_cache, place, places, canvas, inside, self.age + blend)
        self.menu.draw(canvas)


def _is_on_show(table: Table, data: PlayerData) -> bool:
    """A locked difficulty's is not, unless it has been played all the same."""
    played = table in data.scores.value.tables
    return played or table.board.difficulty not in locked_difficulties(data)


def _pages_of(table: Table, sheet_cache: SheetCache) -> list[Page]:
    """Survival's tables share a tab, as do boss rush's, and all played by earlier rules."""
    mode = table.board.mode
    tab = MODE_NAMES[mode] if mode in DERIVED_MODES else title_of(table)
    draw = partial(draw_table, table, sheet_cache, None)
    return [
        Page(_RETIRED_TAB if table.board.retired else tab, partial(draw, places))
        for places in pages_of_places(table)
    ]


def _stage_pages(tab: str, tables: Sequence[Table], sheet_cache: SheetCache) -> list[Page]:
    most = _DIFFICULTIES_WITH_LARGER_TEXT if text_is_larger() else len(tables)
    parts = (tables[first : first + most] for first in range(0, len(tables), most))
    return [Page(tab, partial(draw_stage_bests, sheet_cache, each)) for each in parts]


def _retired_pages(
    tables: Sequence[Table], usual: Sequence[Board], sheet_cache: SheetCache
) -> list[Page]:
    """In the order of the `usual` boards, and then the custom levels'."""

    def order(table: Table) -> int:
        board = replace(table.board, retired="")
        return usual.index(board) if board in usual else len(usual)

    retired = sorted((each for each in tables if each.board.retired), key=order)
    # As with today's rules, a daily run is on show only on its day.
    on_show = [each for each in retired if each.board.mode != SURVIVAL or order(each) < len(usual)]
    pages = [page for each in on_show if each.entries for page in _pages_of(each, sheet_cache)]
    if bests := [each for each in _of_campaign(retired) if each.stage_bests]:
        pages += _stage_pages(_RETIRED_TAB, bests, sheet_cache)
    return pages


def _of_campaign(tables: Sequence[Table]) -> list[Table]:
    return [each for each in tables if each.board.mode == STORY and not each.board.level]
