"""The parts of the pack editor that every page has: its strip, its form and its mistakes."""

from collections.abc import Callable, Iterator
from functools import partial

from scottfu.editor.model.field import Row
from scottfu.editor.model.mistakes import Mistake
from scottfu.editor.ui.chrome import draw_mistake_count, mistake_button, next_mistake_button
from scottfu.editor.ui.form import ROW
from scottfu.editor.ui.labels import fit_label, small_print, tool_text, write_label
from scottfu.editor.ui.packs.desk import THUMBNAIL, VIEW, Desk
from scottfu.editor.ui.packs.page import ADD, PANEL, ROWS, Card, Page
from scottfu.editor.ui.widgets import GO, Widget, side_by_side
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import CYAN, GOLD, INK, MAUVE, NIGHT, PINK
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, _, ngettext, shown
from scottfu.ui import plates
from scottfu.ui.text import write, write_paragraph

STRIP = Rect(VIEW.left - 4, ADD.top, ADD.left - VIEW.left, ADD.height)
MISTAKES = Rect(PANEL.left, ADD.top - 2, PANEL.width, ADD.height + 2)

_CARD, _CARDS_SHOWN = Rect(STRIP.left + 26, STRIP.top, 152, STRIP.height), 4
_TURNER = STRIP.with_width(26).inflate(0, -40)
_COMMANDS = Rect(PANEL.left + 16, PANEL.bottom - 52, PANEL.width - 42, 40)
_HEADING = Rect(ROWS.left + 4, PANEL.top + 12, PANEL.width - 120, 32)
_COUNT = Rect(MISTAKES.left + 34, MISTAKES.top + 12, 290, 28)
_MISTAKE = Rect(MISTAKES.left + 16, MISTAKES.top + 42, MISTAKES.width - 36, 86)
_ALL_WELL = N_("Play tries the whole pack. Export gives you one file, which anyone can install.")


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
            yield mistake_button(mistake, _MISTAKE, self._visit)
        if mistakes[1:]:
            area = Rect(MISTAKES.right - 110, MISTAKES.top + 10, 86, 30)
            yield next_mistake_button(area, partial(self.turn_mistake, 1))

    def draw(self, canvas: Canvas, page: Page) -> None:
        """What lies under the widgets."""
        plates.draw_plate(canvas, PANEL, plates.GLASS)
        heading = page.heading() if page.places else N_("None yet")
        write_label(canvas, shown(heading).upper(), tool_text(24, GOLD, 3), _HEADING, centred=False)
        self._desk.form.draw_labels(canvas, self._rows, ROWS.move(0, page.rows_down))
        if not page.places:
            words = _("Click {button}, under the picture, to add the first.", button=page.adding)
            write_paragraph(canvas, words, small_print(), ROWS.move(4, 6))
        plates.draw_plate(canvas, MISTAKES, plates.GLASS)
        count = len(self._desk.judge.mistakes)
        draw_mistake_count(canvas, count, _COUNT)
        if not count:
            write_label(canvas, _ALL_WELL, small_print(), _MISTAKE.inflate(-32, -14), centred=False)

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
                tip = ngettext(
                    "{count} more. The wheel scrolls too.",
                    "{count} more. The wheel scrolls too.",
                    hidden,
                )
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
            yield Widget(f"{self._sheet + 1}/{sheets}", corner, run, N_("More settings."), size=15)


def _commands(page: Page) -> list[Widget]:
    return side_by_side(
        [
            Widget(
                label,
                _COMMANDS,
                run or (lambda: None),
                tip,
                style if run else plates.DARK,
                bool(run),
                17,
            )
            for label, run, tip, style in page.commands()
        ]
    )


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
    foot = Rect(area.left + 6, area.top + THUMBNAIL[1] + 5, area.width - 12, 45)
    if card.tag:
        tag = fit_label(card.tag, small_print(CYAN, 13), (foot.width, 0))
        foot = foot.with_height(foot.height - max(22, tag.height))
        tag.draw(canvas, foot.move(0, foot.height).with_height(45 - foot.height))
    fit_label(card.title, tool_text(14), foot.size, 1).draw(canvas, foot)


def _draw_arrow(label: str, canvas: Canvas, area: Rect) -> None:
    write(canvas, label, Style(24, GOLD, least=24), area.center, "center")
