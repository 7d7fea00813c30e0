"""The parts of the pack editor that every page has: its strip, its form and its mistakes."""

from collections.abc import Callable, Iterator
from functools import partial

from scottfu.editor.model.field import Row
from scottfu.editor.model.mistakes import Mistake
from scottfu.editor.ui.chrome import draw_mistake, draw_mistake_count
from scottfu.editor.ui.form import ROW
from scottfu.editor.ui.packs.desk import THUMBNAIL, VIEW, Desk
from scottfu.editor.ui.packs.page import ADD, PANEL, ROWS, Card, Page
from scottfu.editor.ui.widgets import GO, SMALL_TEXT, Widget
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GOLD, INK, MAUVE, NIGHT, PAPER, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates
from scottfu.ui.text import shortened, width_of, write, write_paragraph

STRIP = Rect(VIEW.left - 4, ADD.top, ADD.left - VIEW.left, ADD.height)
MISTAKES = Rect(PANEL.left, ADD.top - 2, PANEL.width, ADD.height + 2)

_CARD, _CARDS_SHOWN = Rect(STRIP.left + 26, STRIP.top, 152, STRIP.height), 4
_TURNER = STRIP.with_width(26).inflate(0, -40)
_COMMANDS = Rect(PANEL.left + 16, PANEL.bottom - 52, PANEL.width - 42, 40)
_HEADING, _TITLE, _TAG = Style(24, GOLD), Style(14, PAPER, ink=2), Style(13, CYAN, "reading", ink=0)
_COMMAND, _COMMAND_PADDING = Style(17), 26
_ALL_WELL = "Play tries the whole pack. Export gives you one file, which anyone can install."


class Panes:
    """They show whichever page they are given."""

    def __init__(self, desk: Desk, visit: Callable[[Mistake], None]) -> None:
        self._desk, self._visit = desk, visit
        self._sheet = self._mistake = 0
        self._rows: list[Row] = []

    def turn_sheet(self, way: int) -> None:
        self._sheet += way

    def turn_mistake(self, way: int) -> None:
        self._mistake += way

    def widgets(self, page: Page) -> Iterator[Widget]:
        self._rows = []
        if page.adding:
            yield from self._strip(page)
        if page.places:
            yield from self._form(page)
            yield from _commands(page)
            yield from page.widgets()
        if mistakes := self._desk.judge.mistakes:
            mistake = mistakes[self._mistake % len(mistakes)]
            area, tip = (
                MISTAKES.inflate(-36, -58).move(-2, 16),
                f"{mistake.text}. Click to go there.",
            )
            face = partial(draw_mistake, mistake)
            yield Widget(mistake.text, area, partial(self._visit, mistake), tip, face=face)
        if mistakes[1:]:
            area, run = Rect(MISTAKES.right - 110, MISTAKES.top + 10, 86, 30), self.turn_mistake
            yield Widget("NEXT →", area, partial(run, 1), "The other mistakes.", size=14)

    def draw(self, canvas: Canvas, page: Page) -> None:
        """What lies under the widgets."""
        plates.draw_plate(canvas, PANEL, plates.GLASS)
        heading = page.heading() if page.places else "None yet"
        heading = shortened(heading.upper(), _HEADING, PANEL.width - 130)
        write(canvas, heading, _HEADING, (ROWS.left + 4, PANEL.top + 28))
        self._desk.form.draw_labels(canvas, self._rows, ROWS.move(0, page.rows_down))
        if not page.places:
            words = f"Click {page.adding}, under the picture, to add the first."
            write_paragraph(canvas, words, SMALL_TEXT, ROWS.move(4, 6))
        plates.draw_plate(canvas, MISTAKES, plates.GLASS)
        count = len(self._desk.judge.mistakes)
        draw_mistake_count(canvas, count, (MISTAKES.left + 34, MISTAKES.top + 26))
        if not count:
            write_paragraph(canvas, _ALL_WELL, SMALL_TEXT, MISTAKES.inflate(-68, 0).move(0, 52))

    def _strip(self, page: Page) -> Iterator[Widget]:
        """A card beyond the selected one stays in view."""
        count, chosen = len(page.places), page.selected
        first = max(0, min(chosen - 1, count - _CARDS_SHOWN))
        for index in range(first, min(count, first + _CARDS_SHOWN)):
            area, card = _CARD.move((index - first) * (_CARD.width + 2), 0), page.card(index)
            faulty = any(each.place == page.places[index] for each in self._desk.judge.mistakes)
            face = partial(_draw_card, page, index, faulty)
            yield Widget(card.title, area, partial(page.select, index), card.title, None, face=face)
        for label, hidden, area, to in (
            ("←", first, _TURNER, first - 1),
            (
                "→",
                count - first - _CARDS_SHOWN,
                _TURNER.move(STRIP.width - 26, 0),
                first + _CARDS_SHOWN,
            ),
        ):
            if hidden > 0:
                tip = f"{hidden} more. The wheel scrolls too."
                yield Widget(
                    label,
                    area,
                    partial(page.select, to),
                    tip,
                    None,
                    face=partial(_draw_arrow, label),
                )
        yield Widget(page.adding, ADD, page.add, page.advice, GO if not count else plates.STAGE)

    def _form(self, page: Page) -> Iterator[Widget]:
        area, rows = ROWS.move(0, page.rows_down), list(page.rows())
        a_sheet = (_COMMANDS.top - area.top + 4) // ROW
        sheets = -(-len(rows) // a_sheet)
        self._sheet %= sheets
        self._rows = rows[self._sheet * a_sheet :][:a_sheet]
        yield from self._desk.form.widgets(self._rows, self._desk.work, area)
        if sheets > 1:
            corner, run = (
                Rect(PANEL.right - 80, PANEL.top + 12, 56, 31),
                partial(self.turn_sheet, 1),
            )
            yield Widget(f"{self._sheet + 1}/{sheets}", corner, run, "More settings.", size=15)


def _commands(page: Page) -> Iterator[Widget]:
    commands, left = page.commands(), _COMMANDS.left
    widths = [width_of(each.label, _COMMAND) + _COMMAND_PADDING for each in commands]
    spare = (_COMMANDS.width - sum(widths)) // len(widths)
    for (label, run, tip, plate_style), width in zip(commands, widths, strict=True):
        area = Rect(left, _COMMANDS.top, width + spare + 2, _COMMANDS.height)
        plate_style = plate_style if run else plates.DARK
        yield Widget(label, area, run or (lambda: None), tip, plate_style, bool(run), _COMMAND.size)
        left += width + spare


def _draw_card(page: Page, index: int, faulty: bool, canvas: Canvas, area: Rect) -> None:
    card: Card = page.card(index)
    canvas.rect(INK, area, radius=8)
    canvas.rect(
        GOLD if index == page.selected else PINK if faulty else MAUVE,
        area.inflate(-2, -2),
        radius=7,
    )
    canvas.rect(NIGHT, area.inflate(-8, -8), radius=4)
    if card.picture:
        canvas.draw(card.picture, (area.centerx, area.top + 4), "midtop")
    y, room = area.top + THUMBNAIL[1] + (17 if card.tag else 26), THUMBNAIL[0] - 6
    write(canvas, shortened(card.title, _TITLE, room), _TITLE, (area.centerx, y), "center")
    if card.tag:
        write(canvas, shortened(card.tag, _TAG, room), _TAG, (area.centerx, y + 20), "center")


def _draw_arrow(label: str, canvas: Canvas, area: Rect) -> None:
    write(canvas, label, _HEADING, area.center, "center")
