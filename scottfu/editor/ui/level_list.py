"""The Custom levels screen, from which levels are played, edited and made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scottfu.data.levels import Stage
from scottfu.editor.model.layout import Layout
from scottfu.editor.ui.minimap import Minimap
from scottfu.editor.ui.painter import LevelPainter
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, INK, NIGHT, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import CANVAS_SIZE, WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.input.touch import Dragging
from scottfu.screens.stack import Scene, Services
from scottfu.session.boards import best_entries, stage_board
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import shortened, width_of, write, write_paragraph

_ROW = Rect(40, 104, 500, 54)
_ROW_PITCH = 60
_ROWS_SHOWN = 9
_PANEL = Rect(566, 100, 684, 548)
_PICTURE = Rect(604, 122, 608, 266)
_ART = _PICTURE.with_height(310)
_PICTURED = Rect(0, 140, 1280, 560)
_MAP = Rect(604, 396, 608, 26)
_WORDS = Rect(610, 436, 596, 0)
_BUTTON, _BUTTON_PADDING, _BUTTON_GAP = Rect(0, 574, 0, 52), 32, 36
_TITLE, _CHOSEN_TITLE = Style(25, ink=3), Style(25, INK, ink=0)
_SCORES_SHOWN = 3
_PICTURE_AFTER_TICKS = 12
"""Loading scenery is slow, so it waits until the player has stopped on a level."""


class LevelDetails(NamedTuple):
    """What the list shows for one level: its row, its preview and its buttons."""

    title: str
    tag: str
    color: Color
    buttons: Sequence[MenuButton]
    stage: Stage | None = None
    note: str = ""
    """Shown in place of the best scores."""
    art: Callable[[Canvas, Rect, float], None] | None = None
    """Draws the preview of a row that is no level, in an area and at an age."""


@dataclass
class LevelEntry:
    """One row of the list: a key that identifies it, and details that are loaded lazily."""

    key: object
    read: Callable[[], LevelDetails]

    @cached_property
    def details(self) -> LevelDetails:
        """Read when first shown, so that a long list opens at once."""
        return self.read()


class LevelList(Scene):
    """A scrolling list of levels, beside the selected one's preview, best scores and buttons."""

    dragging = Dragging.TURNS
    hints = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Back"))

    def __init__(
        self, services: Services, entries: Callable[[], list[LevelEntry]], painter: LevelPainter
    ) -> None:
        super().__init__(services)
        self._list_entries, self.painter = entries, painter
        self.entries: list[LevelEntry] = []
        self.selected = self._top = self._selected_at = 0
        self._picture: Image | None = None

    @property
    def details(self) -> LevelDetails:
        return self.entries[self.selected].details

    def resume(self) -> None:
        self.audio.ducked = False
        self.audio.music("title")
        self.refresh()

    def close(self) -> None:
        self.painter.forget_scenery()

    def refresh(self, wanted: object = None) -> None:
        """Goes to the entry wanted, or to one that is new, or stays where it was."""
        old = [each.key for each in self.entries]
        self.entries = self._list_entries()
        keys = [each.key for each in self.entries]
        fresh = [key for key in keys if old and key not in old]
        choices = (wanted, *fresh, *old[self.selected :])
        self._select(next((keys.index(key) for key in choices if key in keys), 0))

    def rows(self) -> dict[int, Rect]:
        shown = range(self._top, min(len(self.entries), self._top + _ROWS_SHOWN))
        return {index: _ROW.move(0, (index - self._top) * _ROW_PITCH) for index in shown}

    def handle(self, event: Input) -> None:
        way = asks(event, Action.MENU_DOWN) - asks(event, Action.MENU_UP)
        place = event.place if isinstance(event, Click) else (-1, -1)
        clicked = [index for index, row in self.rows().items() if row.contains(place)]
        if asks(event, Action.BACK):
            self.leave()
        elif clicked == [self.selected]:
            self.audio.play("menu_confirm")
            self.details.buttons[0].choose()
        elif way or clicked:
            self.audio.play("menu_move")
            self._select(clicked[0] if clicked else (self.selected + way) % len(self.entries))
        else:
            self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()
        stage = self.details.stage
        if stage and self.age - self._selected_at == _PICTURE_AFTER_TICKS:
            full_size = new_layer(CANVAS_SIZE, opaque=True)
            self.painter.paint(full_size, Layout(stage.level, stage.rules), 0, 0)
            self._picture = full_size.cropped(_PICTURED).resized(_PICTURE.size)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        write(canvas, "CUSTOM LEVELS", styles.HEADLINE, (WIDTH / 2, 52), "center")
        for index, row in self.rows().items():
            _draw_row(canvas, row, self.entries[index].details, chosen=index == self.selected)
        if self._top:
            write(canvas, "↑", styles.FIGURE, (_ROW.centerx - 200, _ROW.top - 16), "center")
        if self._top + _ROWS_SHOWN < len(self.entries):
            write(canvas, "↓", styles.FIGURE, (_ROW.centerx - 200, _PANEL.bottom + 8), "center")
        if not self.services.controls.touching:
            write(
                canvas, "Drop a level or a pack on this window to add it.", styles.NOTE, (44, 690)
            )
        plates.draw_plate(canvas, _PANEL, plates.GLASS)
        self._draw_details(canvas, self.details)
        self.menu.draw(canvas)

    def _select(self, index: int) -> None:
        self.selected, self._selected_at, self._picture = index, self.age, None
        # A row beyond the chosen one stays in view, so that clicks alone can scroll.
        top = max(index + 2 - _ROWS_SHOWN, min(self._top, index - 1))
        self._top = max(0, min(top, len(self.entries) - _ROWS_SHOWN))
        buttons = self.details.buttons
        self.menu = self.make_menu(buttons, _BUTTON, across=True)
        widths = [width_of(each.label, styles.LABEL) + _BUTTON_PADDING for each in buttons]
        left = _PANEL.centerx + 4 - (sum(widths) + _BUTTON_GAP * (len(widths) - 1)) // 2
        for index, width in enumerate(widths):
            self.menu.areas[index] = _BUTTON.move(left, 0).with_width(width)
            left += width + _BUTTON_GAP

    def _draw_details(self, canvas: Canvas, details: LevelDetails) -> None:
        if details.art:
            details.art(canvas, _ART, self.age)
            write_paragraph(canvas, details.note, styles.BODY, _WORDS.move(0, 22), centred=True)
            return
        if (stage := details.stage) is None:
            place = (_PANEL.centerx, _PANEL.top + 90)
            write(canvas, "THIS LEVEL CANNOT BE PLAYED", styles.HEADING, place, "center")
            write_paragraph(canvas, details.note, styles.BODY, _WORDS.move(0, -190), centred=True)
            return
        canvas.rect(INK, _PICTURE.inflate(8, 8), radius=5)
        canvas.fill(NIGHT, _PICTURE)
        if self._picture:
            canvas.draw(self._picture, _PICTURE.topleft)
        Minimap(_MAP, Layout(stage.level, stage.rules)).draw(canvas)
        best = [] if details.note else best_entries(self.services.data, stage_board(stage)[0].level)
        if not best:
            note = details.note or "No scores yet. Be the first!"
            write_paragraph(canvas, note, styles.BODY, _WORDS.move(0, 22), centred=True)
        for place_number, (entry, difficulty) in enumerate(best[:_SCORES_SHOWN]):
            y = _WORDS.top + 20 + 40 * place_number
            name = shortened(f"{place_number + 1}.  {entry.name}", styles.BODY, 300)
            if stage.rules.tuning.difficulties:
                write(canvas, difficulty.title(), styles.NOTE, (_WORDS.right - 160, y), "midright")
            write(canvas, name, styles.BODY, (_WORDS.left + 30, y))
            write(canvas, f"{entry.score:,}", Style(26, GOLD), (_WORDS.right - 30, y), "midright")


def _draw_row(canvas: Canvas, row: Rect, details: LevelDetails, *, chosen: bool) -> None:
    plates.draw_plate(canvas, row, plates.SELECTED if chosen else plates.DARK)
    tag = Style(16, INK if chosen else details.color, ink=0)
    title = _CHOSEN_TITLE if chosen else _TITLE
    room = row.width - 70 - width_of(details.tag, tag)
    write(canvas, shortened(details.title, title, room), title, (row.left + 26, row.centery))
    write(canvas, details.tag, tag, (row.right - 26, row.centery), "midright")
