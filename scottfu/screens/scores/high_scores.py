"""The high score screens."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from scottfu.data.levels import own_stage
from scottfu.data.rules import rules_names
from scottfu.data.survival import SURVIVAL
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.screens.book import Book, Page
from scottfu.screens.scores.score_pages import draw_stage_bests, draw_statistics
from scottfu.screens.scores.score_table import draw_table
from scottfu.screens.stack import Scene, Services
from scottfu.session.boards import survival_table, table_for
from scottfu.session.modes import STORY
from scottfu.storage.scores import Table
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import shortened, write


class HighScores(Book):
    """Pages of top tens, each stage's best, and lifetime statistics."""

    def __init__(self, services: Services) -> None:
        data = services.data
        data.scores.reload()
        stages = [own_stage(mode) for mode in sorted(rules_names(), key=lambda m: m != STORY)]
        tables = [
            table_for(data, each.at(name)) for each in stages for name in each.rules.difficulties
        ]
        tables += [survival_table(data), survival_table(data, date.today())]
        others = (each for each in reversed(data.scores.value.tables) if each not in tables)
        custom = [each for each in others if each.board.mode != SURVIVAL]
        sheet_cache = services.sheet_cache
        pages = [
            Page(_tab_of(each), partial(draw_table, each, sheet_cache, None))
            for each in tables + custom
        ]
        statistics = partial(draw_statistics, sheet_cache, data.scores.value.statistics)
        pages.insert(len(tables), Page("Statistics", statistics))
        campaign = [each for each in tables if each.board.mode == STORY]
        bests = partial(draw_stage_bests, sheet_cache, campaign)
        pages.insert(len(tables), Page("Stages", bests))
        super().__init__(services, "HIGH SCORES", pages)
        played = [each for each in data.scores.value.tables if each.entries and each in tables]
        self.index = tables.index(played[-1]) if played else 0


class TopTenAfterGame(Scene):
    """The one top ten that is shown when a game ends."""

    hints = (Hint(Action.CONFIRM, "Choose"),)

    def __init__(
        self,
        services: Services,
        table: Callable[[], Table],
        entry_id: str,
        buttons: Sequence[MenuButton],
        back: Callable[[], None],
    ) -> None:
        super().__init__(services)
        self.menu = self.make_menu(buttons, Rect(186, 620, 260, 52), across=True)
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

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.draw(self.sheet_cache.picture("backdrop"))
        panel = Rect(70, 88, 1140, 514)
        plates.draw_plate(canvas, panel, plates.GLASS)
        title = shortened(f"TOP TEN · {self.table.title.upper()}", styles.HEADLINE, panel.width)
        write(canvas, title, styles.HEADLINE, (WIDTH / 2, 46), "center")
        place, inside = self.table.place_of(self._entry_id), panel.inflate(-100, -48)
        draw_table(self.table, self.sheet_cache, place, canvas, inside, self.age + blend)
        self.menu.draw(canvas)


def _tab_of(table: Table) -> str:
    """The label of a table's tab. Survival's two tables share a tab."""
    return SURVIVAL.title() if table.board.mode == SURVIVAL else table.title
