"""A contact sheet of baked clips: `python -m tools.art.contact SHEET [CLIP...] --out FILE`.

Each drawing shows its ground line, origin, marks and cue. A fighter's also shows the hurtbox in
green and, where it has a `strike` mark, the attack's hitbox in red.
"""

import argparse
import json
from pathlib import Path

from PIL import Image, ImageDraw

from scottfu.content.locations import RULES, SPRITES
from scottfu.content.sheets import Cell, load_sheet_index

PIXELS_PER_UNIT = 2
PAGE_WIDTH = 1900
MARGIN = 6
CAPTION = 16
PAPER, GROUND, MARK, HURT, HIT = "#6a5480", "#3c2e52", "#ffe94e", "#5dff8a", "#ff4a4a"

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels from the origin."""


def fighter_boxes(sheet: str) -> dict[str, Box]:
    """The `hurtbox`, and each attack's hitbox by name, of the fighter who wears `sheet`."""
    for file in sorted(RULES.glob("*/fighters/*.json")):
        fighter = json.loads(file.read_text(encoding="utf-8"))
        if any(look["sheet"] == sheet for look in fighter["looks"]):
            boxes = {name: each["hitbox"] for name, each in fighter.get("attacks", {}).items()}
            boxes["hurtbox"] = fighter.get("hurtbox")
            return {name: _in_pixels(box) for name, box in boxes.items() if box}
    return {}


def _in_pixels(box: dict[str, int]) -> Box:
    edges = box["back"], -box["top"], box["front"], -box["bottom"]
    left, top, right, bottom = (edge * PIXELS_PER_UNIT for edge in edges)
    return left, top, right, bottom


def clip_tiles(
    atlas: Image.Image, clip: str, cells: tuple[Cell, ...], boxes: dict[str, Box], *, guides: bool
) -> list[Image.Image]:
    """A tile for each drawing, all with the origin in the same place."""
    left = max(cell.origin[0] for cell in cells) + MARGIN
    top = max(cell.origin[1] for cell in cells) + CAPTION
    right = max(cell.box[2] - cell.origin[0] for cell in cells) + MARGIN
    bottom = max(cell.box[3] - cell.origin[1] for cell in cells) + MARGIN
    tiles = []
    for number, cell in enumerate(cells):
        tile = Image.new("RGBA", (left + right, top + bottom), PAPER)
        draw = ImageDraw.Draw(tile)
        draw.line((0, top, tile.width, top), GROUND)
        draw.line((0, 0, 0, tile.height), GROUND)
        x, y, width, height = cell.box
        drawing = atlas.crop((x, y, x + width, y + height))
        tile.alpha_composite(drawing, (left - cell.origin[0], top - cell.origin[1]))
        draw.text((4, 2), f"{clip} {number} {cell.cue}")
        if guides:
            _draw_guides(draw, (left, top), cell, boxes.get("hurtbox"), boxes.get(clip))
        tiles.append(tile)
    return tiles


def _draw_guides(
    draw: ImageDraw.ImageDraw,
    origin: tuple[int, int],
    cell: Cell,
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
    options = parser.parse_args()
    try:
        index = load_sheet_index(options.sheet)
    except FileNotFoundError:
        parser.error(f"no baked sheet called {options.sheet}")
    if unknown := [clip for clip in options.clips if clip not in index]:
        parser.error(f"no clip called {unknown[0]}; there are {', '.join(index)}")
    atlas = Image.open(SPRITES / f"{options.sheet}.png").convert("RGBA")
    boxes = fighter_boxes(options.sheet)
    tiles = [
        tile
        for clip in options.clips or index
        for tile in clip_tiles(atlas, clip, index[clip].cells, boxes, guides=not options.plain)
    ]
    page = lay_out(tiles, PAGE_WIDTH // options.zoom)
    page.resize((page.width * options.zoom, page.height * options.zoom)).save(options.out)


if __name__ == "__main__":
    main()
