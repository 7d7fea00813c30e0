"""Plates: the slanted, outlined panels behind buttons, captions and tables."""

from dataclasses import dataclass
from functools import lru_cache

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import (
    CREAM,
    GOLD,
    INK,
    LILAC,
    MAUVE,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    PLUM,
    RED,
    WHITE,
    Color,
)
from scottfu.gfx.geometry import Rect

SLANT = 0.22
_MOST_LEAN = 16
_INK_WIDTH = 4
RIM = 6
"""The width of the outline and the coloured border together."""
_DROP = 5
_OVERSAMPLE = 2
_STRIPE = (56, 40, 90)


@dataclass(frozen=True, slots=True)
class PlateStyle:
    """A plate's colours: a vertical gradient from `top` to `foot`, and an optional border."""

    top: Color
    foot: Color
    edge: Color | None = None
    alpha: int = 255


DARK = PlateStyle(PLUM, NIGHT, MAUVE)
GLASS = PlateStyle((48, 33, 80), (30, 20, 52), MAUVE, alpha=252)
POINTED_AT = PlateStyle((112, 74, 158), PLUM, GOLD)
SELECTED = PlateStyle((255, 226, 104), ORANGE, CREAM)
HOT = PlateStyle(PINK, RED, (255, 160, 170))
CAPTION = PlateStyle((255, 244, 190), (255, 222, 128))
KEY = PlateStyle(PAPER, LILAC, PAPER)
FIELD = PlateStyle(INK, NIGHT, GOLD)
STAGE = PlateStyle((90, 51, 132), (150, 78, 130))


def draw_plate(canvas: Canvas, area: Rect, plate_style: PlateStyle) -> None:
    canvas.draw(_plate(area.size, plate_style), area.topleft)


def plate_image(size: tuple[int, int], plate_style: PlateStyle) -> Image:
    return _plate(size, plate_style)


def sides_of(height: int) -> int:
    """What a plate's rim takes of its width, or a tall one's slant."""
    return max(2 * RIM, 2 * (int(min(_MOST_LEAN, height * SLANT)) - _INK_WIDTH))


def draw_rim(layer: Canvas, size: tuple[int, int], plate_style: PlateStyle, scale: int) -> None:
    """A plate's outline and border, solid to the middle, on a layer `scale` times as large."""
    layer.polygon(INK, outline(size, 0, scale))
    if plate_style.edge:
        layer.polygon(plate_style.edge, outline(size, _INK_WIDTH, scale))


def draw_stripe(canvas: Canvas, area: Rect) -> None:
    """A faint band that leads the eye along a row of a table."""
    canvas.polygon(_STRIPE, [(area.left + x, area.top + y) for x, y in outline(area.size)])


def outline(
    size: tuple[int, int], inset: float = 0, scale: int = 1, drop: float = 0
) -> list[tuple[float, float]]:
    """A plate's corners, on a layer `scale` times as large."""
    width, height, inset, drop = (each * scale for each in (*size, inset, drop))
    lean = min(_MOST_LEAN * scale, height * SLANT)
    shift = lean * inset / height
    top, foot = inset + drop, height - 1 - inset + drop
    left, right = inset + drop, width - 1 - inset + drop
    return [
        (left + lean - shift, top),
        (right - shift, top),
        (right - lean + shift, foot),
        (left + shift, foot),
    ]


@lru_cache(maxsize=80)
def _plate(size: tuple[int, int], plate_style: PlateStyle) -> Image:
    width, height, drop = (each * _OVERSAMPLE for each in (*size, _DROP))
    plate = new_layer((width + drop, height + drop))
    plate.fill((*INK, 0))
    plate.polygon((*INK, 150), outline(size, 0, _OVERSAMPLE, _DROP))
    draw_rim(plate, size, plate_style, _OVERSAMPLE)
    face = new_layer((width, height))
    face.polygon(PAPER, outline(size, RIM if plate_style.edge else _INK_WIDTH, _OVERSAMPLE))
    face.gradient(plate_style.top, plate_style.foot, (0, 0, width, height), "multiply")
    plate.draw(face)
    shrunk = new_layer((size[0] + _DROP, size[1] + _DROP))
    shrunk.draw(plate.resized(shrunk.size))
    shrunk.tint((*WHITE, plate_style.alpha))
    return shrunk
