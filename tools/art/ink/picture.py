"""Finished pixels: rendering a drawing, trimming it, and placing it in another."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import atan2, ceil, degrees, hypot
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import skia
from numpy.typing import NDArray
from PIL import Image

from scottfu.data.media.lettering import Inscription, Words
from tools.art.ink.geometry import Point
from tools.art.ink.pen import Pen

Pixels = NDArray[np.uint8]
"""Rows of red, green, blue and straight (not premultiplied) alpha."""

FINE, BROAD, PLAIN = 2, 1.5, 1
"""Pixels to a unit of the canvas: for fighters and small things, for large ones, and for glows."""
_GLIMPSE_DENSITY, _GLIMPSE_MARGIN = 0.5, 4
_WEBP_QUALITY = 82


class Bounds(NamedTuple):
    """The area to render, in the drawing's own units. (0, 0) becomes the picture's origin."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, eq=False)
class Picture:
    """All but `pixels` is measured in the canvas's units."""

    pixels: Pixels
    origin: tuple[int, int] = (0, 0)
    marks: dict[str, tuple[int, int]] = field(default_factory=dict)
    cue: str = ""
    density: float = 1
    """Pixels to a unit."""
    loan: str = ""
    """For one that is borrowed from a baked sheet: where it is, as an album names that."""
    words: Words = ()

    @property
    def size(self) -> tuple[int, int]:
        height, width = self.pixels.shape[:2]
        return round(width / self.density), round(height / self.density)

    def trimmed(self) -> "Picture":
        """Without its clear margins, but still a whole number of both units and pixels."""
        pixels, units = self.density.as_integer_ratio()
        alpha = self.pixels[..., 3]
        top, bottom = _occupied(alpha.max(axis=1), pixels)
        left, right = _occupied(alpha.max(axis=0), pixels)
        return replace(
            self,
            pixels=self.pixels[top * pixels : bottom * pixels, left * pixels : right * pixels],
            origin=(self.origin[0] - left * units, self.origin[1] - top * units),
            words=tuple(_moved(each, -left * units, -top * units) for each in self.words),
        )

    def paste(self, pen: Pen, place: Point = (0, 0), scale: float = 1, alpha: float = 1) -> None:
        image = skia.Image.fromarray(np.ascontiguousarray(self.pixels), skia.kRGBA_8888_ColorType)
        smooth = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kLinear)
        with pen.at(place, scale=scale / self.density):
            left, top = (-each * self.density for each in self.origin)
            pen.canvas.drawImage(image, left, top, smooth, skia.Paint(Alphaf=alpha))

    def save(self, file: Path, quality: int = _WEBP_QUALITY) -> None:
        """The `quality` is for a WebP file. A PNG is exact."""
        file.parent.mkdir(parents=True, exist_ok=True)
        image = Image.fromarray(self.pixels)
        if self.pixels[..., 3].min() == 255:
            image = image.convert("RGB")
        image.save(file, quality=quality, method=6)


def _moved(words: Inscription, x: int, y: int) -> Inscription:
    return msgspec.structs.replace(words, at=(words.at[0] + x, words.at[1] + y))


def _placed(words: Inscription, space: skia.Matrix, zoom: float) -> Inscription:
    """From a part's own space to the picture's, which has `zoom` pixels to a unit."""
    across, down = space.getScaleX(), space.getSkewY()
    scale, middle = hypot(across, down) / zoom, space.mapXY(0, 0)
    return msgspec.structs.replace(
        words,
        at=(round(middle.x() / zoom), round(middle.y() / zoom)),
        room=(ceil(words.room[0] * scale), ceil(words.room[1] * scale)),
        size=round(words.size * scale),
        angle=round(degrees(atan2(-down, across)), 1) or 0,
        ink=ceil(round(words.ink * scale, 1)),
    )


def _occupied(lines: NDArray[np.uint8], block: int) -> tuple[int, int]:
    """The first `block` of rows or columns that shows anything, and the one after the last."""
    showing = np.flatnonzero(lines)
    return (int(showing[0]) // block, int(showing[-1]) // block + 1) if len(showing) else (0, 1)


def render(
    draw: Callable[[Pen], object],
    bounds: Bounds,
    scale: float = 1,
    oversample: int = 2,
    density: float = FINE,
) -> Picture:
    """Draw at `scale` of the canvas's units to one of the drawing's, and `density` pixels to each.

    The bounds grow to whole pixels: at a density of 1.5, to even units. Oversampling hides the
    seams between clipped shapes.
    """
    _, step = density.as_integer_ratio()
    left, top = (round(edge * scale) // step * step for edge in bounds[:2])
    right, bottom = (-(-round(edge * scale) // step) * step for edge in bounds[2:])
    zoom = density * oversample
    surface = skia.Surface(round((right - left) * zoom), round((bottom - top) * zoom))
    canvas = surface.getCanvas()
    canvas.translate(-left * zoom, -top * zoom)
    canvas.scale(scale * zoom, scale * zoom)
    pen = Pen(canvas)
    draw(pen)
    # An outline or a shadow draws its part more than once.
    words = tuple(dict.fromkeys(_placed(*each, zoom) for each in pen.inscribed))
    large = surface.toarray(colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType)
    image = Image.frombuffer(
        "RGBa", (surface.width(), surface.height()), large, "raw", "RGBa", 0, 1
    )
    pixels = np.array(image.reduce(oversample).convert("RGBA"))
    return Picture(pixels, (-left, -top), density=density, words=words)


def render_within(draw: Callable[[Pen], object], room: Bounds) -> Picture:
    """Like `render`, but far quicker for a drawing that leaves most of its room clear."""
    recorder = skia.PictureRecorder()
    draw(Pen(recorder.beginRecording(skia.Rect(*room))))
    recording = recorder.finishRecordingAsPicture()

    def replay(pen: Pen) -> None:
        pen.canvas.drawPicture(recording)

    glimpse = render(replay, room, oversample=1, density=_GLIMPSE_DENSITY).trimmed()
    (x, y), (width, height), margin = glimpse.origin, glimpse.size, _GLIMPSE_MARGIN
    used = Bounds(
        max(room.left, -x - margin),
        max(room.top, -y - margin),
        min(room.right, width - x + margin),
        min(room.bottom, height - y + margin),
    )
    picture = render(replay, used)
    alpha = picture.pixels[..., 3]
    # The tip of a fine line can be too faint to glimpse.
    cropped = alpha[[0, -1]].any() or alpha[:, [0, -1]].any()
    return render(replay, room) if cropped else picture
