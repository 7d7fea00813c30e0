"""Gets images ready for drawing on a GPU."""

from collections.abc import Sequence
from contextlib import suppress

from scottfu.gfx.canvas import Image, PlacedImage
from scottfu.gfx.steps import Steps
from scottfu.platform.desktop.gpu.blends import GPU_ERRORS
from scottfu.platform.desktop.gpu.textures import TextureCache
from scottfu.platform.desktop.software.backend import DesktopBackend
from scottfu.platform.desktop.software.images import SoftwareImage

_AHEAD_SHARE = 0.85
"""Of the cache's room for drawings. The rest is for those that nobody expected."""
_FIRST_SHARE = 0.3
"""Of that, the most that the first list takes, so that a large cast leaves some for the heroes."""


class GpuBackend(DesktopBackend):
    """Uploads what is slow to decode as it loads. A paletted drawing waits until it is wanted."""

    def __init__(self, textures: TextureCache) -> None:
        super().__init__()
        self._textures = textures

    def prepare(self, image: Image, *, compact: bool) -> None:
        if isinstance(image, SoftwareImage) and image.slow_to_make:
            # The canvas will meet a failed device too, and say so.
            with suppress(*GPU_ERRORS):
                self._textures.upload(image)

    def expect(self, images: Sequence[Image], further: Sequence[Image]) -> Steps[None]:
        textures, held = self._textures, set()
        room, spent = textures.room_for_drawings * _AHEAD_SHARE, 0
        with suppress(*GPU_ERRORS):
            for wanted, most in ((images, room * _FIRST_SHARE), (further, room)):
                for image in wanted:
                    if spent < most and image not in held:
                        assert isinstance(image, SoftwareImage)
                        yield spent / room
                        held.add(image)
                        spent += textures.hold(image) + textures.hold(image.silhouette)

    def tiles(self, image: Image, *, solid: bool, still: bool) -> list[PlacedImage]:
        assert isinstance(image, SoftwareImage)
        with suppress(*GPU_ERRORS):
            self._textures.add_to_atlas(image)
        return [(image, (0, 0))]
