"""Packs scenery into a few large textures, because SDL draws a run from one texture in one call."""

from itertools import product
from weakref import WeakSet

import pygame
from pygame._sdl2.video import Renderer, Texture

from scottfu.gfx.geometry import IntVec, RectLike
from scottfu.platform.desktop.gpu.blends import OVER
from scottfu.platform.desktop.gpu.packing import Packer
from scottfu.platform.desktop.software.images import SoftwareImage

PAGE_SIZE = _WIDTH, _HEIGHT = 4096, 3072


class AtlasPage:
    """One texture, filled from the top down, and afresh once all its images have been dropped."""

    def __init__(self, renderer: Renderer) -> None:
        self.texture = Texture(renderer, PAGE_SIZE, 32, static=True)
        self.texture.blend_mode = OVER
        self._images: WeakSet[SoftwareImage] = WeakSet()
        self._packer = Packer(PAGE_SIZE)

    @staticmethod
    def could_hold(size: IntVec) -> bool:
        return size[0] + 2 <= _WIDTH and size[1] + 2 <= _HEIGHT

    def add(self, image: SoftwareImage, pixels: pygame.Surface) -> RectLike | None:
        """Where it has been put, or None if there is no room."""
        if not self._images:
            self._packer = Packer(PAGE_SIZE)
        if not (corner := self._packer.place(pixels.get_size())):
            return None
        self._images.add(image)
        (left, top), (width, height) = corner, pixels.get_size()
        # Its edges are repeated round it, or the filter would take in its neighbours.
        for (x, to_x, across), (y, to_y, down) in product(_strips(width), _strips(height)):
            part = pixels.subsurface(x, y, across, down)
            self.texture.update(part, (left + to_x, top + to_y, across, down))
        return left, top, width, height


def _strips(length: int) -> tuple[tuple[int, int, int], ...]:
    """For a border, the middle and the other border: where from, where to, and how long."""
    return (0, -1, 1), (0, 0, length), (length - 1, length, 1)
