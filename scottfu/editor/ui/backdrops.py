"""The scenery behind the level in the editor. It is loaded in steps, so scrolling never waits."""

from collections.abc import Callable
from functools import partial

from scottfu.data.downloads import albums, downloads
from scottfu.data.level_format import HIGHEST, HIGHEST_IF_TALL
from scottfu.data.media.scenery import load_layout
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.layout import SKY, Extent, Layout
from scottfu.editor.ui.kept import KeptPicture
from scottfu.editor.ui.viewport import AREA, BELOW_GROUND, SCALE, Viewport
from scottfu.gfx.canvas import Canvas, Image, Transform
from scottfu.gfx.colors import INK, NIGHT, PLUM
from scottfu.gfx.geometry import HEIGHT, WIDTH, IntVec, Rect
from scottfu.gfx.steps import Steps
from scottfu.sim.units import clamp
from scottfu.view.level.scenery import Scenery, SceneryCache
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT

_POSTCARD = Rect(0, 0, 720, 405)
_DIMMED = (176, 168, 200)
_TOP = GROUND // PIXELS_PER_UNIT
_HIGH_UP = (52, 38, 82)
_NARROWEST_PIXELS = 3
_MOST_LIVE = 2

_Section = tuple[int, int, str]


class Backdrops:
    """Close up, it is the game's own scenery.

    Layers that move at different speeds make sense only for one screen. So further out, and until
    a setting has loaded, each screen's width gets a dimmed still of it: a postcard.
    """

    def __init__(self, sceneries: SceneryCache, scenery_id: Callable[[str], str]) -> None:
        self._sceneries, self._scenery_id = sceneries, scenery_id
        self._postcards: dict[str, Image] = {}
        self._negative: tuple[str, Image] | None = None
        """Of the postcard that is half made."""
        self.revision = 0
        """It rises whenever there is something new to show."""
        self._kept = KeptPicture(AREA)
        self._live: dict[_Section, tuple[Image, IntVec]] | None = None
        """The last frame's photographs, if they have not been kept yet."""
        self._has_stand_in = False
        self._place: object = None
        self._wanted: tuple[str, int] | None = None
        self._loading: tuple[tuple[str, int], Steps[Scenery]] | None = None

    def load_now(self, layout: Layout, view: Viewport) -> None:
        """So that the editor does not open on a bare level."""
        start, end, name = layout.section_at(view.left)
        self._sceneries.get(self._scenery_id(name), (end - start) * PIXELS_PER_UNIT)

    def load_step(self) -> bool:
        """For the first setting that the last frame lacked."""
        if (wanted := self._wanted) is None:
            return False
        if self._loading is None or self._loading[0] != wanted:
            if not downloads().ask_for(*albums(e.name for e in load_layout(wanted[0]).sheets)):
                return False
            self._loading = wanted, self._sceneries.load(*wanted)
        if next(self._loading[1], None) is None:
            self._wanted = self._loading = None
            self.revision += 1
        return True

    def draw(
        self, canvas: Canvas, view: Viewport, layout: Layout, tick: float, *, exact: bool
    ) -> None:
        """Covers the canvas. Unless it is to be `exact`, a setting at another length will do.

        It costs next to nothing while the view and the `tick` stay the same.
        """
        if self._place is None:
            # The first frame is hidden by a wipe, and the first zoom out is not.
            start, end, name = layout.section_at(view.left)
            for _ in range(2):
                self._work_on_postcard(canvas, (start, end, self._scenery_id(name)))
        place = view.place, layout.sections, tick, exact and self._has_stand_in, self.revision
        still, self._place = view.zoom >= 1 and place == self._place, place
        paint = partial(self._paint, view, layout, tick, exact)
        if still:
            canvas.fill(NIGHT)
            self._kept.draw(canvas, paint, place)
            self._live = None
        else:
            self._live = None
            paint(canvas)

    def _paint(
        self, view: Viewport, layout: Layout, tick: float, exact: bool, canvas: Canvas
    ) -> None:
        left, right = view.left, view.left + view.width
        in_view = (each for each in layout.sections if each[0] < right and left < each[1])
        sections = [(start, end, self._scenery_id(name)) for start, end, name in in_view]
        if (live := self._live) is None:
            self._wanted, self._has_stand_in, live = None, False, {}
            # Scenery is slow to draw on a new layer, so it is drawn on the canvas and then copied.
            if view.zoom >= 1:
                for section in sections[:_MOST_LIVE]:
                    if scenery := self._scenery(section, exact=exact):
                        live[section] = _photograph(canvas, view, scenery, section, tick)
            elif lacking := [each for each in sections if each[2] not in self._postcards]:
                self._work_on_postcard(canvas, lacking[0])
            self._live = live
        canvas.fill(NIGHT)
        with canvas.clipped(AREA):
            for section in sections:
                if section in live:
                    scale = view.zoom * SCALE / PIXELS_PER_UNIT
                    canvas.draw(*live[section], transform=Transform(scale=scale))
                else:
                    self._draw_postcards(canvas, view, layout, section)

    def _scenery(self, section: _Section, *, exact: bool) -> Scenery | None:
        start, end, name = section
        length, held = (end - start) * PIXELS_PER_UNIT, self._sceneries.lengths_of(name)
        self._has_stand_in |= length not in held
        if length not in held and (exact or not held):
            self._wanted = self._wanted or (name, length)
        return self._sceneries.get(name, length if length in held else held[0]) if held else None

    def _work_on_postcard(self, canvas: Canvas, section: _Section) -> None:
        """Each of its two halves takes a third of a frame."""
        if self._negative:
            (name, negative), self._negative = self._negative, None
            shrunk = Transform(scale=_POSTCARD.width / WIDTH, tint=_DIMMED)
            canvas.draw(negative, transform=shrunk)
            self._postcards[name] = canvas.snapshot(_POSTCARD).resized(_POSTCARD.size)
            self.revision += 1
        elif scenery := self._scenery(section, exact=False):
            length = self._sceneries.lengths_of(section[2])[-1]
            scenery.draw_back(canvas, (length - WIDTH) // 2, 0)
            self._negative = section[2], canvas.snapshot()
            self.revision += 1

    def _draw_postcards(
        self, canvas: Canvas, view: Viewport, layout: Layout, section: _Section
    ) -> None:
        start, end, name = section
        strip = view.rect_of(Extent(start, end, -BELOW_GROUND, _TOP))
        if layout.ceiling(start) > HIGHEST:
            canvas.fill(_HIGH_UP, view.rect_of(Extent(start, end, _TOP, HIGHEST_IF_TALL + SKY)))
        postcard = self._postcards.get(name)
        if postcard is None or strip.width < _NARROWEST_PIXELS:
            canvas.fill(PLUM, strip)
            return
        pitch = SCREEN_WIDTH * view.zoom_up / view.zoom
        scale = (SCREEN_WIDTH * SCALE * view.zoom_up + 1) / _POSTCARD.width
        first, last = max(start, view.left), min(end, view.left + view.width)
        with canvas.clipped(strip):
            for number in range(int((first - start) / pitch), int((last - start) / pitch) + 1):
                x, _ = view.on_screen(start + number * pitch, 0)
                canvas.draw(postcard, (x, strip.top), transform=Transform(scale=scale))
                canvas.fill(INK, (x - 1, strip.top, 2, strip.height))


def _photograph(
    canvas: Canvas, view: Viewport, scenery: Scenery, section: _Section, tick: float
) -> tuple[Image, IntVec]:
    """The part of a section that is in view, and where it goes."""
    start, end, _ = section
    middle, top = view.left + view.width // 2, view.rise + view.height
    camera = clamp(middle - SCREEN_WIDTH // 2, start, max(start, end - SCREEN_WIDTH))
    rise = max(0, top - SKY)
    scenery.draw_back(canvas, (camera - start) * PIXELS_PER_UNIT, tick, rise * PIXELS_PER_UNIT)
    left, right = max(start, view.left), min(end, view.left + view.width + 1)
    sides = (left - camera, _TOP + rise - top, right - left, view.height + BELOW_GROUND + 1)
    shown = Rect(*(each * PIXELS_PER_UNIT for each in sides)).intersection(
        Rect(0, 0, WIDTH, HEIGHT)
    )
    return canvas.snapshot(shown), view.on_screen(left, top)
