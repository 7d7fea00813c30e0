"""One clip for a menu, without the wait for the hundreds of other drawings on its sheet."""

import io
from functools import lru_cache
from itertools import islice

import pygame

from scottfu.content import sheets
from scottfu.ui.image_cache import Source
from scottfu.ui.library import Library
from scottfu.ui.sheets import Clip, Drawing


def excerpt(library: Library, sheet: str, clip: str) -> Clip:
    """A fighter's sheet is read from its start, so this is quick only for his first few clips."""
    return library.sheet(sheet)[clip] if library.has(sheet) else _read(sheet, clip)


@lru_cache(maxsize=10)
def _read(sheet: str, name: str) -> Clip:
    index = sheets.load_sheet_index(sheet)
    clip, wanted = index[name], sheets.boxes_of({name: index[name]})
    images: dict[sheets.Box, Source]
    if sheets.paletted_file(sheet).exists():
        boxes = sheets.boxes_of(index)
        images = dict(islice(sheets.read_paletted(sheet, boxes), max(map(boxes.index, wanted)) + 1))
    else:
        files = sheets.read_album(sheet, wanted)
        images = {box: pygame.image.load(io.BytesIO(file)).convert_alpha() for box, file in files}
    drawings = (Drawing(images[each.box], each.origin, each.marks, each.cue) for each in clip.cells)
    return Clip(tuple(drawings), clip.ticks, clip.stride)
