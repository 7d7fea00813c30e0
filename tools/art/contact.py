"""A contact sheet of baked clips: `python -m tools.art.contact SHEET [CLIP...] --out FILE`.

Each drawing shows its ground line, origin, marks and cue. A fighter's also shows the hurtbox in
green and, where it has a `strike` mark, the attack's hitbox in red. With `--weapon`, that
clip of the `weapons` sheet is drawn behind the figure at its `grip`, as the game draws it.
"""

import argparse
import json
import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from scottfu.data.catalog import CATALOG, Content
from scottfu.data.media.sheets import Cell, boxes_of, load_sheet_index
from tools.art.sheet_pixels import read_drawings

CANVAS_UNITS = 2
"""To one unit of the rules."""
PAGE_WIDTH = 1900
MARGIN = 6
CAPTION = 16
PAPER, GROUND, MARK, HURT, HIT = "#6a5480", "#3c2e52", "#ffe94e", "#5dff8a", "#ff4a4a"

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in the page's pixels from the origin."""


class Drawing(NamedTuple):
    image: Image.Image
    origin: tuple[int, int]
    marks: dict[str, tuple[int, int]]
    cue: str


def fighter_boxes(sheet: str, zoom: int) -> dict[str, Box]:
    """The `hurtbox`, and each attack's hitbox by name, of the fighter who wears `sheet`."""
    kinds = [(r, k) for r in CATALOG.ids(Content.RULES) for k in CATALOG.ids(Content.FIGHTER, r)]
    for file in (CATALOG.find(Content.FIGHTER, *kind) for kind in kinds):
        fighter = json.loads(file.read_text(encoding="utf-8"))
        if "like" not in fighter and any(look["sheet"] == sheet for look in fighter["looks"]):
            boxes = {name: each.get("hitbox") for name, each in fighter.get("attacks", {}).items()}
            boxes["hurtbox"] = fighter.get("hurtbox")
            return {name: _in_pixels(box, zoom) for name, box in boxes.items() if box}
    return {}


def _in_pixels(box: dict[str, int], zoom: int) -> Box:
    edges = box["back"], -box["top"], box["front"], -box["bottom"]
    left, top, right, bottom = (edge * CANVAS_UNITS * zoom for edge in edges)
    return left, top, right, bottom


def read_clips(sheet: str, names: list[str], zoom: int) -> dict[str, list[Drawing]]:
    """The named clips of a sheet, or all of them, at `zoom` pixels to a unit of the canvas."""
    if not CATALOG.has(Content.SHEET, sheet):
        raise LookupError(f"no baked sheet called {sheet}")
    index = load_sheet_index(sheet)
    if unknown := [name for name in names if name not in index]:
        raise LookupError(f"{sheet} has no clip called {unknown[0]}; there are {', '.join(index)}")
    chosen = {name: index[name] for name in names or index}
    images = read_drawings(sheet, boxes_of(chosen))

    def zoomed(point: tuple[int, int]) -> tuple[int, int]:
        return point[0] * zoom, point[1] * zoom

    def drawing(cell: Cell) -> Drawing:
        image = images[cell.box].resize(zoomed(cell.box[2:]), Image.Resampling.BILINEAR)
        marks = {name: zoomed(mark) for name, mark in cell.marks.items()}
        return Drawing(image, zoomed(cell.origin), marks, cell.cue)

    return {name: [drawing(cell) for cell in clip.cells] for name, clip in chosen.items()}


def armed(figure: Drawing, weapon: Drawing) -> Drawing:
    """The figure with the weapon behind it, turned about its origin to lie along the grip."""
    if "grip" not in figure.marks:
        return figure
    (x, y), (tip_x, tip_y) = figure.marks["grip"], figure.marks["grip_tip"]
    centre = max(figure.image.size) + max(weapon.image.size)
    grip = centre + x, centre + y
    page = Image.new("RGBA", (2 * centre, 2 * centre))
    page.paste(weapon.image, (grip[0] - weapon.origin[0], grip[1] - weapon.origin[1]))
    turn = math.degrees(math.atan2(y - tip_y, tip_x - x))
    page = page.rotate(turn, Image.Resampling.BICUBIC, center=grip)
    page.alpha_composite(figure.image, (centre - figure.origin[0], centre - figure.origin[1]))
    box = page.getbbox() or (0, 0, 1, 1)
    return figure._replace(image=page.crop(box), origin=(centre - box[0], centre - box[1]))


def clip_tiles(
    clip: str, cells: list[Drawing], boxes: dict[str, Box], *, guides: bool
) -> list[Image.Image]:
    """A tile for each drawing, all with the origin in the same place."""
    left = max(cell.origin[0] for cell in cells) + MARGIN
    top = max(cell.origin[1] for cell in cells) + CAPTION
    right = max(cell.image.width - cell.origin[0] for cell in cells) + MARGIN
    bottom = max(cell.image.height - cell.origin[1] for cell in cells) + MARGIN
    tiles = []
    for number, cell in enumerate(cells):
        tile = Image.new("RGBA", (left + right, top + bottom), PAPER)
        draw = ImageDraw.Draw(tile)
        draw.line((0, top, tile.width, top), GROUND)
        draw.line((0, 0, 0, tile.height), GROUND)
        tile.alpha_composite(cell.image, (left - cell.origin[0], top - cell.origin[1]))
        draw.text((4, 2), f"{clip} {number} {cell.cue}")
        if guides:
            _draw_guides(draw, (left, top), cell, boxes.get("hurtbox"), boxes.get(clip))
        tiles.append(tile)
    return tiles


def _draw_guides(
    draw: ImageDraw.ImageDraw,
    origin: tuple[int, int],
    cell: Drawing,
    hurtbox: Box | None,
    hitbox: Box | None,
) -> None:
    x, y = origin
    for box, color in ((hurtbox, HURT), (hitbox if "strike" in cell.marks else None, HIT)):
        if box and "head" in cell.marks:
            draw.rectangle((x + box[0], y + box[1], x + box[2], y + box[3]), outline=color)
    for across, down in ((0, 0), *cell.marks.values()):
        draw.line((x + across - 3, y + down, x + across + 3, y + down), MARK)
        draw.line((x + across, y + down - 3, x + across, y + down + 3), MARK)


def lay_out(tiles: list[Image.Image], page_width: int) -> Image.Image:
    places = []
    x = y = row_height = 0
    for tile in tiles:
        if x and x + tile.width > page_width:
            x, y, row_height = 0, y + row_height, 0
        places.append((x, y))
        x, row_height = x + tile.width, max(row_height, tile.height)
    width = max(x + tile.width for (x, _), tile in zip(places, tiles, strict=True))
    page = Image.new("RGB", (width, y + row_height), PAPER)
    for place, tile in zip(places, tiles, strict=True):
        page.paste(tile, place)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description="Make a contact sheet of baked clips.")
    parser.add_argument("sheet")
    parser.add_argument("clips", nargs="*", help="all by default")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--zoom", type=int, choices=range(1, 5), default=1)
    parser.add_argument("--plain", action="store_true", help="leave out boxes and marks")
    parser.add_argument("--weapon", help="a clip of the weapons sheet, such as bat")
    options = parser.parse_args()
    try:
        clips = read_clips(options.sheet, options.clips, options.zoom)
        if options.weapon:
            weapon = read_clips("weapons", [options.weapon], options.zoom)[options.weapon][0]
            clips = {name: [armed(each, weapon) for each in clip] for name, clip in clips.items()}
    except LookupError as error:
        parser.error(str(error))
    boxes = fighter_boxes(options.sheet, options.zoom)
    tiles = [
        tile
        for name, clip in clips.items()
        for tile in clip_tiles(name, clip, boxes, guides=not options.plain)
    ]
    lay_out(tiles, PAGE_WIDTH).save(options.out)


if __name__ == "__main__":
    main()
