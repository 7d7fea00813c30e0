"""What the level editor and the pack editor both have around their work."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from scottfu.editor.model.history import History
from scottfu.editor.model.mistakes import Mistake
from scottfu.editor.ui.chooser import Chooser
from scottfu.editor.ui.labels import fit_label, small_print, tool_text, write_label
from scottfu.editor.ui.widgets import Widget, widget_at
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GREEN, PINK
from scottfu.gfx.geometry import IntVec, Rect
from scottfu.language import N_, NP_, _, ngettext, shown


def toolbar_slot(left: int, width: int) -> Rect:
    return Rect(left, 6, width, 40)


# Translators: UNDO and REDO have room for about 10 letters.
def history_buttons(
    history: History[Any], left: int, undo: Callable[[], None], redo: Callable[[], None]
) -> Iterator[Widget]:
    tip = N_("Takes back the last change. (Ctrl+Z)")
    yield Widget(N_("UNDO"), toolbar_slot(left, 88), undo, tip, enabled=history.can_undo)
    tip = N_("Does it again. (Ctrl+Y)")
    yield Widget(N_("REDO"), toolbar_slot(left + 86, 88), redo, tip, enabled=history.can_redo)


def draw_widgets(
    canvas: Canvas, widgets: Sequence[Widget], chooser: Chooser | None, pointer: IntVec | None
) -> Widget | None:
    """With any open list over them. Returns the one that is pointed at."""
    hovered = widget_at(widgets, pointer) if pointer and not chooser else None
    for widget in widgets:
        widget.draw(canvas, hovered=widget is hovered)
    return chooser.draw(canvas, pointer) if chooser else hovered


def draw_mistake_count(canvas: Canvas, count: int, area: Rect) -> None:
    # Translators: how many mistakes there are in a level or a pack.
    words = ngettext("{count} TO FIX", "{count} TO FIX", count) if count else _("NO MISTAKES")
    write_label(canvas, words, tool_text(22, PINK if count else GREEN, 3), area, centred=False)


def mistake_button(mistake: Mistake, area: Rect, visit: Callable[[Mistake], None]) -> Widget:
    tip = f"{shown(mistake.text)}. {_('Click to go there.')}"
    face = partial(_draw_mistake, mistake)
    return Widget(mistake.text, area, partial(visit, mistake), tip, face=face)


def next_mistake_button(area: Rect, run: Callable[[], None]) -> Widget:
    # Translators: the next mistake.
    return Widget(NP_("mistake", "NEXT →"), area, run, N_("The other mistakes."), size=14)


def holds_mistake(area: Rect, mistake: Mistake) -> bool:
    return fit_label(mistake.text, small_print(), _words_in(area).size).is_whole


def _draw_mistake(mistake: Mistake, canvas: Canvas, area: Rect) -> None:
    write_label(canvas, mistake.text, small_print(), _words_in(area), centred=False)


def _words_in(area: Rect) -> Rect:
    return area.inflate(-44, -14).move(-2, -2)
