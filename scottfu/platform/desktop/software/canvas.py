"""The Canvas, drawn in software on a pygame Surface."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

import pygame

from scottfu.gfx.canvas import UNCHANGED, BlendMode, Canvas, Image, Transform, Zoom, with_tint
from scottfu.gfx.colors import Color, Rgba
from scottfu.gfx.geometry import ANCHOR_HALVES, Anchor, IntVec, RectLike, Vec
from scottfu.gfx.lighting import REFLECTION_SQUASH, Shading
from scottfu.platform.desktop.software.cache import (
    READY,
    Outlined,
    kept,
    ready,
    reflected,
    transformed,
)
from scottfu.platform.desktop.software.images import SoftwareImage, SurfaceImage
from scottfu.platform.desktop.software.pixels import (
    Spare,
    blank,
    blend_color,
    is_opaque,
    scaled_size,
    stretch,
    stretched,
)

_GRADIENT_STRIP = 128
_BAND_HEIGHT = 48
_MOST_SHEARED_STRIPS = 96
_POOL_STEPS = 8
"""Sizes of a pool of light up to its own, so that a moving zoom makes few."""
_NO_ZOOM = Zoom()
_SPARE = Spare()
_BLEND_FLAGS: dict[BlendMode, int] = {
    "over": 0,
    "add": pygame.BLEND_RGB_ADD,
    "multiply": pygame.BLEND_RGB_MULT,
    "mask": pygame.BLEND_RGBA_MULT,
}


class SoftwareCanvas(Canvas):
    """Draws on a Surface. It takes only the images that the desktop's back ends have made."""

    def __init__(
        self, surface: pygame.Surface, zoom: Zoom = _NO_ZOOM, *, caching: bool = True
    ) -> None:
        """Unless it is `caching`, it keeps nothing of what it makes ready to blit."""
        self.surface = surface
        self.size = surface.get_size()
        self._caching = caching
        self._last_factor = 1.0
        self._scratch: pygame.Surface | None = None
        self._base = zoom
        self._look_through(zoom)

    def draw(
        self,
        image: SoftwareImage,  # type: ignore[override]
        place: Vec = (0, 0),
        origin: Anchor | IntVec = (0, 0),
        transform: Transform | None = None,
        *,
        alpha: int = 255,
        blend: BlendMode = "over",
    ) -> None:
        if not self._direct:
            place, transform = self._zoom.place(place), self._magnified(transform)
        pixels = self._ready(image, transform) if transform else image.ready or self._plain(image)
        x, y = place
        if isinstance(origin, str):
            (width, height), (across, down) = pixels.get_size(), ANCHOR_HALVES[origin]
            corner = round(x) - width * across // 2, round(y) - height * down // 2
        elif transform is None:
            corner = round(x) - origin[0], round(y) - origin[1]
        else:
            corner = _corner(image.size, pixels.get_size(), place, origin, transform)
        if alpha == 255:
            self.surface.blit(pixels, corner, None, _BLEND_FLAGS[blend])
        elif blend == "over":
            self._blit_faded(pixels, corner, alpha)
        else:
            # The other blends take no notice of a Surface's alpha.
            faded = pixels.copy()
            blend_color(faded, (alpha, alpha, alpha, 255), pygame.BLEND_RGBA_MULT)
            self.surface.blit(faded, corner, None, _BLEND_FLAGS[blend])

    def draw_all(self, images: Iterable[tuple[SoftwareImage, IntVec]]) -> None:  # type: ignore[override]
        if self._direct:
            self.surface.blits(
                [(each.ready or self._plain(each), at) for each, at in images], False
            )
        else:
            super().draw_all(images)

    def draw_outline(
        self,
        image: SoftwareImage,  # type: ignore[override]
        place: Vec,
        origin: IntVec,
        transform: Transform | None,
        color: Color,
        width: int,
    ) -> None:
        self._draw_outlined(image, place, origin, transform, Outlined(self._length(width), color))

    def draw_keylined(
        self,
        image: SoftwareImage,  # type: ignore[override]
        place: Vec,
        origin: IntVec,
        transform: Transform | None,
        light: Shading,
        keyline: tuple[Color, int],
    ) -> None:
        """In one blit, since the figure hides nearly all of its outline."""
        outlined = Outlined(self._length(keyline[1]), keyline[0], with_figure=True)
        self._draw_outlined(image, place, origin, with_tint(transform, light.flat), outlined)

    def draw_reflection(
        self,
        image: SoftwareImage,  # type: ignore[override]
        place: Vec,
        origin: IntVec,
        transform: Transform | None,
        light: Shading,
        *,
        alpha: int,
        sway: float = 0,
    ) -> None:
        transform = with_tint(transform, light.flat) or UNCHANGED
        (x, y), (width, height), scale = self._zoom.place(place), image.size, self._zoom.factor
        if self._caching:
            pixels = READY.get(image, self._magnified(transform), reflected)
        else:
            pixels = READY.get(image, transform, reflected)
            pixels = stretched(pixels, scaled_size(pixels.get_size(), scale))
        across = width - origin[0] if transform.mirrored else origin[0]
        gap = (origin[1] - height) * REFLECTION_SQUASH
        self._blit_faded(pixels, (round(x - across * scale), round(y + gap * scale)), alpha)

    def darken(
        self,
        shade: Color,
        pool: SoftwareImage,  # type: ignore[override]
        pools: Sequence[tuple[Vec, float]],
    ) -> None:
        """A band at a time, so that the light is added up in the processor's cache."""
        lights, boxes = [], []
        for centre, scale in pools:
            steps = round(scale * self._zoom.factor * _POOL_STEPS)
            lights.append(light := READY.get(pool, Transform(scale=steps / _POOL_STEPS)))
            boxes.append(light.get_rect(center=self._zoom.place(centre)))
        band, unlit = _band(self.size[0]), True
        band.fill(shade)
        for top in range(0, self.size[1], _BAND_HEIGHT):
            if not unlit:
                band.fill(shade)
            inside = band.get_rect(top=top).collidelistall(boxes)
            band.fblits([(lights[n], boxes[n].move(0, -top)) for n in inside], pygame.BLEND_RGB_ADD)
            self.surface.blit(band, (0, top), None, pygame.BLEND_RGB_MULT)
            unlit = not inside

    def fill(self, color: Color | Rgba, area: RectLike | None = None) -> None:
        # Clipped here, because pygame moves an area that begins off the Surface.
        self.surface.fill(color, area and self._area(area).clip(self.surface.get_rect()))

    def tint(self, color: Color | Rgba) -> None:
        red, green, blue, alpha = pygame.Color(color)
        blend_color(self.surface, (red, green, blue, alpha), pygame.BLEND_RGBA_MULT)

    def shear(self, slope: float) -> None:
        width, height = self.size
        strips = max(1, min(_MOST_SHEARED_STRIPS, ceil(abs(slope) * width)))
        for left, right in pairwise(width * each // strips for each in range(strips + 1)):
            with _Clip(self.surface, pygame.Rect(left, 0, right - left, height)):
                self.surface.scroll(0, round(slope * (left + right - width) / 2))

    def gradient(self, top: Color, foot: Color, area: RectLike, blend: BlendMode = "over") -> None:
        left, y, width, height = self._area(area)
        column = blank((1, height))
        for row in range(height):
            column.set_at((0, row), pygame.Color(top).lerp(foot, row / height))
        # In strips, since a whole one for a large plate takes 9 MB.
        strip = pygame.transform.scale(column, (min(width, _GRADIENT_STRIP), height))
        for x in range(0, width, _GRADIENT_STRIP):
            self.surface.blit(strip, (left + x, y), (0, 0, width - x, height), _BLEND_FLAGS[blend])

    def rect(self, color: Color | Rgba, area: RectLike, width: int = 0, radius: int = 0) -> None:
        pygame.draw.rect(self.surface, color, self._area(area), *map(self._length, (width, radius)))

    def circle(self, color: Color | Rgba, center: Vec, radius: float, width: int = 0) -> None:
        center, radius = self._zoom.place(center), radius * self._zoom.factor
        pygame.draw.circle(self.surface, color, center, radius, self._length(width))

    def polygon(self, color: Color | Rgba, corners: Sequence[Vec], width: int = 0) -> None:
        pygame.draw.polygon(self.surface, color, self._points(corners), self._length(width))

    def line(self, color: Color | Rgba, points: Sequence[Vec], width: int = 1) -> None:
        pygame.draw.lines(self.surface, color, False, self._points(points), self._length(width))

    def clipped(self, area: RectLike) -> AbstractContextManager[None]:
        return _Clip(self.surface, self._area(area))

    @contextmanager
    def zoomed(self, zoom: Zoom) -> Iterator[None]:
        outer, caching = self._zoom, self._caching
        if zoom.factor != 1:
            # Each frame of a move has a size of its own, which would only flush the cache.
            self._caching = caching and zoom.factor == self._last_factor
            self._last_factor = zoom.factor
        # In whole pixels, so that sprites stay on the scenery that `as_one_picture` enlarges.
        base, factor = self._base, self.size[0] / round(self.size[0] / zoom.factor)
        left, top = floor(zoom.left + base.left / factor), floor(zoom.top + base.top / factor)
        self._look_through(Zoom(factor * base.factor, left, top))
        try:
            yield
        finally:
            self._caching = caching
            self._look_through(outer)

    @contextmanager
    def as_one_picture(self) -> Iterator[None]:
        zoom = self._zoom
        self._look_through(_NO_ZOOM)
        try:
            yield
        finally:
            self._look_through(zoom)
        size = scaled_size(self.size, 1 / zoom.factor)
        if zoom != _NO_ZOOM and (
            shown := self.surface.get_rect().clip((zoom.left, zoom.top), size)
        ):
            self._scratch = self._scratch or self.surface.copy()
            self._scratch.blit(self.surface, shown, shown)
            stretch(self._scratch.subsurface(shown), self.surface)

    def snapshot(self, area: RectLike | None = None) -> Image:
        # One of the whole canvas is rare, and not worth the memory.
        make = _SPARE.to_cover if area and self.surface.get_rect().contains(area) else blank
        area = area or (0, 0, *self.size)
        copy = make(area[2:], opaque=is_opaque(self.surface))
        copy.blit(self.surface, (0, 0), area)
        return SurfaceImage(copy, fleeting=True)

    def _look_through(self, zoom: Zoom) -> None:
        self._zoom, self._direct = zoom, zoom == _NO_ZOOM

    def _plain(self, image: SoftwareImage) -> pygame.Surface:
        if self._caching and not image.baked:
            return kept(image)
        return self._ready(image, UNCHANGED)

    def _ready(self, image: SoftwareImage, transform: Transform) -> pygame.Surface:
        return ready(image, transform) if self._caching else transformed(image, transform)

    def _draw_outlined(
        self,
        image: SoftwareImage,
        place: Vec,
        origin: IntVec,
        transform: Transform | None,
        outlined: Outlined,
    ) -> None:
        transform, reach = self._magnified(transform), outlined.reach
        if self._caching:
            pixels = READY.get(image, transform, outlined)
        else:
            pixels = outlined.around(transformed(image, transform))
        inside = pixels.get_width() - 2 * reach, pixels.get_height() - 2 * reach
        x, y = _corner(image.size, inside, self._zoom.place(place), origin, transform)
        self.surface.blit(pixels, (x - reach, y - reach))

    def _magnified(self, transform: Transform | None) -> Transform:
        angle, scale, mirrored, flash, tint = transform or UNCHANGED
        return Transform(angle, scale * self._zoom.factor, mirrored, flash, tint)

    def _blit_faded(self, pixels: pygame.Surface, corner: IntVec, alpha: int) -> None:
        usual = pixels.get_alpha() if pixels.get_flags() & pygame.SRCALPHA else None
        pixels.set_alpha(alpha)
        self.surface.blit(pixels, corner)
        pixels.set_alpha(usual)

    def _area(self, area: RectLike) -> pygame.Rect:
        if self._direct:
            return pygame.Rect(area)
        x, y, width, height = area
        left, top = map(round, self._zoom.place((x, y)))
        right, bottom = map(round, self._zoom.place((x + width, y + height)))
        return pygame.Rect(left, top, right - left, bottom - top)

    def _points(self, points: Sequence[Vec]) -> Sequence[Vec]:
        return points if self._direct else [self._zoom.place(point) for point in points]

    def _length(self, length: int) -> int:
        return length and max(1, round(length * self._zoom.factor))


class _Clip:
    """Narrows a Surface's clip for a `with` block. A generator would be slower."""

    __slots__ = ("_area", "_outer", "_surface")

    def __init__(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        self._surface, self._area, self._outer = surface, area, surface.get_clip()

    def __enter__(self) -> None:
        self._surface.set_clip(self._outer.clip(self._area))

    def __exit__(self, *error: object) -> None:
        self._surface.set_clip(self._outer)


@lru_cache(maxsize=1)
def _band(width: int) -> pygame.Surface:
    return blank((width, _BAND_HEIGHT), opaque=True)


def _corner(size: IntVec, drawn: IntVec, place: Vec, origin: IntVec, how: Transform) -> IntVec:
    """Where the top left goes of an image of that `size`, which is `drawn` at another."""
    x, y = origin[0] * how.scale, origin[1] * how.scale
    if how.angle is not None:
        from_centre = pygame.Vector2(x, y) - pygame.Vector2(size) * how.scale / 2
        x, y = pygame.Vector2(drawn) / 2 + from_centre.rotate(-how.angle)
    return round(place[0] - (drawn[0] - x if how.mirrored else x)), round(place[1] - y)
