"""A screen of picture cards side by side, each over its own button."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from scottfu.desktop.actions import Action, Click, Input, Point, asks
from scottfu.desktop.window import WIDTH
from scottfu.scenes.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.colors import PAPER
from scottfu.ui.menu import ROW_GAP, Button
from scottfu.ui.prompts import Hint
from scottfu.ui.text import Style, write

CARD_NOTE = Style(20, PAPER, "reading", ink=0)
"""The usual colour of a note is lost against the selected card."""

_TOP, _BUTTONS_TOP, _BUTTON_HEIGHT = 140, 572, 58
_ROW_WIDTH = 1200
_WIDEST_CARD = 378


class Card(NamedTuple):
    button: Button
    draw: Callable[[pygame.Surface, pygame.Rect, float], None]
    """Given the canvas, the card's area, and a clock that runs only while it is selected."""


class CardRow(Scene):
    hints: Sequence[Hint] = (Hint(Action.CONFIRM, "Choose"), Hint(Action.BACK, "Back"))

    def __init__(
        self, services: Services, heading: str, cards: Sequence[Card], first: int = 0
    ) -> None:
        super().__init__(services)
        self.heading = heading
        self._cards = cards
        pitch = min(_WIDEST_CARD, _ROW_WIDTH // len(cards))
        left = (WIDTH - pitch * len(cards) + ROW_GAP) // 2
        area = pygame.Rect(left, _BUTTONS_TOP, pitch - ROW_GAP, _BUTTON_HEIGHT)
        self.menu = self.make_menu([card.button for card in cards], area, across=True)
        self.menu.selected = first
        self._areas = [
            pygame.Rect(each.left - 16, _TOP, each.width + 48, each.top - _TOP - 14)
            for each in self.menu.areas
        ]

    def resume(self) -> None:
        self.audio.ducked = False

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
            return
        if isinstance(event, Point | Click):
            under = pygame.Rect(event.place, (1, 1)).collidelist(self._areas)
            event = type(event)(self.menu.areas[under].center) if under >= 0 else event
        self.menu.handle(event)

    def update(self) -> None:
        self.menu.update()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        canvas.blit(self.library.picture("backdrop"), (0, 0))
        write(canvas, self.heading, styles.HEADLINE, (WIDTH / 2, 76), "center")
        for index, (card, area) in enumerate(zip(self._cards, self._areas, strict=True)):
            chosen = index == self.menu.selected
            plates.draw_plate(canvas, area, plates.STAGE if chosen else plates.GLASS)
            card.draw(canvas, area, (self.age + blend) * chosen)
        self.menu.draw(canvas)
