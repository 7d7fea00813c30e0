"""The Canvas, drawn in software on a pygame Surface."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

import pygame

from scottfu.gfx.canvas import BlendMode, Canvas, Image, OffscreenLayer, Transform, Zoom
from scottfu.gfx.colors import Color, Rgba
from scottfu.gfx.geometry import ANCHOR_HALVES, Anchor, IntVec, RectLike, Vec
from scottfu.platform.desktop.software.images import READY, SoftwareImage, SurfaceImage, split_turn

_GRADIENT_STRIP = 128
_BLEND_FLAGS: dict[BlendMode, int] = {
    "over": 0,
    "add": pygame.BLEND_RGB_ADD,
    "multiply": pygame.BLEND_RGB_MULT,
    "mask": pygame.BLEND_RGBA_MULT,
    "minimum": pygame.BLEND_RGBA_MIN,
}


class SoftwareCanvas(Canvas):
    """Draws on a Surface. It takes only the images that this back end has made."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.size = surface.get_size()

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
        pixels = image.surface if transform is None else READY.get(image, transform)
        x, y = place
        if isinstance(origin, str):
            (width, height), (across, down) = pixels.get_size(), ANCHOR_HALVES[origin]
            corner = round(x) - width * across // 2, round(y) - height * down // 2
        elif transform is None:
            corner = round(x) - origin[0], round(y) - origin[1]
        else:
            corner = _corner(image, place, origin, transform)
        if alpha == 255 and blend == "over":
            self.surface.blit(pixels, corner)
        elif alpha == 255:
            self.surface.blit(pixels, corner, None, _BLEND_FLAGS[blend])
        else:
            usual = pixels.get_alpha() if pixels.get_flags() & pygame.SRCALPHA else None
            pixels.set_alpha(alpha)
            self.surface.blit(pixels, corner, None, _BLEND_FLAGS[blend])
            pixels.set_alpha(usual)

    def draw_all(self, images: Iterable[tuple[SoftwareImage, IntVec]]) -> None:  # type: ignore[override]
        self.surface.blits([(image.surface, place) for image, place in images], False)

    def fill(self, color: Color | Rgba, area: RectLike | None = None) -> None:
        self.surface.fill(color, area)

    def tint(self, color: Color | Rgba) -> None:
        self.surface.fill(color, special_flags=pygame.BLEND_RGBA_MULT)

    def gradient(self, top: Color, foot: Color, area: RectLike, blend: BlendMode = "over") -> None:
        left, y, width, height = area
        column = pygame.Surface((1, height), pygame.SRCALPHA)
        for row in range(height):
            column.set_at((0, row), pygame.Color(top).lerp(foot, row / height))
        # In strips, since a whole one for a large plate takes 9 MB.
        strip = pygame.transform.scale(column, (min(width, _GRADIENT_STRIP), height))
        for x in range(0, width, _GRADIENT_STRIP):
            self.surface.blit(strip, (left + x, y), (0, 0, width - x, height), _BLEND_FLAGS[blend])

    def rect(self, color: Color | Rgba, area: RectLike, width: int = 0, radius: int = 0) -> None:
        pygame.draw.rect(self.surface, color, area, width, radius)

    def circle(self, color: Color | Rgba, center: Vec, radius: float, width: int = 0) -> None:
        pygame.draw.circle(self.surface, color, center, radius, width)

    def polygon(self, color: Color | Rgba, corners: Sequence[Vec], width: int = 0) -> None:
        pygame.draw.polygon(self.surface, color, corners, width)

    def line(self, color: Color | Rgba, points: Sequence[Vec], width: int = 1) -> None:
        pygame.draw.lines(self.surface, color, False, points, width)

    def clipped(self, area: RectLike) -> AbstractContextManager[None]:
        return _Clip(self.surface, area)

    @contextmanager
    def zoomed(self, zoom: Zoom) -> Iterator[None]:
        yield
        if zoom.factor != 1:
            width, height = self.size
            area = (zoom.left, zoom.top, width / zoom.factor, height / zoom.factor)
            part = self.surface.subsurface(self.surface.get_rect().clip(area)).copy()
            pygame.transform.smoothscale(part, self.size, self.surface)

    def snapshot(self, area: RectLike | None = None) -> Image:
        if area is None:
            copy = self.surface.copy()
            copy.set_clip(None)
        else:
            copy = pygame.Surface(
                area[2:], self.surface.get_flags() & pygame.SRCALPHA, self.surface
            )
            copy.blit(self.surface, (0, 0), area)
        return SurfaceImage(copy)


class SoftwareLayer(SoftwareCanvas, SurfaceImage, OffscreenLayer):
    """An offscreen Surface, to draw on and then to draw."""

    may_change = True


class _Clip:
    """Narrows a Surface's clip for a `with` block. A generator would be slower."""

    __slots__ = ("_area", "_outer", "_surface")

    def __init__(self, surface: pygame.Surface, area: RectLike) -> None:
        self._surface, self._area, self._outer = surface, area, surface.get_clip()

    def __enter__(self) -> None:
        self._surface.set_clip(self._outer.clip(self._area))

    def __exit__(self, *error: object) -> None:
        self._surface.set_clip(self._outer)


def _corner(image: SoftwareImage, place: Vec, origin: IntVec, transform: Transform) -> IntVec:
    """Where a transformed image's top left goes, for its origin to land on `place`."""
    (x, y), size, scale = origin, image.size, transform.scale
    if transform.angle is not None:
        turn, scale = split_turn(transform)
        from_centre = (pygame.Vector2(origin) - pygame.Vector2(size) / 2) * turn.scale
        size = READY.get(image, turn).get_size()
        x, y = map(round, pygame.Vector2(size) / 2 + from_centre.rotate(-transform.angle))
    if transform.mirrored:
        x = size[0] - x
    if scale == 1:
        return round(place[0]) - x, round(place[1]) - y
    return round(place[0] - x * scale), round(place[1] - y * scale)
