"""Sheets and pictures, each read from disk when it is first wanted."""

import os
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import lru_cache

from scottfu.data.catalog import CATALOG, Content
from scottfu.gfx import garbage
from scottfu.gfx.backend import graphics, new_layer
from scottfu.gfx.canvas import Image
from scottfu.gfx.sheets import Sheet, load_sheet

_PICTURES_KEPT = 3
_MOST_DECODERS = 4
_UNREMARKED_SECONDS = 0.25
_REPORT_EVERY_SECONDS = 0.05

Progress = Callable[[float], None]
"""During a long load it is told, again and again, what share is done."""


class SheetCache:
    """The sprite sheets in use, by name, and the last few full-screen pictures."""

    def __init__(self, progress: Progress = lambda _: None) -> None:
        self._progress = progress
        self._sheets: dict[str, Sheet] = {}
        self.picture = lru_cache(maxsize=_PICTURES_KEPT)(_load_picture)

    def sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            self._sheets[name] = load_sheet(name)
        return self._sheets[name]

    def has(self, name: str) -> bool:
        return name in self._sheets

    def keep_only(self, names: Iterable[str]) -> None:
        """Drop all else, so that two stages never overlap, and load those missing."""
        wanted = set(names)
        self._sheets = {name: self._sheets[name] for name in self._sheets.keys() & wanted}
        self.picture.cache_clear()
        garbage.collect()
        # The decoders let go of the interpreter's lock, so they really do work side by side.
        with ThreadPoolExecutor(min(_MOST_DECODERS, os.cpu_count() or 1)) as pool:
            missing = wanted - self._sheets.keys()
            jobs = {name: pool.submit(load_sheet, name, compact=True) for name in missing}
            wait(jobs.values(), _UNREMARKED_SECONDS)
            while left := wait(jobs.values(), _REPORT_EVERY_SECONDS).not_done:
                self._progress(1 - len(left) / len(jobs))
        self._sheets |= {name: job.result() for name, job in jobs.items()}
        garbage.collect()


def _load_picture(name: str, figures: Collection[str] = ()) -> Image:
    """A picture may have a sheet of figures to lay over it, drawn in the order of its clips."""
    picture = graphics().picture(CATALOG.path(Content.PICTURE, name))
    if not figures or not CATALOG.has(Content.SHEET, name):
        return picture
    peopled = new_layer(picture.size, opaque=True)
    peopled.draw(picture)
    for figure, clip in load_sheet(name).items():
        if figure in figures:
            clip.still.draw(peopled, 0, 0)
    return peopled
