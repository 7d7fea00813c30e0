"""The base class of screens with tabbed pages, such as Help and High scores."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import INK, LILAC
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.input.actions import Action, Click, Input, asks
from scottfu.input.touch import Dragging
from scottfu.language import N_
from scottfu.screens.stack import Scene, Services
from scottfu.ui import plates, styles
from scottfu.ui.easing import ease_out
from scottfu.ui.hint_bar import Hint
from scottfu.ui.indicators import DOT_PITCH, draw_dots
from scottfu.ui.text import shortened, width_of, write
from scottfu.ui.text_size import sized, steps_down

PAGE_AREA = Rect(70, 140, 1140, 514)
WRITING_AREA = PAGE_AREA.inflate(-100, -48)
"""What a page is given to draw in."""

_TAB = Style(21, LILAC, ink=0)
_MOST_TAB_SIZES = 6
_TABS_TOP = 96
_WIDEST_TAB = 460
_TAB_PADDING, _LEAST_TAB_PADDING = 50, 30
_TITLE_WIDTH = WIDTH - 80
_SHORT_TAB = 2
"""So few pages that jumping past them needs no hint."""
_DOTS = (90, 684)
_DOTS_CLEARANCE, _ROOM_BESIDE_TOUCH_BUTTONS = 16, 300
_SLIDE_TICKS = 10
_SLIDE = 36


class Page(NamedTuple):
    """One page of a `Book`: its tab's label, and the function that draws it."""

    tab: str
    """Neighbouring pages may share one."""
    draw: Callable[[Canvas, Rect, float], None]
    """Given the canvas, the page's area, and the ticks since the page was opened."""


class Book(Scene):
    """A screen of pages. Left and right turn them; up and down jump between tabs."""

    dragging = Dragging.TURNS

    def __init__(self, services: Services, title: str, pages: Sequence[Page]) -> None:
        super().__init__(services)
        self.pages = pages
        self.index = 0
        turning = [Hint(Action.MENU_LEFT, ""), Hint(Action.MENU_RIGHT, N_("Turn page"))]
        jumping = [Hint(Action.MENU_UP, ""), Hint(Action.MENU_DOWN, N_("Next tab"))]
        groups = (list(group) for _, group in groupby(range(len(pages)), self._tab_of))
        self._spans = [range(group[0], group[-1] + 1) for group in groups]
        """Each tab's pages."""
        long_tabs = any(len(span) > _SHORT_TAB for span in self._spans)
        self.hints = [*(jumping if long_tabs else []), *turning, Hint(Action.BACK, N_("Back"))]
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
        elif way := asks(event, Action.MENU_DOWN) - asks(event, Action.MENU_UP):
            tab = next(n for n, span in enumerate(self._spans) if self.index in span)
            self.turn_to(self._spans[(tab + way) % len(self._spans)].start)
        elif asks(event, Action.CONFIRM):
            if self.index == len(self.pages) - 1:
                self.leave()
            else:
                self.turn_to(self.index + 1)
        elif isinstance(event, Click):
            for pages, _, area in self.tabs():
                if area.contains(event.place):
                    self.turn_to(self.index + 1 if self.index in pages[:-1] else pages.start)

    def turn_to(self, index: int) -> None:
        if index % len(self.pages) != self.index:
            self._turned_at, self._turned_way = self.age, 1 if index > self.index else -1
            self.index = index % len(self.pages)
            self.audio.play("page")

    def draw(self, canvas: Canvas, blend: float) -> None:
        age = self.age + blend - self._turned_at
        self.draw_wallpaper(canvas)
        write(canvas, self._title, styles.HEADLINE, (WIDTH / 2, 50), "center", width=_TITLE_WIDTH)
        self._draw_tabs(canvas)
        plates.draw_plate(canvas, PAGE_AREA, plates.GLASS)
        slide = round(self._turned_way * _SLIDE * (1 - ease_out(age / _SLIDE_TICKS)))
        self.pages[self.index].draw(canvas, WRITING_AREA.move(slide, 0), age)

    def tabs(self) -> list[tuple[range, str, Rect]]:
        """Each with its pages. As many as fit, always including the open one."""
        spans = list(self._spans)
        style, padding = self._tab_look()
        labels = {e[0]: shortened(self._tab_of(e[0]).upper(), style, _WIDEST_TAB) for e in spans}
        widths = {first: width_of(label, style) + padding for first, label in labels.items()}
        while sum(widths[span[0]] for span in spans) > PAGE_AREA.width:
            spans.remove(max(spans, key=lambda span: min(abs(n - self.index) for n in span)))
        x = (WIDTH - sum(widths[span[0]] for span in spans)) // 2
        tabs = []
        for span in spans:
            area = Rect(x, _TABS_TOP, widths[span[0]], 42)
            tabs.append((span, labels[span[0]], area))
            x = area.right
        return tabs

    def _tab_of(self, page: int) -> str:
        return self.pages[page].tab

    def _tab_look(self) -> tuple[Style, int]:
        """Their style and padding. They close up and shrink only if all can then be shown."""
        labels = [self._tab_of(span[0]).upper() for span in self._spans]
        for style in steps_down(_TAB)[:_MOST_TAB_SIZES]:
            spare = PAGE_AREA.width - sum(width_of(each, style) for each in labels)
            if spare >= _LEAST_TAB_PADDING * len(labels):
                return style, min(_TAB_PADDING, spare // len(labels))
        return sized(_TAB), _TAB_PADDING

    def _draw_place(self, canvas: Canvas, pages: range) -> None:
        """Among a tab's pages: as dots, unless those would run into the hints."""
        hints = self.services.stack.hint_bar().layout()
        room = min((area.left for _, _, area in hints), default=WIDTH) - _DOTS[0] - _DOTS_CLEARANCE
        if self.services.controls.touching:
            room = _ROOM_BESIDE_TOUCH_BUTTONS
        if len(pages) * DOT_PITCH <= room:
            draw_dots(canvas, _DOTS, len(pages), [self.index - pages.start])
        else:
            place = f"{self.index - pages.start + 1} / {len(pages)}"
            write(canvas, place, styles.FIGURE, (_DOTS[0], _DOTS[1] + 6))

    def _draw_tabs(self, canvas: Canvas) -> None:
        tabs, (style, _) = self.tabs(), self._tab_look()
        for pages, label, area in tabs:
            is_open = self.index in pages
            if is_open and len(pages) > 1:
                self._draw_place(canvas, pages)
            plates.draw_plate(canvas, area, plates.SELECTED if is_open else plates.DARK)
            color = INK if is_open else _TAB.color
            write(canvas, label, style._replace(color=color), area.center, "center")
        (first, _, left), (last, _, right) = tabs[0], tabs[-1]
        if first.start > 0:
            write(canvas, "←", styles.FIGURE, left.move(-8, 0).midleft, "midright")
        if last.stop < len(self.pages):
            write(canvas, "→", styles.FIGURE, right.move(8, 0).midright)
