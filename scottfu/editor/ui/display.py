"""Draws the editor's screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from scottfu.data.level_format import Arrival, Fight
from scottfu.editor.model.layout import Layout
from scottfu.editor.model.palette import title_at, title_of
from scottfu.editor.model.places import START, at
from scottfu.editor.ui import viewport
from scottfu.editor.ui.markings import Markings
from scottfu.editor.ui.strip_map import StripMap
from scottfu.editor.ui.widgets import TEXT, Widget
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CREAM, CYAN, GOLD, GREEN, INK, NIGHT, PAPER, PINK, RED
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.ui.text import shortened, write

if TYPE_CHECKING:
    from scottfu.editor.ui.screen import Editor

MAP = Rect(10, 538, 944, 26)

_NAME = Style(24, CREAM)
_NAME_AREA = Rect(584, 6, 344, 40)
_STATUS = Rect(0, 696, 1280, 24)


def widget_at(widgets: Sequence[Widget], place: tuple[int, int]) -> Widget | None:
    return next((each for each in reversed(widgets) if each.area.contains(place)), None)


def draw(canvas: Canvas, editor: "Editor", tick: float) -> None:
    canvas.fill(NIGHT)
    with canvas.clipped(viewport.AREA):
        _draw_level(canvas, editor, tick)
    canvas.rect(INK, viewport.AREA.inflate(6, 6), 3)
    _draw_map(canvas, editor)
    name = shortened(editor.bench.level.name, _NAME, _NAME_AREA.width)
    write(canvas, name, _NAME, _NAME_AREA.center, "center")
    editor.panel.draw(canvas, editor.test_play.report)
    widgets = editor.widgets()
    hovered = None if editor.bench.dragging else widget_at(widgets, editor.pointer)
    for widget in widgets:
        widget.draw(canvas, hovered=widget is hovered)
    canvas.fill(INK, _STATUS)
    status = shortened(hovered.tip if hovered else _advice(editor), TEXT, _STATUS.width - 40)
    write(canvas, status, TEXT, _STATUS.move(0, -1).center, "center")


def _draw_level(canvas: Canvas, editor: "Editor", tick: float) -> None:
    bench, spot = editor.bench, editor.spot
    preview = bench.preview(*spot) if spot else None
    layout = Layout(preview[0], bench.rules) if preview else bench.layout
    editor.view.draw(canvas, layout, tick, exact=not (preview or bench.dragging))
    marks = Markings(canvas, editor.view, layout)
    marks.things(editor.icons)
    if editor.test_play.report:
        marks.report(editor.test_play.report)
    for mistake in bench.mistakes:
        if mistake.place and mistake.place in layout.areas:
            marks.outline(mistake.place, RED)
    if preview:
        marks.guides(preview[1])
        marks.outline(preview[1], CYAN)
    elif spot and not bench.dragging and (under := layout.under(*spot)):
        marks.outline(under, PAPER)
    if bench.selected:
        if not preview:
            marks.guides(bench.selected)
        marks.outline(bench.selected, GOLD)
        marks.handles(bench.selected)


def _draw_map(canvas: Canvas, editor: "Editor") -> None:
    layout = editor.bench.layout
    strip = StripMap(MAP, layout)
    strip.draw(canvas)
    strip.frame(canvas, editor.view.left)
    for mistake in editor.bench.mistakes:
        if mistake.place and mistake.place in layout.areas:
            strip.flag(canvas, layout.areas[mistake.place].middle[0], RED)
    if report := editor.test_play.report:
        for x in report.deaths:
            strip.flag(canvas, x, RED)
        strip.flag(canvas, report.x, GREEN if report.ending == "won" else PINK)


def _advice(editor: "Editor") -> str:
    bench, spot = editor.bench, editor.spot
    under = bench.layout.under(*spot) if spot else None
    if MAP.contains(editor.pointer):
        return "This is the whole level. Click or drag to go there."
    if spot and bench.handle_at(*spot):
        return "Drag this left or right."
    if under and bench.layout.is_slot(under):
        what = "another wave" if under[-2] == "waves" else "an enemy to this wave"
        return f"Click to add {what}. Pick an enemy below first to choose who comes."
    if under == START:
        return "The hero starts here. Drag to move him."
    if under:
        title, thing = title_at(bench.level, under, bench.rules), at(bench.level, under)
        if isinstance(thing, Fight):
            return "The screen locks here until every wave is beaten. Drag this bar to move it."
        verb = "click to change" if isinstance(thing, Arrival) else "drag to move"
        return f"{title}: {verb}, right-click to delete."
    if bench.in_hand:
        title = title_of(bench.in_hand.thing, bench.rules)
        return f"Click to put down: {title}. Right-click or Esc to stop."
    return "Scroll with the wheel, the arrow keys or the map."
