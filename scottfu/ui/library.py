"""Sheets and pictures, each read from disk when it is first wanted."""

from collections.abc import Collection, Iterable
from functools import lru_cache

import pygame

from scottfu.content.locations import PICTURES, SPRITES
from scottfu.ui.sheets import Sheet, load_sheet

_PICTURES_KEPT = 3
_FOREGROUND = "foreground"


class Library:
    def __init__(self) -> None:
        self._sheets: dict[str, Sheet] = {}
        self.picture = lru_cache(maxsize=_PICTURES_KEPT)(_load_picture)

    def sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            self._sheets[name] = load_sheet(name)
        return self._sheets[name]

    def has(self, name: str) -> bool:
        return name in self._sheets

    def keep_only(self, names: Iterable[str]) -> None:
        """Drop every other sheet. Call it before loading a stage, so that two never overlap."""
        self._sheets = {name: self._sheets[name] for name in self._sheets.keys() & names}


def _load_picture(name: str, figures: Collection[str] = ()) -> pygame.Surface:
    """A picture may have a sheet of figures to lay over it, drawn in the order of its clips."""
    picture = pygame.image.load(PICTURES / f"{name}.jpg").convert()
    if figures and (SPRITES / f"{name}.json").exists():
        for figure, clip in load_sheet(name).items():
            if figure in figures or figure == _FOREGROUND:
                clip.still.draw(picture, 0, 0)
    return picture
