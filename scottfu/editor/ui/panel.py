"""The editor's panel for the settings of what is selected, or of the level."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from scottfu.data.level_format import Level
from scottfu.data.reader.problems import Place
from scottfu.editor.model.casting import common_kind
from scottfu.editor.model.field import Row
from scottfu.editor.model.fields import rows_of
from scottfu.editor.model.notes import note_on
from scottfu.editor.model.places import START
from scottfu.editor.model.titles import title_at
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui.form import ROW, Form
from scottfu.editor.ui.labels import faint_print, fit_label, tool_text, write_label
from scottfu.editor.ui.widgets import Widget, side_by_side
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, _, ngettext, shown
from scottfu.ui import plates

AREA = Rect(964, 54, 312, 346)

_ROWS = Rect(AREA.left + 24, AREA.top + 46, AREA.width - 42, 7 * ROW)
_BUTTONS = Rect(AREA.left + 10, AREA.bottom - 46, 280, 34)
_HEADING = Rect(AREA.left + 28, AREA.top + 10, AREA.width - 50, 32)
_TURNER_WIDTH = 54
_MANY = N_("Drag any of them to move them all. Shift and a click adds one, or takes one away.")


class _Listing(NamedTuple):
    """The rows for one selection in one version of the level."""

    level: Level
    selection: frozenset[Place]
    rows: list[Row]
    has_own_settings: bool


class PropertyPanel:
    """The inspector, with the commands that work on the selection."""

    def __init__(self, bench: Workbench, form: Form, open_settings: Callable[[], None]) -> None:
        self._bench, self._form, self._open_settings = bench, form, open_settings
        self._page = 0
        self._listed: _Listing | None = None
        self._fields: list[Widget] | None = None
        self._buttons: dict[object, list[Widget]] = {}

    def turn(self, way: int) -> None:
        self._page, self._fields = (self._page + way) % self._pages, None

    def widgets(self) -> Iterator[Widget]:
        listing, rows = self._listing, self._shown
        if self._fields is None:
            self._fields = list(self._form.widgets(rows, listing.level, _ROWS))
        yield from self._fields
        if listing.has_own_settings:
            area = Rect(_ROWS.left - 4, _ROWS.top + len(rows) * ROW, _ROWS.width, ROW - 3)
            tip = N_("Gives him his own name, colours, size, health, speed, behaviours and weapon.")
            yield Widget(N_("CUSTOMISE…"), area, self._open_settings, tip, plates.STAGE, size=16)
        if self._pages > 1:
            area, tip = Rect(AREA.right - 72, AREA.top + 10, 56, 31), N_("More settings.")
            yield Widget(
                f"{self._page + 1}/{self._pages}", area, partial(self.turn, 1), tip, size=15
            )
        yield from self._commands()

    def draw(self, canvas: Canvas) -> None:
        bench, listing, rows = self._bench, self._listing, self._shown
        plates.draw_plate(canvas, AREA, plates.GLASS)
        if (count := len(bench.selection)) > 1:
            title, note = ngettext("{count} thing", "{count} things", count), _MANY
        else:
            place = bench.selected
            title = title_at(bench.level, place, bench.rules) if place else _("Level")
            note = note_on(bench.layout, place)
        area = _HEADING.with_width(_HEADING.width - _TURNER_WIDTH * (self._pages > 1))
        write_label(canvas, shown(title).upper(), tool_text(24, GOLD, 3), area, centred=False)
        self._form.draw_labels(canvas, rows, _ROWS)
        room = _ROWS.move(-3, (len(rows) + listing.has_own_settings) * ROW + 2)
        label = fit_label(note, faint_print(), (room.width, _BUTTONS.top - room.top - 2))
        if label.is_whole and room.top + label.height <= _BUTTONS.top:
            label.draw(canvas, room.with_height(label.height))

    @property
    def _listing(self) -> _Listing:
        bench, listed = self._bench, self._listed
        same = listed is not None and listed.selection is bench.selection
        # A group's rows do not change as it is dragged, and a box's would change on every frame.
        if listed and same and (listed.level is bench.level or self._is_dragging_many):
            return listed
        level, selection = bench.level, bench.selection
        rows = [] if bench.box and selection else rows_of(bench.layout, bench.wiring, selection)
        own = not bench.box and common_kind(level, bench.rules, selection) is not None
        self._listed, self._fields = _Listing(level, selection, rows, own), None
        if bench.box:
            listing, self._listed = self._listed, None
            self._page = 0
            return listing
        self._page = min(self._page, self._pages - 1) if same else 0
        return self._listed

    @property
    def _is_dragging_many(self) -> bool:
        return self._bench.dragging and len(self._bench.selection) > 1

    @property
    def _a_page(self) -> int:
        return _ROWS.height // ROW - self._listing.has_own_settings

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._listing.rows) // self._a_page))

    @property
    def _shown(self) -> list[Row]:
        return self._listing.rows[self._page * self._a_page :][: self._a_page]

    # Translators: CUT, COPY, TWIN and DELETE share one line of about 30 letters. TWIN makes a
    # duplicate. What is in brackets is a key.
    def _commands(self) -> list[Widget]:
        bench = self._bench
        state = bench.can_remove, bool(bench.selection), bench.clipboard.clipping is not None
        if state not in self._buttons:
            button = partial(Widget, area=_BUTTONS, size=14)
            if bench.can_remove:
                buttons = [
                    button(
                        N_("CUT"),
                        run=bench.cut,
                        tip=N_("Takes it away, to paste in any level. (Ctrl+X)"),
                    ),
                    button(
                        N_("COPY"),
                        run=bench.copy,
                        tip=N_("Copies it, to paste in any level. (Ctrl+C)"),
                    ),
                    button(
                        N_("TWIN"), run=bench.duplicate, tip=N_("Makes another beside it. (Ctrl+D)")
                    ),
                    button(
                        N_("DELETE"),
                        run=bench.delete,
                        tip=N_("Right-click or Delete does this too."),
                        plate_style=plates.HOT,
                    ),
                ]
            else:
                tip = N_("Then click where it goes. Ctrl+V pastes at the mouse.")
                buttons = [
                    button(
                        N_("SELECT ALL"),
                        run=bench.select_all,
                        tip=N_("Or drag a box round some things. (Ctrl+A)"),
                    ),
                    button(N_("PASTE"), run=bench.take_clipping, tip=tip, enabled=state[2]),
                ]
            self._buttons[state] = [] if bench.selected == START else side_by_side(buttons)
        return self._buttons[state]
