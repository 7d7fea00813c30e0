"""A pen for scenery: seeded variation, lights that escape the dark, and attachments."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple, Protocol, TypeAlias

import skia

from scottfu.data.media.scenery import Light
from tools.art.ink.color import Color, channels, mix
from tools.art.ink.geometry import Point, Region, ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.pen import Fill, Pen
from tools.art.ink.picture import Bounds

SCALE = 4 / 3
SCREEN_WIDTH = 960
SCREEN_HEIGHT = 540

RIM_LIGHT = "#ffab88"

_SPILL_TINT = 0.3
"""The share of a spill that tints even a black surface."""
_EVERYWHERE = skia.Rect(-30_000, -30_000, 30_000, 30_000)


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


class Glow(Protocol):
    """Soft light that is drawn over a piece and may reach beyond it. Equal ones are stored once."""

    @property
    def bounds(self) -> Bounds: ...

    def draw(self, easel: "Easel") -> None: ...


_Held = list[tuple[skia.Picture, float]]
"""Drawings kept for later, in the piece's units, each with how far it is moved to the right."""


class Easel(Pen):
    def __init__(self, canvas: skia.Canvas, seed: str) -> None:
        super().__init__(canvas)
        self.random = Random(seed)
        self.attachments: list[tuple[str | Glow, float, float]] = []
        self.lights: list[Light] = []
        """Those that shine on the fighters."""
        self._lit: _Held = []
        self._spills: _Held = []
        self._is_lit = False
        self._from_units, self._to_units = canvas.getTotalMatrix(), skia.Matrix()
        self._from_units.invert(self._to_units)

    @property
    def has_lights(self) -> bool:
        """Whether any of the drawing is lit, or has light falling on it."""
        return bool(self._lit or self._spills)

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

    def spill(
        self, centre: Point, radius: float, color: Color, alpha: float, flatten: float = 1
    ) -> None:
        """Light falling on this piece, which brings its colours out of the dark."""
        with self.spilling():
            self.glow(centre, radius, color, alpha, flatten=flatten)
        with self.lit():
            self.glow(centre, radius, color, alpha * _SPILL_TINT, flatten=flatten, blend="SrcATop")

    @contextmanager
    def spilling(self) -> Iterator[None]:
        """This drawing is not seen itself: it is the shape and colour of a `spill`."""
        with self._recording(self._spills):
            yield

    def shine(
        self,
        centre: Point,
        radius: float,
        color: Color,
        *glows: Glow,
        strength: float = 1,
        flicker: float = 0,
    ) -> None:
        """A light that shines on this piece, and on fighters within `radius`, with its `glows`."""
        x, y = map(to_pixels, self._in_units(centre))
        self.lights.append(Light(x, y, to_pixels(radius), color, strength, flicker))
        self.spill(centre, radius * 0.6, color, strength * 0.7)
        for glow in glows:
            self.attach(glow, centre)

    def attach(self, what: str | Glow, place: Point) -> None:
        """Have the game draw a loop or a glow over this piece. It is not scaled or mirrored."""
        self.attachments.append((what, *self._in_units(place)))

    @contextmanager
    def lit(self) -> Iterator[None]:
        """This drawing gives off light: it keeps its brightness, and glows if it is bright.

        It is laid over all that is not lit, and outside any clip that was set before it.
        """
        if self._is_lit:
            yield
            return
        self._is_lit = True
        with self._recording(self._lit):
            yield
        self._is_lit = False

    @contextmanager
    def wrapped(self, width: float) -> Iterator[None]:
        """Whatever leaves one side of a tile `width` across comes in at the other."""
        drawn: _Held = []
        starts = (drawn, 0), (self._lit, len(self._lit)), (self._spills, len(self._spills))
        with self._recording(drawn):
            yield
        step = self._in_units((width, 0))[0] - self._in_units((0, 0))[0]
        for held, start in starts:
            held[start:] = [(each, x + n * step) for n in (-1, 0, 1) for each, x in held[start:]]
        self.canvas.save()
        self.canvas.setMatrix(self._from_units)
        _replay(drawn, self)
        self.canvas.restore()

    def nightfall(self, wash: Wash) -> None:
        """Wash the finished drawing toward the night, then switch its lights on."""
        if isinstance(wash, Grade):
            self.canvas.resetMatrix()
            graded = skia.Paint(ColorFilter=wash.filter(), BlendMode=skia.BlendMode.kSrc)
            drawing = self.canvas.getSurface().makeImageSnapshot()
            self.canvas.drawImage(drawing, 0, 0, skia.SamplingOptions(), graded)
        elif wash is not None:
            self.wash(wash)
        self.canvas.setMatrix(self._from_units)
        self.draw_lights(self)

    def draw_lights(self, pen: Pen) -> None:
        _replay(self._lit, pen)

    def draw_spills(self, pen: Pen) -> None:
        _replay(self._spills, pen)

    def _in_units(self, place: Point) -> tuple[float, float]:
        on_canvas = self.canvas.getTotalMatrix().mapXY(float(place[0]), float(place[1]))
        x, y = self._to_units.mapXY(*on_canvas)
        return x, y

    @contextmanager
    def _recording(self, held: _Held) -> Iterator[None]:
        outer, recorder = (self.canvas, self._from_units, self._to_units), skia.PictureRecorder()
        here = skia.Matrix.Concat(self._to_units, self.canvas.getTotalMatrix())
        self.canvas = recorder.beginRecording(_EVERYWHERE)
        self.canvas.concat(here)
        self._from_units = self._to_units = skia.Matrix()
        try:
            yield
        finally:
            self.canvas, self._from_units, self._to_units = outer
            held.append((recorder.finishRecordingAsPicture(), 0))


def _replay(held: _Held, pen: Pen) -> None:
    for drawing, x in held:
        with pen.at((x, 0)):
            pen.canvas.drawPicture(drawing)
