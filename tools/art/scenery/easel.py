"""A pen for scenery: seeded variation, lights that escape the dusk, and moving attachments."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple, TypeAlias

import skia

from tools.art.ink.color import Color, channels, mix
from tools.art.ink.geometry import Point, Region, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.pen import Fill, Pen

SCALE = 4 / 3
SCREEN_WIDTH = 960
SCREEN_HEIGHT = 540

RIM_LIGHT = "#ffab88"


def to_pixels(units: float) -> int:
    return round(units * SCALE)


def darker(color: Color, amount: float) -> Color:
    return mix(color, NIGHT, amount)


class Grade(NamedTuple):
    """Another time of day, for a drawing whose colours were chosen for dusk."""

    gain: tuple[float, float, float] = (1, 1, 1)
    """Multiplies red, green and blue."""
    haze: Color = NIGHT
    distance: float = 0
    """How far, from 0 to 1, the result is then mixed toward `haze`."""

    def filter(self) -> skia.ColorFilter:
        matrix = [0.0] * 20
        for channel, (gain, haze) in enumerate(zip(self.gain, channels(self.haze), strict=True)):
            matrix[channel * 6] = gain * (1 - self.distance)
            matrix[channel * 5 + 4] = haze / 255 * self.distance
        matrix[18] = 1
        return skia.ColorFilters.Matrix(matrix)


Wash: TypeAlias = Fill | Grade | None


class Easel(Pen):
    def __init__(self, canvas: skia.Canvas, seed: str) -> None:
        super().__init__(canvas)
        self.random = Random(seed)
        self.attachments: list[tuple[str, float, float]] = []
        self._lights: list[skia.Picture] = []
        self._to_units = skia.Matrix()
        canvas.getTotalMatrix().invert(self._to_units)

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def varied(self, color: Color, amount: float, light: Color = "#e8907a") -> Color:
        """`color`, a little lighter or darker each time."""
        return mix(color, self.random.choice((light, NIGHT)), self.between(0, amount))

    def block(self, region: Region, fill: Fill, edge: float = 1.1) -> None:
        """A flat form, edged more softly than a fighter so that it stays behind him."""
        self.fill(region, fill)
        if edge:
            self.stroke(region, edge, NIGHT, 0.85)

    def box(
        self, x: float, y: float, width: float, height: float, fill: Fill, edge: float = 1
    ) -> None:
        self.block(rectangle(x, y, width, height), fill, edge)

    def line(
        self, start: Point, end: Point, width: float = 1, fill: Fill = NIGHT, alpha: float = 1
    ) -> None:
        self.stroke([start, end], width, fill, alpha, closed=False)

    def ground_shadow(self, x: float, y: float, radius: float) -> None:
        self.fill(ellipse(x, y, radius, 3 + radius * 0.04), NIGHT, 0.6)

    def spill(self, centre: Point, radius: float, color: Color, alpha: float) -> None:
        """Light falling on what is already drawn. It adds no halo, which would be slow to blit."""
        with self.lit():
            self.glow(centre, radius, color, alpha, blend="SrcATop")

    def attach(self, loop: str, place: Point) -> None:
        """Have the game play `loop` over this piece. It is neither scaled nor mirrored."""
        on_canvas = self.canvas.getTotalMatrix().mapXY(float(place[0]), float(place[1]))
        x, y = self._to_units.mapXY(*on_canvas)
        self.attachments.append((loop, x, y))

    @contextmanager
    def lit(self) -> Iterator[None]:
        """Hold this drawing back until after `nightfall`, so that it keeps its brightness."""
        canvas, recorder = self.canvas, skia.PictureRecorder()
        self.canvas = recorder.beginRecording(skia.Rect.Make(canvas.getBaseLayerSize()))
        self.canvas.concat(canvas.getTotalMatrix())
        try:
            yield
        finally:
            self.canvas = canvas
            self._lights.append(recorder.finishRecordingAsPicture())

    @contextmanager
    def wrapped(self, width: float) -> Iterator[None]:
        """Whatever leaves one side of a tile `width` across comes in at the other.

        Use `lit`, `spill` and `attach` outside it.
        """
        canvas, recorder = self.canvas, skia.PictureRecorder()
        self.canvas = recorder.beginRecording(
            skia.Rect(-width, -SCREEN_HEIGHT, 2 * width, 2 * SCREEN_HEIGHT)
        )
        try:
            yield
        finally:
            self.canvas = canvas
        drawing = recorder.finishRecordingAsPicture()
        for x in (-width, 0, width):
            with self.at((x, 0)):
                canvas.drawPicture(drawing)

    def nightfall(self, wash: Wash) -> None:
        """Wash the finished drawing toward the night, then switch its lights on."""
        if wash is not None and not isinstance(wash, Grade):
            self.wash(wash)
        self.canvas.resetMatrix()
        if isinstance(wash, Grade):
            graded = skia.Paint(ColorFilter=wash.filter(), BlendMode=skia.BlendMode.kSrc)
            drawing = self.canvas.getSurface().makeImageSnapshot()
            self.canvas.drawImage(drawing, 0, 0, skia.SamplingOptions(), graded)
        for light in self._lights:
            self.canvas.drawPicture(light)
