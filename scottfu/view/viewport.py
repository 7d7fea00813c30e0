"""Converts the simulation's coordinates to pixels, and level pixels to screen pixels."""

from typing import NamedTuple

from scottfu.gfx.canvas import Canvas, PlacedImage, Zoom, with_tint
from scottfu.gfx.colors import Color
from scottfu.gfx.geometry import CANVAS_SIZE, WIDTH, IntVec, Vec
from scottfu.gfx.sheets import Drawing
from scottfu.sim.units import SUBUNITS
from scottfu.view.outlines import Outline, draw_outline

PIXELS_PER_UNIT = 2
GROUND = 648
MARGIN = 260
"""How far off screen a thing's centre can be with part of it still showing."""

PixelPos = tuple[float, float]
"""A place in the level in pixels, with y down and the ground at `GROUND`."""


def pixels(subunits: float) -> float:
    return subunits * PIXELS_PER_UNIT / SUBUNITS


def pixel_pos(x: float, y: float) -> PixelPos:
    """A position in the simulation's units, y up, as level pixels, y down."""
    return pixels(x), GROUND - pixels(y)


def offset(place: PixelPos, by: PixelPos) -> PixelPos:
    return place[0] + by[0], place[1] + by[1]


def lerp(before: PixelPos, now: PixelPos, blend: float) -> PixelPos:
    return before[0] + (now[0] - before[0]) * blend, before[1] + (now[1] - before[1]) * blend


class WorldViewport(NamedTuple):
    """The canvas and the camera's offset for one frame, for drawing at level positions."""

    canvas: Canvas
    left: int
    rise: int
    shake: tuple[int, int] = (0, 0)
    """How far a shake has moved the picture. It is allowed for in `left` and `rise`."""
    zoom: Zoom = Zoom()
    """The part of the picture that is shown. The world is drawn inside `canvas.zoomed` of it."""
    tint: Color | None = None
    """The light that `draw` puts things in."""
    size: IntVec = CANVAS_SIZE
    """Of the picture, before any zoom. The editor's may take in more than a screen."""
    high_contrast: bool = False
    outline: Outline = ()
    """What `draw` puts round things."""

    def outlining(self, outline: Outline) -> "WorldViewport":
        """In high contrast, one that draws that round things."""
        return self._replace(outline=outline) if self.high_contrast else self

    def place(self, where: PixelPos) -> tuple[int, int]:
        """A level position in the picture's pixels, before any zoom."""
        return round(where[0]) - self.left, round(where[1]) + self.rise

    def on_screen(self, where: PixelPos) -> Vec:
        """Where a level position is shown, for what is drawn outside the zoom."""
        return self.zoom.place(self.place(where))

    @property
    def shown(self) -> tuple[float, float]:
        """The level pixels at the screen's left and right edges."""
        left = self.left + self.zoom.left
        return left, left + WIDTH / self.zoom.factor

    def level_y(self, on_screen: float) -> float:
        """The level pixel that is shown so far down the screen."""
        return self.zoom.top + on_screen / self.zoom.factor - self.rise

    def sees(self, x: float, width: float = 0) -> bool:
        """Whether something at level pixel `x` is on screen, or within `MARGIN` of it."""
        return -MARGIN - width < x - self.left < self.size[0] + MARGIN

    @property
    def span(self) -> tuple[int, int]:
        """The range that it `sees`, in the simulation's units, for culling."""
        to_subunits = SUBUNITS // PIXELS_PER_UNIT
        return (self.left - MARGIN) * to_subunits, (self.left + WIDTH + MARGIN) * to_subunits

    def placed(self, drawing: Drawing, where: PixelPos) -> PlacedImage:
        """For `Canvas.draw_all`, which takes no transform and no tint."""
        x, y = drawing.origin
        return drawing.image, (round(where[0]) - self.left - x, round(where[1]) + self.rise - y)

    def draw(self, drawing: Drawing, where: PixelPos, alpha: int = 255) -> None:
        place = round(where[0]) - self.left, round(where[1]) + self.rise
        transform = with_tint(drawing.transform, self.tint) if self.tint else drawing.transform
        if self.outline:
            draw_outline(self.canvas, drawing, place, transform, self.outline)
        self.canvas.draw(drawing.image, place, drawing.origin, transform, alpha=alpha)
