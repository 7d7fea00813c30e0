"""Sheets and pictures, each read from disk when it is first wanted."""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from scottfu.content.locations import PICTURES
from scottfu.ui.sheets import Sheet, load_sheet

_PICTURES_KEPT = 3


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


def _load_picture(name: str) -> pygame.Surface:
    return pygame.image.load(PICTURES / f"{name}.jpg").convert()
