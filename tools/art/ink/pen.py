"""Inked-comic drawing on a Skia canvas."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

import numpy as np
import skia

from scottfu.data.media.lettering import Inscription
from tools.art.ink.color import INK, Color, Shader, Tone, packed, radial
from tools.art.ink.geometry import (
    Outline,
    Path,
    Point,
    Region,
    ellipse,
    path,
    points,
    rotated,
    shifted,
    union,
    vector,
)

Blend = Literal["SrcOver", "SrcATop", "Screen", "Overlay", "Multiply", "DstOut", "DstIn"]
Fill: TypeAlias = Color | Shader

TOWARD_LIGHT = (0.62, -0.78)


class Pen:
    """Ink weight and the light's direction stay the same however `at` turns or scales a part."""

    def __init__(self, canvas: skia.Canvas) -> None:
        self.canvas = canvas
        self.light = vector(*TOWARD_LIGHT)
        self._zoom = 1.0
        self.inscribed: list[tuple[Inscription, skia.Matrix]] = []
        """Words that are left for the game to write, each with the space that it is in."""

    @contextmanager
    def at(
        self, place: Point, turn: float = 0, scale: float = 1, stretch: Point = (1, 1)
    ) -> Iterator[None]:
        """Draw in a part's own space. A negative stretch mirrors it."""
        zoom, light = self._zoom, self.light
        self.canvas.save()
        self.canvas.translate(float(place[0]), float(place[1]))
        self.canvas.rotate(float(turn))
        self.canvas.scale(float(scale * stretch[0]), float(scale * stretch[1]))
        self._zoom *= scale
        self.light = rotated(light, -turn) * np.sign(stretch)
        try:
            yield
        finally:
            self.canvas.restore()
            self._zoom, self.light = zoom, light

    @contextmanager
    def inside(self, region: Region) -> Iterator[None]:
        with self._clipped(region, skia.ClipOp.kIntersect):
            yield

    @contextmanager
    def outside(self, region: Region) -> Iterator[None]:
        with self._clipped(region, skia.ClipOp.kDifference):
            yield

    @contextmanager
    def layer(self, alpha: float = 1, blend: Blend = "SrcOver") -> Iterator[None]:
        """Draw on a clear layer, so that a `wash` or an opacity applies to it alone."""
        self.canvas.saveLayer(None, _paint(INK, alpha, blend=blend))
        try:
            yield
        finally:
            self.canvas.restore()

    def fill(
        self,
        region: Region,
        fill: Fill,
        alpha: float = 1,
        *,
        blur: float = 0,
        blend: Blend = "SrcOver",
    ) -> None:
        self.canvas.drawPath(path(region), _paint(fill, alpha, blur, blend))

    def wash(self, fill: Fill, alpha: float = 1, blend: Blend = "SrcATop") -> None:
        """Tint everything drawn so far; with `SrcOver`, cover the whole picture."""
        self.canvas.drawPaint(_paint(fill, alpha, blend=blend))

    def stroke(
        self,
        region: Region,
        width: float,
        fill: Fill = INK,
        alpha: float = 1,
        *,
        closed: bool = True,
    ) -> None:
        """An even line, whose width scales with the part."""
        paint = _paint(fill, alpha)
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        self.canvas.drawPath(path(region, closed=closed), paint)

    def brush(
        self,
        line: Outline,
        width: float = 1.2,
        fill: Fill = INK,
        alpha: float = 1,
        *,
        ends: tuple[float, float] = (0, 0),
    ) -> None:
        """A line that swells in the middle. `ends` is its relative width at start and finish."""
        spine = points(line)
        if len(spine) == 2:
            spine = np.linspace(spine[0], spine[1], 9)
        along = np.gradient(spine, axis=0)
        along /= np.linalg.norm(along, axis=1, keepdims=True) + 1e-9
        travelled = np.append(0, np.cumsum(np.linalg.norm(np.diff(spine, axis=0), axis=1)))
        progress = travelled / (travelled[-1] + 1e-9)
        tip = np.where(progress < 0.5, *ends)
        swell = tip + (1 - tip) * np.abs(np.sin(np.pi * progress)) ** 0.7
        across = along[:, ::-1] * (-1, 1) * (swell * width / 2 / self._zoom)[:, None]
        self.fill(np.concatenate((spine + across, (spine - across)[::-1])), fill, alpha)

    def contour(self, region: Region, weight: float = 1) -> None:
        """The ink round a form, heavier on the side away from the light."""
        unit = weight / self._zoom
        self.stroke(region, 1.5 * unit)
        self.stroke(shifted(region, self.light * -0.65 * unit), 1.3 * unit)

    def shape(
        self,
        region: Region,
        tone: Tone,
        depth: float = 3,
        weight: float = 1,
        *,
        shadows: Iterable[Region] = (),
        highlights: Iterable[Region] = (),
        joint: Region | None = None,
        continues: Region | None = None,
    ) -> Path:
        """An inked, cel-shaded form.

        `depth` is the width of its form shadow and `weight` that of its ink. No ink is laid within
        `joint`, and no form shadow falls where the form `continues` into a neighbour.
        """
        form = path(region)
        if weight and joint is not None:
            with self.outside(joint):
                self.contour(form, weight)
        elif weight:
            self.contour(form, weight)
        self.fill(form, tone.base)
        with self.inside(form):
            for highlight in highlights:
                self.fill(highlight, tone.light)
            if depth:
                body = form if continues is None else union(form, continues)
                with self.outside(shifted(body, self.light * depth / self._zoom)):
                    self.fill(form, tone.shadow)
            for shadow in shadows:
                self.fill(shadow, tone.shadow)
        return form

    def rim_light(self, form: Region, color: Color, away: Point) -> None:
        """Light the edge of a silhouette. `away` points from the light, and is the rim's width."""
        with self.outside(shifted(form, away)):
            self.fill(form, color)

    def glow(
        self,
        centre: Point,
        radius: float,
        color: Color,
        alpha: float,
        *,
        flatten: float = 1,
        blend: Blend = "Screen",
    ) -> None:
        falloff = ((0, 1), (0.35, 0.42), (0.7, 0.1), (1, 0))
        light = radial((0, 0), radius, *((at, color, alpha * share) for at, share in falloff))
        with self.at(centre, stretch=(1, flatten)):
            self.fill(ellipse(0, 0, radius), light, blend=blend)

    @contextmanager
    def _clipped(self, region: Region, operation: skia.ClipOp) -> Iterator[None]:
        self.canvas.save()
        self.canvas.clipPath(path(region), operation, True)
        try:
            yield
        finally:
            self.canvas.restore()


def _paint(fill: Fill, alpha: float, blur: float = 0, blend: Blend = "SrcOver") -> skia.Paint:
    paint = skia.Paint(AntiAlias=True, BlendMode=getattr(skia.BlendMode, f"k{blend}"))
    if isinstance(fill, str):
        paint.setColor(packed(fill, alpha))
    else:
        paint.setColor(packed(INK, alpha))
        paint.setShader(fill)
    if blur:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return paint
