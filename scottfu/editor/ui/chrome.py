"""What the level editor and the pack editor both have around their work."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from scottfu.editor.model.history import History
from scottfu.editor.model.mistakes import Mistake
from scottfu.editor.ui.chooser import Chooser
from scottfu.editor.ui.widgets import SMALL_TEXT, TEXT, Widget, widget_at
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN, INK, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.ui.text import lines_that_fit, shortened, write

_STATUS = Rect(0, 696, 1280, 24)
_MISTAKE_LINES = 3


def toolbar_slot(left: int, width: int) -> Rect:
    return Rect(left, 6, width, 40)


def history_buttons(
    history: History[Any], left: int, undo: Callable[[], None], redo: Callable[[], None]
) -> Iterator[Widget]:
    tip = "Takes back the last change. (Ctrl+Z)"
    yield Widget("UNDO", toolbar_slot(left, 88), undo, tip, enabled=history.can_undo)
    tip = "Does it again. (Ctrl+Y)"
    yield Widget("REDO", toolbar_slot(left + 86, 88), redo, tip, enabled=history.can_redo)


def draw_widgets(
    canvas: Canvas, widgets: Sequence[Widget], chooser: Chooser | None, pointer: IntVec | None
) -> Widget | None:
    """With any open list over them. Returns the one that is pointed at."""
    listed = list(chooser.widgets()) if chooser else []
    hovered = widget_at(listed or widgets, pointer) if pointer else None
    for widget in widgets:
        widget.draw(canvas, hovered=widget is hovered)
    if chooser:
        chooser.draw(canvas)
    for widget in listed:
        widget.draw(canvas, hovered=widget is hovered)
    return hovered


def draw_status(canvas: Canvas, words: str) -> None:
    canvas.fill(INK, _STATUS)
    words = shortened(words, TEXT, _STATUS.width - 40)
    write(canvas, words, TEXT, _STATUS.move(0, -1).center, "center")


def draw_mistake_count(canvas: Canvas, count: int, place: IntVec) -> None:
    words = f"{count} TO FIX" if count else "NO MISTAKES"
    write(canvas, words, Style(22, PINK if count else GREEN), place)


def draw_mistake(mistake: Mistake, canvas: Canvas, area: Rect) -> None:
    shown = lines_that_fit(mistake.text, SMALL_TEXT, area.width - 44, _MISTAKE_LINES)
    for index, line in enumerate(shown):
        y = area.centery + 19 * (index - (len(shown) - 1) / 2)
        write(canvas, line, SMALL_TEXT, (area.left + 22, y))
