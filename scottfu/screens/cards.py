"""The base class of selection screens that show their choices as picture cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect, index_at
from scottfu.input.actions import Action, Click, Input, Point, asks
from scottfu.screens.menu_art import draw_standing
from scottfu.screens.stack import Scene, Services
from scottfu.sim.command import LEFT
from scottfu.ui import styles
from scottfu.ui.hint_bar import Hint
from scottfu.ui.menu import ROW_GAP, MenuButton
from scottfu.ui.showcase import SPOTLIT, UNLIT, showcase
from scottfu.ui.text import write

FigureGroup = Sequence[tuple[str, int]]
"""From back to front: each one's sheet, and his place from the middle of a card."""

GROUND = 250
"""Where figures stand, below a card's top."""

_HORIZON = GROUND - 24
_SUBHEADING = Style(23, PAPER, "reading", ink=0)
_TOP, _BUTTONS_TOP, _BUTTON_HEIGHT = 140, 572, 58
_ROW_WIDTH = 1200
_WIDEST_CARD = 378


class Card(NamedTuple):
    """One choice in a `CardRow`: its button, and the function that draws its picture."""

    button: MenuButton
    draw: Callable[[Canvas, Rect, float], None]
    """Given the canvas, the card's area, and a clock that runs only while it is selected."""


def words_area(card: Rect) -> Rect:
    """On a card's floor, under its picture."""
    return Rect(card.left + 22, card.top + GROUND + 30, card.width - 54, 0)


class CardRow(Scene):
    """A screen of picture cards side by side, each over its own button."""

    hints: Sequence[Hint] = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Back"))
    subheading = ""

    def __init__(
        self, services: Services, heading: str, cards: Sequence[Card], first: int = 0
    ) -> None:
        super().__init__(services)
        self.heading = heading
        self._cards = cards
        pitch = min(_WIDEST_CARD, _ROW_WIDTH // len(cards))
        left = (WIDTH - pitch * len(cards) + ROW_GAP) // 2
        area = Rect(left, _BUTTONS_TOP, pitch - ROW_GAP, _BUTTON_HEIGHT)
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
        write(canvas, self.heading, styles.HEADLINE, (WIDTH / 2, y), "center")
        write(canvas, self.subheading, _SUBHEADING, (WIDTH / 2, 114), "center")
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
