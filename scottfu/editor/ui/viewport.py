"""The editor's camera: which part of the level is shown, and how large."""

from scottfu.data.level_format import HIGHEST, HIGHEST_IF_TALL
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.layout import SKY, Extent, Layout, Lens
from scottfu.editor.model.places import PARTS
from scottfu.gfx.geometry import IntVec, Rect, Vec
from scottfu.sim.units import clamp

AREA = Rect(0, 52, 960, 480)
SCALE = AREA.width / SCREEN_WIDTH
"""Pixels to a unit at a zoom of 1, when one screen of the game fills the area."""
BELOW_GROUND = 32

_ZOOMS = (2, 1.5, 1, 0.75, 0.5, *(1 / (n * 2**k) for k in range(10) for n in (3, 4)))
_FLATTEST = 1 / 3
"""Further out, the level is only squeezed sideways, so that its heights can still be seen."""
_HEADROOM = 120
_EASE = 0.35
_FAR_OFF = 10 * AREA.width
"""What lies further off is put here, since a rectangle cannot hold every number."""


class Viewport:
    """Scrolls smoothly, zooms by steps, and converts between world and screen positions."""

    def __init__(self) -> None:
        self.left = 0
        self.rise = 0
        self.zoom: float = 1
        self.zoom_up: float = 1
        self._wanted = 0
        self._ground = AREA.bottom - BELOW_GROUND * SCALE
        """The screen's y of the height `rise`."""

    @property
    def width(self) -> int:
        """In world units, as is the `height`."""
        return round(SCREEN_WIDTH / self.zoom)

    @property
    def height(self) -> int:
        """From `rise` to the top."""
        return round((self._ground - AREA.top) / SCALE / self.zoom_up)

    @property
    def place(self) -> tuple[float, ...]:
        """All that says where things are shown."""
        return self.left, self.rise, self.zoom, self.zoom_up, self._ground

    @property
    def lens(self) -> Lens:
        return Lens(1 / (SCALE * self.zoom), 1 / (SCALE * self.zoom_up))

    def scroll(self, pixels: float) -> None:
        self._wanted += round(pixels * self.lens.across)

    def climb(self, pixels: float) -> None:
        self.rise += round(pixels * self.lens.up)

    def hold(self, spot: Vec, place: IntVec) -> None:
        """Goes at once to where that spot in the level is shown at that place on the screen."""
        x, y = self.in_world(place)
        self.left = self._wanted = round(self.left + spot[0] - x)
        self.rise = round(self.rise + spot[1] - y)

    def centre_on(self, x: float, y: float | None = None) -> None:
        self._wanted = round(x) - self.width // 2
        if y is not None:
            self.rise = 0 if y <= self.height else round(y) - self.height // 2

    def zoom_by(self, way: int, layout: Layout, about: IntVec = AREA.center) -> None:
        """A step in or, given -1, out. What is at `about` stays there."""
        spot = self.in_world(about)
        self._set_zoom(self.next_zoom(way, layout), layout)
        self.hold(spot, about)
        self.update(layout)

    def next_zoom(self, way: int, layout: Layout) -> float:
        """It goes no further out than it takes to show the whole level."""
        least = _to_fit(layout) if way < 0 else self.zoom
        zooms = sorted({least, *(each for each in _ZOOMS if each > least)})[::way]
        return next((each for each in zooms if (each - self.zoom) * way > 0), self.zoom)

    def fit(self, layout: Layout) -> None:
        self._set_zoom(_to_fit(layout), layout)
        self.rise = 0
        self.update(layout)

    def actual_size(self, layout: Layout) -> None:
        middle = self.left + self.width / 2
        self._set_zoom(1, layout)
        self.hold((middle, self.in_world(AREA.center)[1]), AREA.center)
        self.update(layout)

    def highest(self, layout: Layout) -> int:
        """How far it can rise where it is going."""
        left, right = self._wanted, self._wanted + self.width
        inside = (each.tall for each in layout.level.sections if left < each.x < right)
        tall = layout.ceiling(left) > HIGHEST or any(inside)
        return max(0, SKY + HIGHEST_IF_TALL * tall - self.height)

    def update(self, layout: Layout) -> None:
        last = layout.level.length - self.width
        first, last = (0, last) if last >= 0 else (last // 2, last // 2)
        self._wanted = clamp(self._wanted, first, last)
        self.rise = clamp(self.rise, 0, self.highest(layout))
        gap = self._wanted - self.left
        # A long way is jumped, or every setting between would be loaded in passing.
        self.left += round(gap * _EASE) if 1 < abs(gap) <= self.width else gap
        self.left = clamp(self.left, first, last)

    def in_world(self, place: IntVec) -> Vec:
        across, up = self.lens
        return self.left + (place[0] - AREA.left) * across, self.rise + (
            self._ground - place[1]
        ) * up

    def on_screen(self, x: float, y: float) -> IntVec:
        across = (x - self.left) * SCALE * self.zoom
        if not -_FAR_OFF < across < _FAR_OFF:
            across = _FAR_OFF if across > 0 else -_FAR_OFF
        return round(AREA.left + across), round(
            self._ground - (y - self.rise) * SCALE * self.zoom_up
        )

    def rect_of(self, area: Extent) -> Rect:
        left, top = self.on_screen(area.left, area.top)
        right, bottom = self.on_screen(area.right, area.bottom)
        return Rect(left, top, right - left, bottom - top)

    def _set_zoom(self, zoom: float, layout: Layout) -> None:
        whole = BELOW_GROUND + _top_of(layout)
        self.zoom, self.zoom_up = zoom, max(zoom, min(_FLATTEST, AREA.height / SCALE / whole))
        spare = max(0, AREA.height - whole * SCALE * self.zoom_up)
        self._ground = AREA.bottom - BELOW_GROUND * SCALE * self.zoom_up - spare / 2


def _to_fit(layout: Layout) -> float:
    upright = AREA.height / SCALE / (BELOW_GROUND + _top_of(layout))
    return min(1, SCREEN_WIDTH / layout.level.length, upright)


def _top_of(layout: Layout) -> int:
    """Of all that is in the level."""
    level = layout.level
    if not (level.tall or any(each.tall for each in level.sections)):
        return SKY
    raised = (
        things for part in PARTS if (things := getattr(level, part)) and hasattr(things[0], "y")
    )
    tops = [each.y + _HEADROOM for things in raised for each in things]
    tops += [(each.height or 0) + _HEADROOM for each in level.terrain]
    return max([SKY, *tops, *(each.y + SKY for each in level.fights)])
