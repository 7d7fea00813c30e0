"""A screen of pages that are turned with left and right."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from scottfu.desktop.actions import Action, Click, Input, asks
from scottfu.desktop.window import WIDTH
from scottfu.scenes.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.colors import INK, LILAC
from scottfu.ui.easing import ease_out
from scottfu.ui.prompts import Hint
from scottfu.ui.text import Style, shortened, width_of, write

PAGE_AREA = (70, 140, 1140, 514)

_TAB = Style(21, LILAC, ink=0)
_OPEN_TAB = Style(21, INK, ink=0)
_TABS_TOP = 96
_WIDEST_TAB = 230
_SLIDE_TICKS = 10
_SLIDE = 36


class Page(NamedTuple):
    tab: str
    draw: Callable[[pygame.Surface, pygame.Rect, float], None]
    """Given the canvas, the page's area, and the ticks since the page was opened."""


class Book(Scene):
    def __init__(self, services: Services, title: str, pages: Sequence[Page]) -> None:
        super().__init__(services)
        self.pages = pages
        self.index = 0
        turning = [Hint(Action.MENU_LEFT, ""), Hint(Action.MENU_RIGHT, "Turn page")]
        self.hints = [*(turning if len(pages) > 1 else []), Hint(Action.BACK, "Back")]
        self._title = title
        self._turned_at = 0
        self._turned_way = 0

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        elif asks(event, Action.MENU_LEFT):
            self.turn_to(self.index - 1)
        elif asks(event, Action.MENU_RIGHT):
            self.turn_to(self.index + 1)
        elif asks(event, Action.CONFIRM):
            if self.index == len(self.pages) - 1:
                self.leave()
            else:
                self.turn_to(self.index + 1)
        elif isinstance(event, Click):
            for index, _, area in self.tabs():
                if area.collidepoint(event.place):
                    self.turn_to(index)

    def turn_to(self, index: int) -> None:
        if index % len(self.pages) != self.index:
            self._turned_at, self._turned_way = self.age, 1 if index > self.index else -1
            self.index = index % len(self.pages)
            self.audio.play("page")

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        age = self.age + blend - self._turned_at
        canvas.blit(self.library.picture("backdrop"), (0, 0))
        tabs = self.tabs()
        write(canvas, self._title, styles.HEADLINE, (WIDTH / 2, 50 if tabs else 76), "center")
        for index, label, area in tabs:
            is_open = index == self.index
            plates.draw_plate(canvas, area, plates.SELECTED if is_open else plates.DARK)
            write(canvas, label, _OPEN_TAB if is_open else _TAB, area.center, "center")
        area = pygame.Rect(PAGE_AREA)
        plates.draw_plate(canvas, area, plates.GLASS)
        slide = round(self._turned_way * _SLIDE * (1 - ease_out(age / _SLIDE_TICKS)))
        self.pages[self.index].draw(canvas, area.inflate(-100, -48).move(slide, 0), age)

    def tabs(self) -> list[tuple[int, str, pygame.Rect]]:
        """As many as fit, always including the open one."""
        if len(self.pages) == 1:
            return []
        labels = [shortened(page.tab.upper(), _TAB, _WIDEST_TAB) for page in self.pages]
        widths = [width_of(label, _TAB) + 50 for label in labels]
        shown = list(range(len(labels)))
        while sum(widths[index] for index in shown) > PAGE_AREA[2]:
            shown.remove(max(shown, key=lambda index: abs(index - self.index)))
        x = (WIDTH - sum(widths[index] for index in shown)) // 2
        tabs = []
        for index in shown:
            tabs.append((index, labels[index], pygame.Rect(x, _TABS_TOP, widths[index], 42)))
            x += widths[index]
        return tabs
