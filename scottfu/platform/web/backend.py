"""Makes the page's images. Their pixels are fetched, decoded and kept by the page."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from math import prod
from pathlib import Path

from scottfu.data.catalog import GAME_ROOT
from scottfu.data.media.sheets import Paletted, PixelBox
from scottfu.gfx import finishing, lighting
from scottfu.gfx.backend import GraphicsBackend
from scottfu.gfx.canvas import DIAGONALS, Image, OffscreenLayer, PlacedImage
from scottfu.gfx.colors import INK
from scottfu.gfx.fonts import Face, Style
from scottfu.gfx.geometry import CANVAS_SIZE, IntVec
from scottfu.gfx.recolor import Swaps, recolored
from scottfu.gfx.steps import Steps, between
from scottfu.platform.web.albums import corner_of, part_name, table_of
from scottfu.platform.web.images import PalettedImage, WebImage, inline
from scottfu.platform.web.layer import WebLayer
from scottfu.platform.web.ops import packed_color
from scottfu.platform.web.page import JsBytes, PageDownloads
from scottfu.platform.web.stream import Stream

_AHEAD_PIXELS = 32 * 2**20
"""Of expected drawings. More would make the load longer."""
_LOOK = {
    "ink": packed_color(INK),
    "diagonals": DIAGONALS,
    "rimWidth": lighting.RIM_WIDTH,
    "shadowFadesTo": lighting.SHADOW_FADES_TO,
    "reflectionSquash": lighting.REFLECTION_SQUASH,
    "reflectionDepth": lighting.REFLECTION_DEPTH,
    "lightMapSize": finishing.LIGHT_MAP_SIZE,
    "brightSize": finishing.BRIGHT_SIZE,
    "blurredSize": finishing.BLURRED_SIZE,
    "bloomThreshold": finishing.BLOOM_THRESHOLD,
    "bloomTaps": finishing.BLOOM_TAPS,
    "bloomReach": finishing.BLOOM_REACH,
    "tapLevel": finishing.TAP_LEVEL,
}
"""`Look` in `web/src/render/look.ts`."""


class WebBackend(GraphicsBackend):
    """An image can be made, and laid out by its size, before its file has arrived."""

    def __init__(self, stream: Stream, files: PageDownloads) -> None:
        self._stream, self._files = stream, files
        self._line_height = cache(stream.renderer.text_height)
        self._text_width = stream.renderer.text_width
        stream.renderer.configure(json.dumps(_LOOK), _recolor)

    def layer(self, size: IntVec, *, opaque: bool, soft: bool) -> OffscreenLayer:
        return WebLayer(self._stream, size, opaque=opaque, soft=soft)

    def picture(self, file: Path) -> Image:
        picture = self._whole(file)
        self._stream.prepare(picture.handle)
        return picture

    def thumbnail(self, file: Path, size: IntVec) -> Image:
        return self._whole(file).resized(size)

    def drawings(self, album: str, boxes: Iterable[PixelBox]) -> Iterator[tuple[PixelBox, Image]]:
        table, stream, name_of = table_of(album).drawings, self._stream, cache(part_name)
        for box in boxes:
            stored = table[corner_of(box)]
            stretch = name_of(album, stored.part), stored.start, stored.length
            if stored.palette is None:
                yield box, WebImage(stream, box[2:], "webp", stretch)
            else:
                source = stretch, stored.palette
                yield box, PalettedImage(stream, box[2:], stored.pixel_size, source)

    def encoded(self, contents: bytes, size: IntVec) -> Image:
        return WebImage(self._stream, size, "webp", inline(contents))

    def paletted(self, pixels: Paletted) -> Image:
        return PalettedImage(self._stream, pixels.size, pixels.pixel_size, pixels)

    def palette_form(self, image: Image) -> Paletted | None:
        return image.form(self._files) if isinstance(image, PalettedImage) else None

    def restyled(self, image: Image, size: IntVec, swaps: Swaps) -> Image:
        if isinstance(image, PalettedImage):
            return image.restyled(size, swaps)
        return image.resized(size)

    def text(self, text: str, style: Style) -> Image:
        size, color, face, ink, fade_to, _least = style
        width, height = max(1, self.text_width(text, face, size)), self._line_height(face, size)
        recipe = text, face, size, packed_color(color), packed_color(fade_to), ink, style.drop
        return WebImage(self._stream, style.outlined((width, height)), "text", *recipe)

    def text_width(self, text: str, face: Face, size: int) -> int:
        return self._text_width(text, face, size)

    def prepare(self, image: Image, *, compact: bool) -> None:
        """A paletted drawing waits until it is wanted."""
        if type(image) is WebImage:
            self._stream.prepare(image.handle)

    def tiles(self, image: Image, *, solid: bool, still: bool) -> list[PlacedImage]:
        self.prepare(image, compact=False)
        return [(image, (0, 0))]

    def expect(self, images: Sequence[Image], further: Sequence[Image]) -> Steps[None]:
        """Also waits for the page to decode all else that this load has prepared."""
        yield from between(0, 0.5, self._unpack(images))
        self._stream.send_definitions()
        at_first = self._stream.renderer.decoding()
        while left := self._stream.renderer.decoding():
            yield 1 - min(left / at_first, 1) / 2

    def _unpack(self, images: Sequence[Image]) -> Steps[None]:
        spent = 0
        for done, image in enumerate(images, 1):
            if isinstance(image, PalettedImage) and spent < _AHEAD_PIXELS:
                spent += prod(image.pixel_size)
                self._stream.prepare(image.handle)
                self._stream.send_definitions()
                yield done / len(images)

    def _whole(self, file: Path) -> WebImage:
        name = file.relative_to(GAME_ROOT).as_posix()
        return WebImage(self._stream, CANVAS_SIZE, "webp", (name,))


def _recolor(palette: JsBytes, listed: str) -> bytes:
    all_swaps: list[Swaps] = [
        tuple((tuple(old), tuple(new)) for old, new in swaps) for swaps in json.loads(listed)
    ]
    return reduce(recolored, all_swaps, palette.to_bytes())
