"""Finished pixels: rendering a drawing, trimming it, and placing it in another."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import skia
from numpy.typing import NDArray
from PIL import Image

from tools.art.ink.geometry import Point
from tools.art.ink.pen import Pen

Pixels = NDArray[np.uint8]
"""Rows of red, green, blue and straight (not premultiplied) alpha."""


class Bounds(NamedTuple):
    """The area to render, in the drawing's own units. (0, 0) becomes the picture's origin."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, eq=False)
class Picture:
    pixels: Pixels
    origin: tuple[int, int] = (0, 0)
    marks: dict[str, tuple[int, int]] = field(default_factory=dict)
    cue: str = ""

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    def trimmed(self) -> "Picture":
        rows, columns = np.nonzero(self.pixels[..., 3])
        if not len(rows):
            return replace(self, pixels=self.pixels[:1, :1])
        left, top = int(columns.min()), int(rows.min())
        return replace(
            self,
            pixels=self.pixels[top : rows.max() + 1, left : columns.max() + 1],
            origin=(self.origin[0] - left, self.origin[1] - top),
        )

    def reduced(self, factor: int) -> "Picture":
        """Average each square of `factor` pixels: how an oversampled picture gets its size."""
        small = Image.fromarray(self.pixels).convert("RGBa").reduce(factor).convert("RGBA")
        return Picture(
            np.array(small),
            (self.origin[0] // factor, self.origin[1] // factor),
            {name: (x // factor, y // factor) for name, (x, y) in self.marks.items()},
            self.cue,
        )

    def paste(self, pen: Pen, place: Point = (0, 0), scale: float = 1, alpha: float = 1) -> None:
        image = skia.Image.fromarray(np.ascontiguousarray(self.pixels), skia.kRGBA_8888_ColorType)
        smooth = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kLinear)
        with pen.at(place, scale=scale):
            left, top = -self.origin[0], -self.origin[1]
            pen.canvas.drawImage(image, left, top, smooth, skia.Paint(Alphaf=alpha))

    def save(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        image = Image.fromarray(self.pixels)
        if self.pixels[..., 3].min() == 255:
            image = image.convert("RGB")
        # Full-colour JPEG keeps inked edges clean at a fraction of a large PNG's size.
        image.save(file, **({"quality": 92, "subsampling": 0} if file.suffix == ".jpg" else {}))


def render(
    draw: Callable[[Pen], object], bounds: Bounds, scale: float = 1, oversample: int = 2
) -> Picture:
    """Draw at `scale` pixels a unit. Oversampling hides the seams between clipped shapes."""
    left, top, right, bottom = (round(edge * scale) * oversample for edge in bounds)
    surface = skia.Surface(right - left, bottom - top)
    canvas = surface.getCanvas()
    canvas.translate(-left, -top)
    canvas.scale(scale * oversample, scale * oversample)
    draw(Pen(canvas))
    pixels = surface.makeImageSnapshot().toarray(
        colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
    )
    return Picture(pixels, (-left, -top)).reduced(oversample)
