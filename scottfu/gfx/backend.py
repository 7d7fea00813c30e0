"""The graphics back end, which makes the images, text and layers that a Canvas draws.

The platform installs one when it opens its window, before anything is loaded. It may install
another when the quality changes, and the first one's images can still be drawn.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from scottfu.data.media.lent import Photo
from scottfu.data.media.sheets import Paletted, PixelBox, read_album
from scottfu.gfx.canvas import Backdrop, Image, OffscreenLayer, PlacedImage
from scottfu.gfx.colors import NIGHT, Color
from scottfu.gfx.fonts import Face, Style
from scottfu.gfx.geometry import CANVAS_SIZE, IntVec
from scottfu.gfx.recolor import Swaps
from scottfu.gfx.steps import Steps


class GraphicsBackend(ABC):
    """Makes images."""

    @abstractmethod
    def layer(self, size: IntVec, *, opaque: bool, soft: bool) -> OffscreenLayer:
        """A clear layer, or a black one that has no alpha.

        A layer is as sharp as the window, and so is costly to redraw. A `soft` one is for light
        and shade, and may be redrawn on every frame.
        """

    @abstractmethod
    def picture(self, file: Path) -> Image:
        """An opaque picture from a WebP file."""

    @abstractmethod
    def encoded(self, contents: bytes, size: IntVec) -> Image:
        """A drawing in a WebP file, which is decoded when it is first wanted."""

    @abstractmethod
    def paletted(self, pixels: Paletted) -> Image:
        """A drawing from a fighter's sheet. There are too many to keep them all expanded."""

    @abstractmethod
    def palette_form(self, image: Image) -> Paletted | None:
        """What it was made from, if it was made by `paletted` and has arrived."""

    @abstractmethod
    def restyled(self, image: Image, size: IntVec, swaps: Swaps) -> Image:
        """A baked drawing at another size and, if it has a palette, in other colours."""

    @abstractmethod
    def text(self, text: str, style: Style) -> Image:
        """One line, with its outline. Its height depends on the style alone."""

    @abstractmethod
    def text_width(self, text: str, face: Face, size: int) -> int:
        """The width of one line, without an outline."""

    def drawings(self, album: str, boxes: Iterable[PixelBox]) -> Iterator[tuple[PixelBox, Image]]:
        for box, stored in read_album(album, boxes):
            if isinstance(stored, Paletted):
                yield box, self.paletted(stored)
            else:
                yield box, self.encoded(stored, box[2:])

    def thumbnail(self, file: Path, size: IntVec) -> Image:
        """A smaller `picture`, which never holds a whole screen of pixels."""
        return self.encoded(file.read_bytes(), CANVAS_SIZE).resized(size)

    def photo(self, photo: Photo, size: IntVec) -> Image:
        """A player's picture, upright and opaque. This is for a decoder that heeds EXIF itself."""
        layer = self.layer(size, opaque=True, soft=False)
        layer.fill(NIGHT)
        layer.draw(self.encoded(photo.contents, size))
        return layer

    def can_decode(self, photo: Photo) -> bool:
        """As far as can be told at once."""
        return True

    def prepare(self, image: Image, *, compact: bool) -> None:  # noqa: B027
        """Does now any slow work of its first draw. `compact` is a hint to save memory."""

    def let_go(self) -> None:  # noqa: B027
        """A hint to free all that can be made again, since a load is about to need the room."""

    def expect(self, images: Sequence[Image], further: Sequence[Image]) -> Steps[None]:
        """A hint that these figures will soon be drawn in light, the likeliest first.

        The `further` ones are for a back end with time and room to spare.
        """
        yield from ()

    def tiles(self, image: Image, *, solid: bool, still: bool) -> list[PlacedImage]:
        """Scenery in the form that `Canvas.draw_all` draws quickest.

        `solid` is a hint that little of it is translucent. If it is `still`, and not part of a
        loop, it may come in several pieces, each placed within the whole.
        """
        return [(image, (0, 0))]

    def backdrop(self, sky: Color) -> Backdrop:
        return Backdrop(sky)


_installed: list[GraphicsBackend] = []


def install(backend: GraphicsBackend) -> None:
    _installed[:] = [backend]


def graphics() -> GraphicsBackend:
    if not _installed:
        raise RuntimeError("no graphics back end is installed: open a window first")
    return _installed[0]


def new_layer(size: IntVec, *, opaque: bool = False, soft: bool = False) -> OffscreenLayer:
    return graphics().layer(size, opaque=opaque, soft=soft)
