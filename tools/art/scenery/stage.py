"""Puts a setting together at any size without the game, with a few fighters standing in it."""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
import skia
from PIL import Image

from scottfu.data.media.scenery import Layer, load_layout
from scottfu.data.media.sheets import Cell, boxes_of, load_sheet_index
from scottfu.gfx.geometry import Rect, union
from scottfu.view.level.parallax import VIEW, LayerMotion, copies
from tools.art.ink.color import packed
from tools.art.ink.picture import Picture
from tools.art.scenery.easel import to_pixels
from tools.art.scenery.lamplight import FEET
from tools.art.scenery.workshop import Draft
from tools.art.sheet import Reel
from tools.art.sheet_pixels import read_drawings

GAP_COLOR = "#ff00ff"
FIGHT = (("slugger", 250, 1), ("scott", 560, 1), ("thug_spike", 770, -1), ("thug_crash", 1060, -1))
"""Each fighter's sheet, x and facing."""
_REFLECTED = 0.72, 0.4
"""A reflection's height, and its opacity on the glossiest floor."""

Placed = tuple[str, Picture, Rect]
"""A clip's name, one of its pictures, and where that is on the screen."""


def baked(name: str) -> Draft:
    """A setting as it is in `assets/`."""
    layout, reels, translucent = load_layout(name), {}, set[str]()
    for sheet in layout.sheets:
        index = load_sheet_index(sheet.name)
        images = read_drawings(sheet.name, boxes_of(index))
        for title, clip in index.items():
            reels[title] = Reel(
                [_picture(images[each.box], each) for each in clip.cells], clip.ticks
            )
        if not sheet.run_length:
            translucent.update(index)
    return Draft(layout, reels, translucent)


class Stage:
    """A setting fitted to a level of `length` pixels."""

    def __init__(self, draft: Draft, length: int) -> None:
        self._layout, self._reels, _ = draft
        self._last_camera_x = length - VIEW.width
        self._reaches = {
            name: union(
                [
                    _area(picture, part.x, part.y)
                    for part in parts
                    for picture in self._reels[part.clip].pictures
                ]
            )
            for name, parts in self._layout.pieces.items()
        }

    def placed(self, layer: Layer, camera_x: int, tick: int, rise: int) -> Iterator[Placed]:
        """What is in view of a layer, from back to front."""
        motion = LayerMotion(layer, self._last_camera_x, self._layout.sky_climb)
        left, top, room_left, room_right = motion.window(*motion.place(camera_x, tick, rise))
        for placement in layer.placements:
            reach = self._reaches[placement.piece]
            for x, y in copies(layer, placement, reach):
                if x + reach.left < room_left or x + reach.right > room_right:
                    continue
                for part in self._layout.pieces[placement.piece]:
                    reel, clock = self._reels[part.clip], tick + placement.phase + part.phase
                    count = len(reel.pictures)
                    picture = reel.pictures[
                        clock * count // reel.ticks % count if reel.ticks else 0
                    ]
                    area = _area(picture, x + part.x - left, y + part.y - top)
                    if seen_pixels(area):
                        yield part.clip, picture, area

    def view(self, camera_x: int, tick: int, rise: int, scale: float) -> Image.Image:
        surface = skia.Surface(round(VIEW.width * scale), round(VIEW.height * scale))
        canvas = surface.getCanvas()
        canvas.clear(packed(GAP_COLOR))
        canvas.scale(scale, scale)
        self.draw_back(canvas, camera_x, tick, rise)
        self._draw_fight(canvas, to_pixels(FEET) + rise)
        self._draw_layers(canvas, self._layout.front, camera_x, tick, rise)
        return Image.fromarray(surface.toarray(colorType=skia.kRGBA_8888_ColorType)).convert("RGB")

    def draw_back(self, canvas: skia.Canvas, camera_x: int, tick: int, rise: int) -> None:
        """All that is behind the fighters."""
        above = skia.Rect(0, 0, VIEW.width, rise * self._layout.sky_climb + 1)
        canvas.drawRect(above, skia.Paint(Color=packed(self._layout.zenith)))
        self._draw_layers(canvas, self._layout.back, camera_x, tick, rise)

    def _draw_layers(
        self, canvas: skia.Canvas, layers: Iterable[Layer], camera_x: int, tick: int, rise: int
    ) -> None:
        for layer in layers:
            for _, picture, area in self.placed(layer, camera_x, tick, rise):
                _draw(canvas, picture, area, skia.Paint())

    def _draw_fight(self, canvas: skia.Canvas, ground: int) -> None:
        """In the ambient light alone, with reflections."""
        lighting, (height, opacity) = self._layout.lighting, _REFLECTED
        tint = skia.ColorFilters.Blend(packed(lighting.ambient), skia.BlendMode.kModulate)
        for sheet, x, facing in FIGHT:
            fighter = first_drawing(sheet, "stand")
            for stretch, alpha in ((-height, opacity * lighting.gloss), (1, 1)):
                canvas.save()
                canvas.translate(x, ground)
                canvas.scale(facing, stretch)
                _draw(
                    canvas,
                    fighter,
                    _area(fighter, 0, 0),
                    skia.Paint(ColorFilter=tint, Alphaf=alpha),
                )
                canvas.restore()


def seen_pixels(area: Rect) -> int:
    across = min(area.right, VIEW.width) - max(area.left, 0)
    down = min(area.bottom, VIEW.height) - max(area.top, 0)
    return max(0, across) * max(0, down)


def _area(picture: Picture, x: int, y: int) -> Rect:
    return Rect(x - picture.origin[0], y - picture.origin[1], *picture.size)


def _draw(canvas: skia.Canvas, picture: Picture, area: Rect, paint: skia.Paint) -> None:
    image = skia.Image.fromarray(np.ascontiguousarray(picture.pixels), skia.kRGBA_8888_ColorType)
    smooth = skia.SamplingOptions(skia.FilterMode.kLinear)
    canvas.drawImageRect(image, skia.Rect.MakeXYWH(*area), smooth, paint)


@cache
def first_drawing(sheet: str, clip: str) -> Picture:
    cell = load_sheet_index(sheet)[clip].cells[0]
    return _picture(read_drawings(sheet, [cell.box])[cell.box], cell)


def _picture(image: Image.Image, cell: Cell) -> Picture:
    return Picture(np.array(image), cell.origin, density=image.width / cell.box[2])
