"""The palette along the bottom of the editor, from which things are picked to place."""

from collections.abc import Iterator
from functools import partial

from scottfu.editor.model.palette import Stamp, Tab, palette
from scottfu.editor.model.titles import title_of
from scottfu.editor.model.workbench import Workbench
from scottfu.editor.ui.icons import Icons
from scottfu.editor.ui.labels import Label, fit_label, least_width, tool_text
from scottfu.editor.ui.widgets import Widget, lit, side_by_side
from scottfu.gfx.canvas import Canvas
from scottfu.gfx.colors import INK, PAPER
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.language import N_, _, shown
from scottfu.sim.units import clamp
from scottfu.ui import plates

AREA = Rect(8, 570, 1264, 124)

_TAB_HEIGHT = 32
_TILE = Rect(AREA.left, AREA.top + 35, 112, 88)
_TILE_PITCH, _WIDER_BY, _WIDEST_TILE = 104, 26, 208
_A_PAGE = 11
_NAME_MARGINS = 10
_NAME = Style(13, PAPER, ink=2, least=13)

_Page = list[tuple[Stamp, Rect]]


class PaletteBar:
    """A row of category tabs over a paged row of thumbnails."""

    def __init__(self, bench: Workbench, icons: Icons) -> None:
        self._bench, self._icons = bench, icons
        self._listed = bench.rules, palette(bench.rules)
        self._opened = self._page = 0
        self._laid_out: tuple[Tab | None, list[_Page]] = None, []
        self._made: tuple[object, list[Widget]] = None, []
        self.dragged: Stamp | None = None
        """The picture on which the mouse button went down, which can be dragged out."""

    def update(self) -> None:
        """Makes one picture a tick, so that opening a tab never stalls."""
        for stamp, __ in self._shown:
            if not self._icons.ready(stamp):
                self._icons.of(stamp)
                return

    def turn(self, way: int) -> None:
        self._page = (self._page + way) % self._pages

    def widgets(self) -> list[Widget]:
        if (state := (self._shown, self._bench.in_hand)) != self._made[0]:
            self._made = state, list(self._widgets())
        return self._made[1]

    def _widgets(self) -> Iterator[Widget]:
        row = AREA.with_height(_TAB_HEIGHT)
        tabs = [
            Widget(
                tab.name,
                row,
                partial(self._open, index),
                tab.advice,
                lit(tab is self._tab),
                size=14,
            )
            for index, tab in enumerate(self._tabs)
        ]
        yield from side_by_side(tabs, 140)
        for stamp, area in self._shown:
            title, chosen = title_of(stamp.thing, self._bench.rules), stamp == self._bench.in_hand
            tip = _("{name}: click it, then click in the level.", name=title)
            yield Widget(
                title,
                area,
                partial(self._take, stamp),
                f"{tip} {shown(self._tab.advice)}",
                plates.SELECTED if chosen else plates.STAGE,
                face=partial(self._draw_tile, stamp, _name_on(area, title, chosen)),
            )
        if self._pages > 1:
            area = _TILE.move(_A_PAGE * _TILE_PITCH, 0)
            tip = _("Page {page} of {pages}", page=self._page + 1, pages=self._pages)
            yield Widget(N_("MORE →"), area, partial(self.turn, 1), tip)

    @property
    def _tabs(self) -> list[Tab]:
        """They follow the level's variants."""
        if (rules := self._bench.rules) is not self._listed[0]:
            self._listed, self._page, self._icons.rules = (rules, palette(rules)), 0, rules
            self._made = None, []
        return self._listed[1]

    @property
    def _tab(self) -> Tab:
        return self._tabs[self._opened]

    @property
    def _pages(self) -> int:
        return len(self._tiles)

    @property
    def _shown(self) -> _Page:
        return self._tiles[self._page]

    @property
    def _tiles(self) -> list[_Page]:
        """The open tab's. One is wider than the rest if its name needs the room."""
        if (tab := self._tab) is not self._laid_out[0]:
            pages, left = [_Page()], 0
            for stamp in tab.stamps:
                needed = (
                    least_width(title_of(stamp.thing, self._bench.rules), _NAME) + _NAME_MARGINS
                )
                pitch = clamp(-(-needed // _WIDER_BY) * _WIDER_BY, _TILE_PITCH, _WIDEST_TILE)
                if left + pitch > _A_PAGE * _TILE_PITCH:
                    pages, left = [*pages, []], 0
                area = _TILE.move(left, 0).with_width(_TILE.width - _TILE_PITCH + pitch)
                pages[-1].append((stamp, area))
                left += pitch
            self._laid_out = tab, pages
        return self._laid_out[1]

    def _open(self, index: int) -> None:
        self._opened, self._page = index, 0
        self._bench.in_hand = None

    def _take(self, stamp: Stamp) -> None:
        self._bench.in_hand = None if stamp == self._bench.in_hand else stamp
        self.dragged = stamp

    def _draw_tile(self, stamp: Stamp, name: Label, canvas: Canvas, area: Rect) -> None:
        if self._icons.ready(stamp):
            icon = self._icons.of(stamp)
            canvas.draw(icon, (area.centerx + 2, area.top + 37), "center")
        name.draw(canvas, area, shift=(-4, (area.height - name.height) // 2 - 8))


def _name_on(tile: Rect, title: str, chosen: bool) -> Label:
    """A second line lies over the picture, and so keeps its outline."""
    name = fit_label(title, tool_text(_NAME.size), (tile.width - 8 - _NAME_MARGINS, 0))
    if chosen and not name.lines[1:]:
        return name._replace(style=name.style._replace(color=INK, ink=0))
    return name
