"""The bounded cache of textures."""

from math import ceil
from typing import TypeVar
from weakref import WeakSet, ref

import pygame
from pygame._sdl2.video import Renderer, Texture

from scottfu.gfx.geometry import IntVec, RectLike
from scottfu.platform.desktop.gpu.atlas import PAGE_SIZE, AtlasPage
from scottfu.platform.desktop.gpu.blends import GPU_ERRORS, OVER, REPLACE
from scottfu.platform.desktop.software.images import SoftwareImage
from scottfu.platform.desktop.software.pixels import blank, scaled_size, stretched

_Held = TypeVar("_Held")

CAPACITY = 512 * 2**20
"""Bytes, for all textures, the targets included."""
_CHOSEN_SHARE = 0.25
"""Of the textures, how many are marked to go at once. To sort them for each new one is too slow."""
_ALWAYS_ACCEPTED = 256
"""A device that refuses a texture this small has failed."""


class TextureCache:
    """Gives images their textures, and takes back those that have gone longest undrawn."""

    def __init__(self, renderer: Renderer) -> None:
        self.frame = 0
        self.density = 1.0
        """Pixels to the canvas's unit, at which text and layers are made."""
        self.reserved = 0
        """Bytes in targets that the cache does not hold."""
        self._open: Renderer | None = renderer
        self.capacity = CAPACITY
        self._images: WeakSet[SoftwareImage] = WeakSet()
        self._pages: list[AtlasPage] = []
        self._lent: list[tuple[ref[SoftwareImage], Texture]] = []
        """The targets that were given out in this frame."""
        self._spare: list[Texture] = []
        """Those of the last frame that are done with. A driver is slow to make a target."""
        self._at_most = 0
        """No less than `used`: a texture goes unannounced when its image is dropped."""
        self._next_to_go: list[tuple[ref[SoftwareImage], int]] = []
        """Last first, with when each had last been drawn. One that is drawn again is spared."""

    @property
    def used(self) -> int:
        held = {each.texture for each in self._images if each.texture}
        held.update((page.texture for page in self._pages), self._spare)
        held.update(target for _, target in self._lent)
        return self.reserved + sum(map(_bytes, held))

    @property
    def room_for_drawings(self) -> int:
        """The bytes that the targets, the scenery and all else that is slow to make leave over."""
        held = {each.texture for each in self._images if each.texture and each.slow_to_make}
        held.update(page.texture for page in self._pages)
        return self.capacity - self.reserved - sum(map(_bytes, held))

    @property
    def _renderer(self) -> Renderer:
        return unless_closed(self._open)

    def close(self) -> None:
        self.drop_all()
        self._open = None

    def end_frame(self) -> None:
        self.frame += 1
        self._spare = [target for image, target in self._lent if image() is None]
        self._lent.clear()

    def upload(self, image: SoftwareImage) -> Texture:
        """A device that refuses its size is given a smaller, softer one."""
        pixels = image.premultiplied(self.density) if all(image.size) else blank((1, 1))
        return self._upload(image, pixels)

    def hold(self, image: SoftwareImage) -> int:
        """Makes sure of its texture, as if it had just been drawn. Returns its size in bytes."""
        image.last_drawn = self.frame
        return _bytes(image.texture or self.upload(image))

    def add_to_atlas(self, image: SoftwareImage) -> None:
        """It then stays until it is dropped, and can be drawn only whole and upright."""
        pixels = image.premultiplied(self.density)
        try:
            placed = AtlasPage.could_hold(pixels.get_size()) and self._place(image, pixels)
        except GPU_ERRORS:
            placed = False
        if placed:
            image.texture, image.source = placed
            self._images.add(image)
        else:
            self._upload(image, pixels)

    def target_for(self, image: SoftwareImage, size: IntVec) -> Texture:
        """Gives an image a texture that is to be drawn on, and may hold anything."""
        if target := next((each for each in self._spare if each.get_rect().size == size), None):
            self._spare.remove(target)
            self._at_most -= _bytes(target)
        else:
            self._make_room(size)
            target = new_target(self._renderer, size)
        self._lent.append((ref(image), target))
        return self._give(image, target)

    def drop_all(self, *, but_baked: bool = False) -> None:
        for image in [each for each in self._images if not (but_baked and each.baked)]:
            image.texture = None
            self._images.remove(image)
        for textures in (self._pages, self._lent, self._spare, self._next_to_go):
            textures.clear()

    def _upload(self, image: SoftwareImage, pixels: pygame.Surface) -> Texture:
        self._make_room(pixels.get_size())
        while True:
            try:
                texture = Texture.from_surface(self._renderer, pixels)
                break
            except GPU_ERRORS:
                if max(pixels.get_size()) <= _ALWAYS_ACCEPTED:
                    raise
                pixels = stretched(pixels, scaled_size(pixels.get_size(), 0.5))
        texture.blend_mode = OVER
        return self._give(image, texture)

    def _place(self, image: SoftwareImage, pixels: pygame.Surface) -> tuple[Texture, RectLike]:
        while True:
            for page in self._pages:
                if source := page.add(image, pixels):
                    return page.texture, source
            self._make_room(PAGE_SIZE)
            self._pages = [*self._pages[-1:], AtlasPage(self._renderer)]
            self._at_most += _bytes(self._pages[-1].texture)

    def _give(self, image: SoftwareImage, texture: Texture) -> Texture:
        image.texture, image.source, image.last_drawn = texture, None, self.frame
        self._images.add(image)
        self._at_most += _bytes(texture)
        return texture

    def _make_room(self, size: IntVec) -> None:
        """No more than is needed: to free many textures at once would stall the frame."""
        room = self.capacity - self.reserved - 4 * size[0] * size[1]
        while self._at_most > room:
            if self._next_to_go:
                chosen, last_drawn = self._next_to_go.pop()
                if (image := chosen()) and image.texture and image.last_drawn == last_drawn:
                    self._at_most -= _bytes(image.texture)
                    image.texture = None
            elif not self._take_stock():
                return

    def _take_stock(self) -> bool:
        """Counts what is held, and chooses what is to go. False if nothing can."""
        self._at_most = self.used - self.reserved
        held = sorted((e for e in self._images if e.texture and not e.source), key=self._worth)
        chosen = held[: ceil(len(held) * _CHOSEN_SHARE)]
        self._next_to_go = [(ref(image), image.last_drawn) for image in reversed(chosen)]
        return bool(chosen)

    def _worth(self, image: SoftwareImage) -> tuple[bool, bool, int]:
        """What is slow or impossible to make again goes after what is merely old."""
        in_use = image.last_drawn >= self.frame - 1
        return in_use, image.fleeting or image.slow_to_make, image.last_drawn


def unless_closed(held: _Held | None) -> _Held:
    """To use a renderer that has been let go of is one more way for the device to fail."""
    if held is None:
        raise pygame.error("the renderer has been closed")
    return held


def new_target(renderer: Renderer, size: IntVec) -> Texture:
    target = Texture(renderer, size, 32, target=True)
    target.blend_mode = REPLACE
    return target


def _bytes(texture: Texture) -> int:
    return 4 * texture.width * texture.height
