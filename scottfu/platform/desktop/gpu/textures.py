"""The bounded cache of textures."""

from weakref import WeakSet

from pygame._sdl2.video import Renderer, Texture

from scottfu.gfx.geometry import IntVec
from scottfu.platform.desktop.gpu.blends import GPU_ERRORS, OVER, REPLACE
from scottfu.platform.desktop.software.images import EncodedImage, SoftwareImage
from scottfu.platform.desktop.software.pixels import blank, scaled_size, stretched

CAPACITY = 512 * 2**20
"""Bytes, for all textures, the targets included."""
_KEPT_SHARE = 0.85
"""Of the capacity, after making room. Sorting every texture is too slow to do for each new one."""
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
        self._renderer = renderer
        self.capacity = CAPACITY
        self._images: WeakSet[SoftwareImage] = WeakSet()
        self._at_most = 0
        """No less than `used`: a texture goes unannounced when its image is dropped."""

    @property
    def used(self) -> int:
        return self.reserved + sum(_bytes(each.texture) for each in self._images if each.texture)

    def upload(self, image: SoftwareImage) -> Texture:
        """A device that refuses its size is given a smaller, softer one."""
        pixels = image.premultiplied(self.density) if all(image.size) else blank((1, 1))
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

    def target_for(self, image: SoftwareImage, size: IntVec) -> Texture:
        """Gives an image a texture that is to be drawn on."""
        self._make_room(size)
        return self._give(image, new_target(self._renderer, size))

    def drop_all(self, *, but_baked: bool = False) -> None:
        for image in [each for each in self._images if not (but_baked and each.baked)]:
            image.texture = None
            self._images.remove(image)

    def _give(self, image: SoftwareImage, texture: Texture) -> Texture:
        image.texture, image.last_drawn = texture, self.frame
        self._images.add(image)
        self._at_most += _bytes(texture)
        return texture

    def _make_room(self, size: IntVec) -> None:
        room = self.capacity - 4 * size[0] * size[1]
        if self._at_most + self.reserved <= room:
            return
        used = self.used
        if used > room * _KEPT_SHARE:
            for image in sorted(self._images, key=self._worth):
                if image.texture and used > room * _KEPT_SHARE:
                    used -= _bytes(image.texture)
                    image.texture = None
        self._at_most = used - self.reserved

    def _worth(self, image: SoftwareImage) -> tuple[bool, bool, int]:
        """What is slow or impossible to make again goes after what is merely old."""
        in_use = image.last_drawn >= self.frame - 1
        return in_use, image.fleeting or isinstance(image, EncodedImage), image.last_drawn


def new_target(renderer: Renderer, size: IntVec) -> Texture:
    target = Texture(renderer, size, 32, target=True)
    target.blend_mode = REPLACE
    return target


def _bytes(texture: Texture) -> int:
    return 4 * texture.width * texture.height
