"""The base class of selection screens that show their choices as picture cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, index_at
from scottfu.input.actions import Action, Click, Input, Point, asks
from scottfu.language import N_
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.stack import Scene, Services
from scottfu.sim.command import LEFT
from scottfu.ui import plates, styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import ROW_GAP, MenuButton
from scottfu.ui.showcase import SPOTLIT, UNLIT, showcase
from scottfu.ui.text import fit_block, line_pitch, write
from scottfu.ui.text_size import grown, sized

FigureGroup = Sequence[tuple[str, int]]
"""From back to front: each one's sheet, and his place from the middle of a card."""

GROUND = 250
"""Where figures stand, below a card's top."""

_HORIZON = GROUND - 24
_SUBHEADING = Style(23, PAPER, "reading", ink=0)
_TOP, _BUTTON_HEIGHT = 140, 58
_ROW_WIDTH = 1200
_WIDEST_CARD = 378
_UNDER_THE_WORDS, _OVER_THE_WORDS = 14, 8
_PANEL_WIDENING = 12
_LEAST_SHARE = 0.8
"""Of their size. Words that would have to be smaller on the floor rise over the picture."""


class Card(NamedTuple):
    """One choice in a `CardRow`: its button, and the function that draws its picture."""

    button: MenuButton
    draw: Callable[[Canvas, Rect, float], None]
    """Given the canvas, the card's area, and a clock that runs only while it is selected."""


def words_area(card: Rect) -> Rect:
    """On a card's floor, under its picture."""
    return Rect(card.left + 22, card.top + GROUND + 30, card.width - 54, 0)


def write_on_card(
    canvas: Canvas,
    text: str,
    card: Rect,
    style: Style = styles.BODY,
    *,
    head: int = 0,
    foot: int = 0,
) -> int:
    """On its floor or, if that is too small, on a panel that rises over the picture.

    `head` and `foot` are left clear above and below the words. Returns the top of the `head`.
    """
    floor, bottom = words_area(card).move(0, head), card.bottom - _UNDER_THE_WORDS - grown(foot)
    block = fit_block(text, style, (floor.width, 0))
    if block.size[1] > bottom - floor.top + line_pitch(style) // 4:
        block = fit_block(text, style, (floor.width, bottom - floor.top))
        if not block.is_whole or block.style.size < _LEAST_SHARE * sized(style).size:
            floor = floor.inflate(_PANEL_WIDENING, 0)
            highest = card.top + head + 3 * _OVER_THE_WORDS
            block = fit_block(text, style, (floor.width, bottom - highest))
            floor = floor._replace(top=min(floor.top, bottom - block.size[1]))
            top = floor.top - head - _OVER_THE_WORDS
            with canvas.clipped(card):
                plates.draw_plate(canvas, card.inflate(40, 0)._replace(top=top), plates.GLASS)
    block.draw(canvas, floor)
    return floor.top - head


class CardRow(Scene):
    """A screen of picture cards side by side, each over its own button."""

    hints: Sequence[Hint] = (Hint(Action.CONFIRM, N_("Choose")), Hint(Action.BACK, N_("Back")))
    subheading = ""
    buttons_top = 572
    """The cards end just above it."""

    def __init__(
        self, services: Services, heading: str, cards: Sequence[Card], first: int = 0
    ) -> None:
        super().__init__(services)
        self.heading = heading
        self._cards = cards
        pitch = min(_WIDEST_CARD, _ROW_WIDTH // len(cards))
        left = (WIDTH - pitch * len(cards) + ROW_GAP) // 2
        area = Rect(left, self.buttons_top, pitch - ROW_GAP, _BUTTON_HEIGHT)
        self.menu = self.make_menu([card.button for card in cards], area, across=True)
        self.menu.selected = first
        self._areas = [
            Rect(each.left - 16, _TOP, each.width + 48, each.top - _TOP - 14)
            for each in self.menu.areas
        ]

    def resume(self) -> None:
        self.audio.ducked = False

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
            return
        if isinstance(event, Point | Click):
            under = index_at(self._areas, event.place)
            event = type(event)(self.menu.areas[under].center) if under is not None else event
        self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.draw_wallpaper(canvas)
        y = 56 if self.subheading else 76
        write(canvas, self.heading, styles.HEADLINE, (WIDTH / 2, y), "center", width=_ROW_WIDTH)
        write(canvas, self.subheading, _SUBHEADING, (WIDTH / 2, 114), "center", width=_ROW_WIDTH)
        for index, (card, area) in enumerate(zip(self._cards, self._areas, strict=True)):
            chosen = index == self.menu.selected
            with showcase(canvas, area, _HORIZON, SPOTLIT if chosen else UNLIT):
                card.draw(canvas, area, (self.age + blend) * chosen)
        self.menu.draw(canvas)

    def draw_figures(self, canvas: Canvas, card: Rect, group: FigureGroup, age: float) -> None:
        for sheet, offset in group:
            ground = (card.centerx + offset, card.top + GROUND)
            drawing = self.sheet_cache.clip(sheet, "stand").looped(age + offset)
            draw_standing(canvas, self.sheet_cache, drawing, ground, LEFT)
