"""The editor's right-hand side: the settings of what is selected, and the mistakes."""

from collections.abc import Callable, Iterator
from functools import partial

from scottfu.data.level_format import Level
from scottfu.data.reader.problems import Place
from scottfu.editor.model.field import Field
from scottfu.editor.model.fields import fields_of
from scottfu.editor.model.mistakes import Mistake
from scottfu.editor.model.notes import note_on
from scottfu.editor.model.palette import title_at
from scottfu.editor.model.trial import Report
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui.widgets import FAINT_TEXT, TEXT, Widget
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import GOLD, GREEN, LILAC, PAPER, PINK, Color
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates
from scottfu.ui.text import clock_time, lines_that_fit, shortened, write, write_paragraph

SETTINGS = Rect(964, 54, 312, 292)
MISTAKES = Rect(964, 350, 312, 214)

_ROW = 39
_ROWS_A_PAGE, _ROWS_BESIDE_A_NOTE = 5, 3
_ARROW = 36
_LABEL_WIDTH = 84
_MISTAKES_SHOWN = 2
_MISTAKE_LINES = 3
_HEADING = Style(24, GOLD)
_LABEL = Style(15, LILAC, "reading", ink=0)
_VALUE = Style(15, PAPER, ink=2)
_MISTAKE = Style(15, PAPER, "reading", ink=0)
_HOW_TO_PLAY = "Press Enter to play from where the mouse is, and Esc to come back."
_SEE_JUMPS = "Click one to see how far the hero can jump."
_MAKE_IT_EASIER = "Try narrower pits, fewer enemies, some health or a checkpoint."


class PropertyPanel:
    """The inspector for the selection, above the level's validation errors or the bot's result."""

    def __init__(
        self, bench: Workbench, type_into: Callable[[Field], None], go_to: Callable[[Place], None]
    ) -> None:
        self._bench, self._type_into, self._go_to = bench, type_into, go_to
        self._first_mistake = self._page = 0
        self._listed: tuple[Level, Place | None, list[Field]] | None = None

    @property
    def fields(self) -> list[Field]:
        bench, listed = self._bench, self._listed
        if not listed or listed[0] is not bench.level or listed[1] != bench.selected:
            self._page = self._page if listed and listed[1] == bench.selected else 0
            listed = bench.level, bench.selected, fields_of(bench.layout, bench.selected)
        self._listed = listed
        return listed[2]

    @property
    def _pages(self) -> list[list[Field]]:
        """A long note takes some of the first."""
        fields, bench = self.fields, self._bench
        noted = bench.selected and note_on(bench.layout, bench.selected)
        first = _ROWS_BESIDE_A_NOTE if noted else _ROWS_A_PAGE - (not bench.selected)
        rest = range(first, len(fields), _ROWS_A_PAGE)
        return [fields[:first], *(fields[start : start + _ROWS_A_PAGE] for start in rest)]

    def turn_fields(self, way: int) -> None:
        self._page = (self._page + way) % len(self._pages)

    def turn(self, way: int) -> None:
        self._first_mistake += way * _MISTAKES_SHOWN

    def widgets(self) -> Iterator[Widget]:
        bench = self._bench
        for field, row in self._rows():
            if not field.values:
                run = partial(self._type_into, field)
                words = shortened(field.text(bench.level), _VALUE, row.width - 24)
                yield Widget(words, row, run, "Click to change it.", plates.FIELD, size=15)
                continue
            for way, arrow, left in ((-1, "←", row.left), (1, "→", row.right - _ARROW)):
                area, tip = Rect(left, row.top, _ARROW, row.height), f"{field.label} {arrow}"
                changes = field.stepped(bench.level, way) != bench.level
                yield Widget(arrow, area, partial(self._step, field, way), tip, enabled=changes)
        if (pages := len(self._pages)) > 1:
            area, tip = Rect(SETTINGS.right - 72, SETTINGS.top + 10, 56, 31), "More settings."
            run = partial(self.turn_fields, 1)
            yield Widget(f"{self._page % pages + 1}/{pages}", area, run, tip, size=15)
        if bench.can_remove:
            area = Rect(SETTINGS.left + 22, SETTINGS.bottom - 50, 126, 38)
            yield Widget("COPY", area, bench.duplicate, "Makes another beside it. (Ctrl+D)")
            tip = "Takes it away. Right-click or Delete does too."
            yield Widget("DELETE", area.move(132, 0), bench.delete, tip, plates.HOT)
        yield from self._mistake_widgets()

    def draw(self, canvas: Canvas, report: Report | None) -> None:
        bench = self._bench
        for area in (SETTINGS, MISTAKES):
            plates.draw_plate(canvas, area, plates.GLASS)
        title = title_at(bench.level, bench.selected, bench.rules) if bench.selected else "Level"
        title = shortened(title.upper(), _HEADING, SETTINGS.width - 110)
        write(canvas, title, _HEADING, (SETTINGS.left + 28, SETTINGS.top + 26))
        for field, row in self._rows():
            write(canvas, field.label, _LABEL, (SETTINGS.left + 24, row.centery))
            if field.values:
                text = shortened(field.text(bench.level), _VALUE, row.width - 2 * _ARROW)
                write(canvas, text, _VALUE, row.center, "center")
        if not self._page % len(self._pages):
            note = SETTINGS.inflate(-60, 0).move(0, 52 + _ROW * len(self._pages[0]))
            words = note_on(bench.layout, bench.selected)
            write_paragraph(canvas, words, FAINT_TEXT, note, centred=True)
        heading, color, advice = _verdict(len(bench.mistakes), report)
        write(canvas, heading, Style(22, color), (MISTAKES.left + 30, MISTAKES.top + 26))
        write_paragraph(canvas, advice, TEXT, MISTAKES.inflate(-60, -100))

    def _rows(self) -> Iterator[tuple[Field, Rect]]:
        left, width = SETTINGS.left + 20 + _LABEL_WIDTH, SETTINGS.width - _LABEL_WIDTH - 36
        pages = self._pages
        for index, field in enumerate(pages[self._page % len(pages)]):
            yield field, Rect(left, SETTINGS.top + 46 + index * _ROW, width, _ROW - 5)

    def _step(self, field: Field, way: int) -> None:
        self._bench.change(field.stepped(self._bench.level, way))

    def _mistake_widgets(self) -> Iterator[Widget]:
        mistakes = self._bench.mistakes
        if not 0 <= self._first_mistake < len(mistakes):
            self._first_mistake = 0
        for index, mistake in enumerate(mistakes[self._first_mistake :][:_MISTAKES_SHOWN]):
            area = Rect(MISTAKES.left + 14, MISTAKES.top + 46 + 79 * index, 282, 76)
            run, face = partial(self._visit, mistake), partial(_draw_mistake, mistake)
            yield Widget(mistake.text, area, run, f"{mistake.text}. Click to go there.", face=face)
        if len(mistakes) > _MISTAKES_SHOWN:
            area = Rect(MISTAKES.right - 116, MISTAKES.top + 11, 96, 31)
            yield Widget("NEXT →", area, partial(self.turn, 1), "The other mistakes.", size=15)

    def _visit(self, mistake: Mistake) -> None:
        # The list is not renewed in the middle of a drag, so the thing may have gone.
        if mistake.place and mistake.place in self._bench.layout.areas:
            self._go_to(mistake.place)


def _verdict(mistakes: int, report: Report | None) -> tuple[str, Color, str]:
    if mistakes:
        return f"{mistakes} TO FIX", PINK, ""
    if report is None:
        return "NO MISTAKES", GREEN, _HOW_TO_PLAY
    if report.ending == "won":
        lost = {0: "no lives", 1: "one life"}.get(len(report.deaths), f"{len(report.deaths)} lives")
        story = f"The bot won in {clock_time(report.seconds)} and lost {lost}."
        return "IT CAN BE BEATEN!", GREEN, f"{story} The green dots show the way that it went."
    if report.ending == "stuck":
        return "THE BOT GOT STUCK", PINK, "Is a wall too high, or a pit too wide? " + _SEE_JUMPS
    return "THE BOT LOST", PINK, "Each red cross is a lost life. " + _MAKE_IT_EASIER


def _draw_mistake(mistake: Mistake, canvas: Canvas, area: Rect) -> None:
    shown = lines_that_fit(mistake.text, _MISTAKE, area.width - 44, _MISTAKE_LINES)
    for index, line in enumerate(shown):
        y = area.centery + 19 * (index - (len(shown) - 1) / 2)
        write(canvas, line, _MISTAKE, (area.left + 22, y))
