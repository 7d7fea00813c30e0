"""Scenery's sheets, with large still drawings cut into tiles.

To blit any part of a run-length image, SDL walks every run above that part and beside it.
"""

from collections.abc import Iterator
from itertools import pairwise, product

import pygame

from scottfu.data.media.scenery import SheetUse
from scottfu.data.media.sheets import Box, ClipIndex, boxes_of, load_sheet_index
from scottfu.gfx.sheets import Clip, Drawing, read_album_images

_TILE_WIDTH, _TILE_HEIGHT = 256, 128

_Tile = tuple[pygame.Surface, tuple[int, int]]
"""With its place in the drawing that it was cut from."""


def load_tiled(sheet: SheetUse) -> dict[str, list[Clip]]:
    """Each name has the clips that make up its picture, all drawn at one place."""
    index = load_sheet_index(sheet.name)
    looping = {cell.box for clip in index.values() if clip.ticks for cell in clip.cells}
    tiles: dict[Box, list[_Tile]] = {}
    for box, image in read_album_images(sheet.name, boxes_of(index)):
        whole = box in looping or not sheet.run_length
        tiles[box] = [(image, (0, 0))] if whole else list(_cut(image))
        for tile, _ in tiles[box] if sheet.run_length else ():
            _encode(tile)
    return {name: _clips(clip, tiles) for name, clip in index.items()}


def _clips(clip: ClipIndex, tiles: dict[Box, list[_Tile]]) -> list[Clip]:
    by_cell = (
        [
            Drawing(tile, (cell.origin[0] - x, cell.origin[1] - y), {})
            for tile, (x, y) in tiles[cell.box]
        ]
        for cell in (clip.cells if clip.ticks else clip.cells[:1])
    )
    return [Clip(drawings, clip.ticks, 0) for drawings in zip(*by_cell, strict=True)]


def _cut(image: pygame.Surface) -> Iterator[_Tile]:
    rows, columns = _spans(image.get_height(), _TILE_HEIGHT), _spans(image.get_width(), _TILE_WIDTH)
    for (top, bottom), (left, right) in product(rows, columns):
        square = image.subsurface(left, top, right - left, bottom - top)
        if inked := square.get_bounding_rect():
            yield square.subsurface(inked).copy(), (left + inked.x, top + inked.y)


def _spans(length: int, about: int) -> Iterator[tuple[int, int]]:
    count = max(1, round(length / about))
    return pairwise(length * each // count for each in range(count + 1))


def _encode(image: pygame.Surface) -> None:
    """SDL would put this off until the image is first drawn, which may be in mid-fight.

    It blits several times faster so, but only onto an opaque surface, and is encoded again
    whenever that surface is another one.
    """
    image.set_alpha(255, pygame.RLEACCEL)
    if canvas := pygame.display.get_surface():
        corner = canvas.get_at((0, 0))
        canvas.blit(image, (0, 0), (0, 0, 1, 1))
        canvas.set_at((0, 0), corner)
