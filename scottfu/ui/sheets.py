"""Baked sprite sheets as surfaces."""

from dataclasses import dataclass

import pygame

from scottfu.content.locations import SPRITES
from scottfu.content.sheets import Cell, load_sheet_index


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    image: pygame.Surface
    origin: tuple[int, int]
    marks: dict[str, tuple[int, int]]
    cue: str = ""

    def draw(self, canvas: pygame.Surface, x: float, y: float) -> None:
        canvas.blit(self.image, (round(x) - self.origin[0], round(y) - self.origin[1]))


@dataclass(frozen=True, slots=True)
class Clip:
    drawings: tuple[Drawing, ...]
    ticks: int
    stride: int

    def at(self, progress: float) -> Drawing:
        """The drawing at `progress` from 0 to 1, holding the last one after that."""
        count = len(self.drawings)
        return self.drawings[max(0, min(count - 1, int(progress * count)))]

    def looped(self, tick: float) -> Drawing:
        return self.at(tick / self.ticks % 1) if self.ticks else self.drawings[0]

    @property
    def still(self) -> Drawing:
        return self.drawings[0]


Sheet = dict[str, Clip]


def load_sheet(name: str, *, run_length: bool = False) -> Sheet:
    """Cut a sheet into drawings.

    Run-length encoded drawings blit several times faster, but only onto an opaque surface.
    """
    atlas = pygame.image.load(SPRITES / f"{name}.png").convert_alpha()
    images: dict[tuple[int, int, int, int], pygame.Surface] = {}

    def cut(cell: Cell) -> Drawing:
        if cell.box not in images:
            image = images[cell.box] = atlas.subsurface(cell.box).copy()
            if run_length:
                image.set_alpha(255, pygame.RLEACCEL)
        return Drawing(images[cell.box], cell.origin, cell.marks, cell.cue)

    return {
        clip: Clip(tuple(map(cut, index.cells)), index.ticks, index.stride)
        for clip, index in load_sheet_index(name).items()
    }
