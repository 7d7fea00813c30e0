"""A screen of pages that are turned with left and right."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

import pygame

from scottfu.desktop.actions import Action, Click, Input, asks
from scottfu.desktop.window import WIDTH
from scottfu.scenes.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.colors import GOLD, INK, LILAC, PLUM
from scottfu.ui.easing import ease_out
from scottfu.ui.prompts import Hint
from scottfu.ui.text import Style, shortened, width_of, write

PAGE_AREA = (70, 140, 1140, 514)

_TAB = Style(21, LILAC, ink=0)
_OPEN_TAB = Style(21, INK, ink=0)
_TABS_TOP = 96
_WIDEST_TAB = 230
_DOTS_TOP = 684
_SLIDE_TICKS = 10
_SLIDE = 36


class Page(NamedTuple):
    tab: str
    """Neighbouring pages may share one."""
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
            for pages, _, area in self.tabs():
                if area.collidepoint(event.place):
                    self.turn_to(self.index + 1 if self.index in pages[:-1] else pages.start)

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
        for pages, label, area in tabs:
            if is_open := self.index in pages:
                self._draw_dots(canvas, pages)
            plates.draw_plate(canvas, area, plates.SELECTED if is_open else plates.DARK)
            write(canvas, label, _OPEN_TAB if is_open else _TAB, area.center, "center")
        area = pygame.Rect(PAGE_AREA)
        plates.draw_plate(canvas, area, plates.GLASS)
        slide = round(self._turned_way * _SLIDE * (1 - ease_out(age / _SLIDE_TICKS)))
        self.pages[self.index].draw(canvas, area.inflate(-100, -48).move(slide, 0), age)

    def tabs(self) -> list[tuple[range, str, pygame.Rect]]:
        """Each with its pages. As many as fit, always including the open one."""
        spans = [list(pages) for _, pages in groupby(range(len(self.pages)), self._tab_of)]
        if len(spans) == 1:
            return []
        labels = {
            span[0]: shortened(self._tab_of(span[0]).upper(), _TAB, _WIDEST_TAB) for span in spans
        }
        widths = {first: width_of(label, _TAB) + 50 for first, label in labels.items()}
        while sum(widths[span[0]] for span in spans) > PAGE_AREA[2]:
            spans.remove(max(spans, key=lambda span: min(abs(n - self.index) for n in span)))
        x = (WIDTH - sum(widths[span[0]] for span in spans)) // 2
        tabs = []
        for first, *rest in spans:
            area = pygame.Rect(x, _TABS_TOP, widths[first], 42)
            tabs.append((range(first, first + len(rest) + 1), labels[first], area))
            x = area.right
        return tabs

    def _tab_of(self, page: int) -> str:
        return self.pages[page].tab

    def _draw_dots(self, canvas: pygame.Surface, pages: range) -> None:
        for page in pages if len(pages) > 1 else ():
            dot = pygame.Rect(PAGE_AREA[0] + 20 + 28 * (page - pages.start), _DOTS_TOP, 22, 12)
            pygame.draw.rect(canvas, INK, dot.inflate(6, 6), border_radius=4)
            pygame.draw.rect(canvas, GOLD if page == self.index else PLUM, dot, border_radius=2)
