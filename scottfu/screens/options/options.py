"""The Options screen."""

from collections.abc import Sequence
from functools import partial

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, Point, asks
from scottfu.language import N_
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.options.option_rows import sections
from scottfu.screens.options.rebinding import BindingRow
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.rows import ActionRow, Row, RowList
from scottfu.ui.text import write

_FIRST_SECTION = Rect(44, 96, 252, 40)
_SECTIONS_ROOM = Rect(36, 96, 262, 0)
_PANEL = Rect(316, 96, 936, 560)
_ROWS = Rect(346, 108, 876, 507)
_PADDING = 22
_SCOTT = (165, 700)
_TITLE_WIDTH = WIDTH - 80

_TITLE = N_("OPTIONS")
_BACK = Hint(Action.BACK, N_("Back"))


class Options(Scene):
    """A column of sections, with the open one's settings beside it. A row may lead to a page."""

    def __init__(self, services: Services, section: str | None = None) -> None:
        """It opens at the section of that name, or else at the first."""
        super().__init__(services)
        self.inside = False
        """Whether the rows, and not the column of sections, have the focus."""
        self.page: RowList | None = None
        """Shown in place of the section that led to it."""
        listed = sections(services, self._open_page)
        self._sections = [RowList(each.rows, _ROWS, self.audio) for each in listed]
        enter = partial(self._focus, inside=True)
        buttons = [MenuButton(each.name, enter, sign=each.sign) for each in listed]
        self.menu = self.make_menu(buttons, _FIRST_SECTION, room=_SECTIONS_ROOM)
        self.menu.selected = [each.name for each in listed].index(section) if section else 0
        self._focus(inside=False)

    @property
    def section(self) -> RowList:
        """The rows that are shown."""
        return self.page or self._sections[self.menu.selected]

    def resume(self) -> None:
        # The volumes can only be judged at their true level.
        self.audio.ducked = False

    def handle(self, event: Input) -> None:
        if isinstance(event, Point | Click):
            self._point(event)
        elif asks(event, Action.BACK) and self.inside:
            self.audio.play("menu_back")
            self.inside, self.page = bool(self.page), None
        elif asks(event, Action.BACK):
            self.leave()
        elif self.inside:
            self.section.handle(event)
        elif asks(event, Action.MENU_RIGHT):
            self.audio.play("menu_move")
            self.inside = True
        else:
            self.menu.handle(event)
        self._focus(inside=self.inside)

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        title = self._sections[self.menu.selected].row.label.upper() if self.page else _TITLE
        write(canvas, title, styles.HEADLINE, (WIDTH / 2, 50), "center", width=_TITLE_WIDTH)
        panel = _PANEL
        if self.section.shows_notes:
            panel = panel.with_height(self.section.areas[-1].bottom + _PADDING - panel.top)
        plates.draw_plate(canvas, panel, plates.GLASS)
        scott = self.sheet_cache.clip("scott", "stand").looped(self.age + blend)
        draw_standing(canvas, self.sheet_cache, scott, _SCOTT)
        self.menu.draw(canvas, active=not self.inside)
        self.section.draw(canvas, active=self.inside)
        if self.inside and not self.section.shows_notes:
            self.section.draw_note(canvas, panel.bottom - 28)

    def _point(self, event: Point | Click) -> None:
        if self.section.under(event.place) is not None:
            self.inside = True
            self.section.handle(event)
        elif isinstance(event, Click) and not _PANEL.contains(event.place):
            self.menu.handle(event)
            self.inside, self.page = False, None

    def _open_page(self, rows: Sequence[Row]) -> None:
        self.audio.play("menu_confirm")
        self.page = RowList(rows, _ROWS, self.audio)

    def _focus(self, *, inside: bool) -> None:
        self.inside, row = inside, self.section.row
        if not inside or isinstance(row, ActionRow):
            self.hints = [Hint(Action.CONFIRM, N_("Choose")), _BACK]
        elif isinstance(row, BindingRow):
            self.hints = [
                Hint(Action.CONFIRM, N_("Change")),
                Hint(Action.ERASE, N_("Clear")),
                _BACK,
            ]
        else:
            self.hints = [Hint(Action.MENU_LEFT, ""), Hint(Action.MENU_RIGHT, N_("Change")), _BACK]
