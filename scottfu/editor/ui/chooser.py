"""A list that drops down from a row of a form, to choose from with one click."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from scottfu.editor.model.field import Option
from scottfu.editor.ui.labels import tool_text
from scottfu.editor.ui.widgets import Widget, lit, widget_at
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, INK, NIGHT
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import N_
from scottfu.ui.text import width_of

_ROOM = Rect(8, 8, 1264, 684)
_ROW, _MOST_ROWS, _MOST_COLUMNS = 31, 16, 5
_MARGIN, _WIDTH_STEP = 10, 20
_SIZE = 15


class Chooser:
    """Its options are in columns, and in pages if there are many. It is the only thing to click."""

    def __init__(
        self, options: Sequence[Option], below: Rect, choose: Callable[[Option], None]
    ) -> None:
        self._options, self._choose = options, choose
        widest = max(width_of(each.label, tool_text(_SIZE)) for each in options) + 3 * _MARGIN
        self._width = min(_ROOM.width // 2, max(5, -(-widest // _WIDTH_STEP)) * _WIDTH_STEP)
        most_columns = min(_MOST_COLUMNS, (_ROOM.width - 2 * _MARGIN) // self._width)
        columns = min(most_columns, -(-len(options) // _MOST_ROWS))
        self._rows = min(_MOST_ROWS, -(-len(options) // columns))
        self._a_page = self._rows * columns
        self._pages = -(-len(options) // self._a_page)
        self._page = next((n for n, e in enumerate(options) if e.chosen), 0) // self._a_page
        size = columns * self._width, (self._rows + (self._pages > 1)) * _ROW
        corner = below.right, below.bottom + _MARGIN
        self.area = Rect.at(corner, size, "topright").inflate(2 * _MARGIN, 2 * _MARGIN).clamp(_ROOM)

    def turn(self, way: int) -> None:
        self._page = (self._page + way) % self._pages

    def widgets(self) -> Iterator[Widget]:
        first = Rect(self.area.left + _MARGIN, self.area.top + _MARGIN, self._width, _ROW)
        for index, option in enumerate(self._options[self._page * self._a_page :][: self._a_page]):
            column, row = divmod(index, self._rows)
            usable = option.outcome is not None
            yield Widget(
                option.label,
                first.move(column * self._width, row * _ROW),
                partial(self._choose, option),
                ""
                if usable
                else N_("There is nothing in the level for this yet, or it has it already."),
                lit(True) if option.chosen else None,
                enabled=usable,
                size=_SIZE,
            )
        if self._pages > 1:
            area = first.move(self.area.width - 2 * _MARGIN - self._width, self._rows * _ROW)
            yield Widget(
                N_("MORE →"),
                area,
                partial(self.turn, 1),
                N_("The wheel turns the page too."),
                size=15,
            )

    def draw(self, canvas: Canvas, pointer: IntVec | None) -> Widget | None:
        """Returns the option that is pointed at."""
        canvas.rect(INK, self.area.inflate(6, 6), radius=12)
        canvas.rect(GOLD, self.area, radius=9)
        canvas.rect(NIGHT, self.area.inflate(-4, -4), radius=7)
        widgets = list(self.widgets())
        hovered = widget_at(widgets, pointer) if pointer else None
        for widget in widgets:
            widget.draw(canvas, hovered=widget is hovered)
        return hovered
