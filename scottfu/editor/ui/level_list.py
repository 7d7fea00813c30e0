"""The Custom levels screen, from which levels are played, edited and made."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from scottfu.data.downloads import albums, downloads
from scottfu.data.levels import Stage
from scottfu.data.media.scenery import load_layout
from scottfu.editor.model.layout import Layout
from scottfu.editor.ui.labels import fit_label, write_label
from scottfu.editor.ui.minimap import Minimap
from scottfu.editor.ui.painter import LevelPainter
from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, INK, NIGHT, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import CANVAS_SIZE, WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.input.touch import Dragging
from scottfu.language import N_, _, from_id, number
from scottfu.screens.footnote import draw_footnote
from scottfu.screens.stack import Scene, Services
from scottfu.session.boards import best_entries, stage_board
from scottfu.storage.scores import Entry
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import MenuButton
from scottfu.ui.text import fit_block, shortened, width_of, write, write_paragraph
from scottfu.ui.text_size import text_is_larger
from scottfu.view.viewport import PIXELS_PER_UNIT

_ROW = Rect(40, 104, 500, 54)
_ROW_PITCH = 60
_ROWS_SHOWN = 9
_PANEL = Rect(566, 100, 684, 548)
_PICTURE = Rect(604, 122, 608, 266)
_ART = _PICTURE.with_height(310)
_PICTURED = Rect(0, 140, 1280, 560)
_MAP = Rect(604, 396, 608, 26)
_WORDS = Rect(610, 436, 596, 0)
_NOTE = Rect(596, 456, 624, 110)
_REASON = Rect(606, 246, 604, 310)
_TAG_WIDTH = 190
_BUTTON, _BUTTON_PADDING, _BUTTON_GAP = Rect(0, 574, 0, 52), 32, 36
_TITLE, _CHOSEN_TITLE = Style(25, ink=3), Style(25, INK, ink=0)
_SCORES_SHOWN = 3
_PICTURE_AFTER_TICKS = 12
"""Loading scenery is slow, so it waits until the player has stopped on a level."""
_STEPS_AT_ONCE = 4
"""Of that loading: this screen has about half of each frame to spare."""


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
    hints = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Back")))

    def __init__(
        self, services: Services, entries: Callable[[], list[LevelEntry]], painter: LevelPainter
    ) -> None:
        super().__init__(services)
        self._list_entries, self.painter = entries, painter
        self.entries: list[LevelEntry] = []
        self.selected = self._top = self._selected_at = 0
        self._picture: Image | None = None
        self._picturing: Iterator[bool] = iter(())

    @property
    def details(self) -> LevelDetails:
        return self.entries[self.selected].details

    def resume(self) -> None:
        self.audio.ducked = False
        self.audio.music("title")
        self.refresh()

    def close(self) -> None:
        self._picturing = iter(())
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
        if self.services.stack.top is not self:
            # Half a setting would stay in memory under the editor.
            self._picturing = iter(())

    def update(self) -> None:
        self.menu.update()
        stage = self.details.stage
        if stage and self.age - self._selected_at == _PICTURE_AFTER_TICKS:
            self._picturing = self._make_picture(Layout(stage.level, stage.rules))

    def load_step(self) -> bool:
        return next(self._picturing, False) or super().load_step()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        write(canvas, _("CUSTOM LEVELS"), styles.HEADLINE, (WIDTH / 2, 52), "center")
        for index, row in self.rows().items():
            _draw_row(canvas, row, self.entries[index].details, chosen=index == self.selected)
        if self._top:
            write(canvas, "↑", styles.FIGURE, (_ROW.centerx - 200, _ROW.top - 16), "center")
        if self._top + _ROWS_SHOWN < len(self.entries):
            write(canvas, "↓", styles.FIGURE, (_ROW.centerx - 200, _PANEL.bottom + 8), "center")
        if not self.services.controls.touching:
            words = _("Drop a level or a pack on this window to add it.")
            draw_footnote(canvas, self.services, words, 44)
        plates.draw_plate(canvas, _PANEL, plates.GLASS)
        self._draw_details(canvas, self.details)
        self.menu.draw(canvas)

    def _make_picture(self, layout: Layout) -> Iterator[bool]:
        """Yields false while it waits for a download."""
        start, end, name = layout.section_at(0)
        while not downloads().ask_for(*albums(each.name for each in load_layout(name).sheets)):
            yield False
        steps = self.painter.sceneries.load(name, (end - start) * PIXELS_PER_UNIT)
        while list(islice(steps, _STEPS_AT_ONCE)):
            yield True
        full_size = new_layer(CANVAS_SIZE, opaque=True)
        self.painter.paint(full_size, layout, 0, 0)
        self._picture = full_size.cropped(_PICTURED).resized(_PICTURE.size)

    def _select(self, index: int) -> None:
        self.selected, self._selected_at, self._picture = index, self.age, None
        self._picturing = iter(())
        # A row beyond the chosen one stays in view, so that clicks alone can scroll.
        top = max(index + 2 - _ROWS_SHOWN, min(self._top, index - 1))
        self._top = max(0, min(top, len(self.entries) - _ROWS_SHOWN))
        buttons = self.details.buttons
        self.menu = self.make_menu(buttons, _BUTTON, across=True)
        widths = [width_of(each.label, styles.LABEL) + _BUTTON_PADDING for each in buttons]
        room = _NOTE.width - _BUTTON_GAP * (len(widths) - 1)
        widths = [each * min(room, sum(widths)) // sum(widths) for each in widths]
        left = _PANEL.centerx + 4 - (sum(widths) + _BUTTON_GAP * (len(widths) - 1)) // 2
        for index, width in enumerate(widths):
            self.menu.areas[index] = _BUTTON.move(left, 0).with_width(width)
            left += width + _BUTTON_GAP

    def _draw_details(self, canvas: Canvas, details: LevelDetails) -> None:
        if (stage := details.stage) is None and not details.art:
            place, heading = (_PANEL.centerx, _PANEL.top + 90), _("THIS LEVEL CANNOT BE PLAYED")
            write(canvas, heading, styles.HEADING, place, "center", width=_REASON.width)
            age = self.age - self._selected_at
            write_paragraph(canvas, details.note, styles.BODY, _REASON, centred=True, age=age)
            return
        # The picture gives up its foot to a note that needs the room.
        note = details.note or _("No scores yet. Be the first!")
        room = _NOTE.width, 0 if text_is_larger() else _NOTE.height
        block = fit_block(note, styles.BODY, room, even=False)
        best = (
            best_entries(self.services.data, stage_board(stage)[0].level)
            if stage and not details.note
            else []
        )
        lift = 0 if best else max(0, block.size[1] - _NOTE.height)
        if not best:
            block.draw(canvas, _NOTE.move(0, -lift))
        if details.art:
            details.art(canvas, _ART.with_height(_ART.height - lift), self.age)
        elif stage:
            self._draw_level(canvas, stage, lift)
            self._draw_scores(canvas, stage, best)

    def _draw_level(self, canvas: Canvas, stage: Stage, lift: int) -> None:
        frame = _PICTURE.with_height(_PICTURE.height - lift)
        canvas.rect(INK, frame.inflate(8, 8), radius=5)
        canvas.fill(NIGHT, frame)
        if self._picture:
            with canvas.clipped(frame):
                canvas.draw(self._picture, _PICTURE.move(0, -lift).topleft)
        Minimap(_MAP.move(0, -lift), Layout(stage.level, stage.rules)).draw(canvas)

    def _draw_scores(self, canvas: Canvas, stage: Stage, best: Sequence[tuple[Entry, str]]) -> None:
        for place_number, (entry, difficulty) in enumerate(best[:_SCORES_SHOWN]):
            y = _WORDS.top + 20 + 40 * place_number
            name = shortened(f"{place_number + 1}.  {entry.name}", styles.BODY, 270)
            if stage.rules.tuning.difficulties:
                write(canvas, from_id(difficulty), styles.NOTE, (_WORDS.right - 160, y), "midright")
            write(canvas, name, styles.BODY, (_WORDS.left + 10, y))
            write(canvas, number(entry.score), Style(26, GOLD), (_WORDS.right - 10, y), "midright")


def _draw_row(canvas: Canvas, row: Rect, details: LevelDetails, *, chosen: bool) -> None:
    plates.draw_plate(canvas, row, plates.SELECTED if chosen else plates.DARK)
    inside = row.inflate(-52, -12).move(-2, -1)
    if details.tag:
        style = Style(16, INK if chosen else details.color, ink=0)
        tag = fit_label(details.tag, style, (_TAG_WIDTH, inside.height))
        tag.draw(canvas, Rect.at(inside.midright, (tag.width, inside.height), "midright"))
        inside = inside.with_width(inside.width - tag.width - 14)
    write_label(canvas, details.title, _CHOSEN_TITLE if chosen else _TITLE, inside, centred=False)
