"""The part of the editor that shows the level, a screen's width at a time."""

from scottfu.data.level_format import HIGHEST
from scottfu.data.rules import SCREEN_WIDTH
from scottfu.editor.model.layout import SKY, Extent, Layout
from scottfu.editor.ui.painter import LevelPainter
from scottfu.gfx.canvas import Canvas, Transform
from scottfu.gfx.colors import NIGHT
from scottfu.gfx.geometry import WIDTH, Rect
from scottfu.view.viewport import GROUND, PIXELS_PER_UNIT

AREA = Rect(0, 52, 960, 480)
SCALE = AREA.width / SCREEN_WIDTH

_SHOWN = Rect(0, GROUND - SKY * PIXELS_PER_UNIT, WIDTH, AREA.height * WIDTH // AREA.width)
_EASE = 0.35
_FAR_OFF = 10 * SCREEN_WIDTH
"""What lies further off is put here, since a rectangle cannot hold every number."""


class Viewport:
    """The editor's camera: scrolls smoothly, and converts between world and screen positions."""

    def __init__(self, painter: LevelPainter) -> None:
        self.left = 0
        self.rise = 0
        self._wanted = 0
        self._painter = painter

    def scroll(self, by: float) -> None:
        self._wanted += round(by)

    def centre_on(self, x: float, y: float = 0) -> None:
        self._wanted, self.rise = round(x) - SCREEN_WIDTH // 2, max(0, round(y) - SKY // 2)

    def climb(self, by: int) -> None:
        self.rise += by

    def highest(self, layout: Layout) -> int:
        """How far it can rise where it is going."""
        ceiling = max(layout.ceiling(self._wanted + each) for each in (0, SCREEN_WIDTH - 1))
        return 0 if ceiling == HIGHEST else ceiling

    def update(self, layout: Layout) -> None:
        last = layout.level.length - SCREEN_WIDTH
        self._wanted = max(0, min(last, self._wanted))
        self.rise = max(0, min(self.highest(layout), self.rise))
        gap = self._wanted - self.left
        # A long way is jumped, or every setting between would be loaded in passing.
        self.left += round(gap * _EASE) if 1 < abs(gap) <= SCREEN_WIDTH else gap
        self.left = min(last, self.left)

    def in_world(self, place: tuple[int, int]) -> tuple[float, float]:
        across, down = (place[0] - AREA.left) / SCALE, (place[1] - AREA.top) / SCALE
        return self.left + across, self.rise + SKY - down

    def on_screen(self, x: float, y: float) -> tuple[int, int]:
        across = max(-_FAR_OFF, min(_FAR_OFF, x - self.left))
        return round(AREA.left + across * SCALE), round(AREA.top + (self.rise + SKY - y) * SCALE)

    def rect_of(self, area: Extent) -> Rect:
        left, top = self.on_screen(area.left, area.top)
        right, bottom = self.on_screen(area.right, area.bottom)
        return Rect(left, top, right - left, bottom - top)

    def draw(self, canvas: Canvas, layout: Layout, tick: float, *, exact: bool) -> None:
        """Covers the canvas. The level is painted on all of it, and then shrunk into `AREA`."""
        self._painter.paint(canvas, layout, self.left, tick, rise=self.rise, exact=exact)
        picture = canvas.snapshot(_SHOWN)
        canvas.fill(NIGHT)
        canvas.draw(picture, AREA.topleft, transform=Transform(scale=AREA.width / WIDTH))
