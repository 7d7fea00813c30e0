"""The Canvas, drawn by SDL's renderer on a texture as large as the window."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from math import ceil, floor
from typing import Concatenate, ParamSpec

import pygame
from pygame._sdl2.video import Renderer, Texture

from scottfu.gfx.canvas import BlendMode, Image, Transform, Zoom
from scottfu.gfx.colors import WHITE, Color, Rgba
from scottfu.gfx.geometry import (
    ANCHOR_HALVES,
    CANVAS_SIZE,
    WIDTH,
    Anchor,
    IntVec,
    Rect,
    RectLike,
    Vec,
)
from scottfu.platform.desktop.gpu import shapes
from scottfu.platform.desktop.gpu.blends import (
    BLENDS,
    GPU_ERRORS,
    MULTIPLY,
    OVER,
    REPLACE,
    SCREEN,
    SUBTRACT,
)
from scottfu.platform.desktop.gpu.figures import Box, FigureCanvas
from scottfu.platform.desktop.gpu.finishing import dark_corners
from scottfu.platform.desktop.gpu.targets import Snapshot, Targets
from scottfu.platform.desktop.gpu.textures import TextureCache, unless_closed
from scottfu.platform.desktop.software.images import SoftwareImage
from scottfu.platform.desktop.software.pixels import blank
from scottfu.storage.settings import Quality

_Arguments = ParamSpec("_Arguments")

_SUBPIXELS = 64
"""Scenery moves in such steps, which floats hold exactly, so that its tiles stay together."""
_GATHERS_EVERY_FRAMES = 8
"""It takes a change of target, which is slow."""


def _guarded(
    method: Callable[Concatenate["GpuCanvas", _Arguments], None],
) -> Callable[Concatenate["GpuCanvas", _Arguments], None]:
    """Notes a failure of the device, so that the frame runs to its end."""

    @wraps(method)
    def guarded(
        canvas: "GpuCanvas", /, *arguments: _Arguments.args, **options: _Arguments.kwargs
    ) -> None:
        try:
            method(canvas, *arguments, **options)
        except GPU_ERRORS as error:
            canvas.failure = str(error)

    return guarded


class GpuCanvas(FigureCanvas):
    """Draws on `scene`. Making one raises one of `GPU_ERRORS` if the renderer is not up to it."""

    size = CANVAS_SIZE

    def __init__(
        self, window: pygame.Window, renderer: Renderer, quality: Quality, pixels: IntVec
    ) -> None:
        self.quality = quality
        self.failure = ""
        """What went wrong with the device, if anything has."""
        self.textures = TextureCache(renderer)
        # A renderer that lacks one of these refuses it now, and not in mid-fight.
        for mode in (*BLENDS.values(), SUBTRACT, SCREEN, REPLACE):
            renderer.draw_blend_mode = mode
        self._open: Targets | None = Targets(window, renderer, blooms=quality == "high")
        self.resize(pixels)

    @property
    def scene(self) -> Texture:
        return self._targets.scene

    @property
    def _targets(self) -> Targets:
        return unless_closed(self._open)

    @property
    def _renderer(self) -> Renderer:
        return unless_closed(self._open).renderer

    def resize(self, pixels: IntVec) -> None:
        self._targets.resize(pixels)
        self.textures.density = pixels[0] / WIDTH
        self.textures.reserved = self._targets.size_in_bytes
        self.textures.drop_all(but_baked=True)
        self._look_through(Zoom())

    def close(self) -> None:
        """Lets go of the renderer, which cannot be freed while any of its textures lives."""
        self.textures.close()
        self._open = None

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
        # Guarded in line, since this is called too often to wrap.
        try:
            texture = image.texture or self.textures.upload(image)
            image.last_drawn = self.textures.frame
            if isinstance(origin, str):
                (width, height), (across, down) = image.size, ANCHOR_HALVES[origin]
                origin = width * across // 2, height * down // 2
                if transform and transform.mirrored:
                    origin = width - origin[0], origin[1]
            if transform:
                self._draw_transformed(image, place, origin, transform, alpha, blend)
                return
            corner = place[0] - origin[0], place[1] - origin[1]
            box = self._plain_box(image, corner, texture.width, texture.height)
            if alpha == 255 and blend == "over":
                texture.draw(image.source, box)
            else:
                _dress(texture, WHITE, alpha, BLENDS[blend])
                texture.draw(image.source, box)
                _dress(texture)
        except GPU_ERRORS as error:
            self.failure = str(error)

    @_guarded
    def draw_all(self, images: Iterable[tuple[SoftwareImage, IntVec]]) -> None:  # type: ignore[override]
        """Scenery comes from its atlas, and other pieces from the page of copies once on it."""
        renderer, scale = self._renderer, (self._scale, self._scale)
        left, top = (round(each * _SUBPIXELS) / _SUBPIXELS for each in self._zoom[1:])
        page, frame, scaled = self._targets.pieces, self.textures.frame, False
        if page.wanted and frame % _GATHERS_EVERY_FRAMES == 0:
            self._targets.gather_pieces()
        for image, place in images:
            if (source := image.source) and (texture := image.texture):
                if not scaled:
                    renderer.scale, scaled = scale, True
                width, height = image.size
                texture.draw(source, (place[0] - left, place[1] - top, width, height))
                continue
            if scaled:
                renderer.scale, scaled = (1, 1), False
            if source := page.sources.get(image.texture):
                image.last_drawn = frame
                page.texture.draw(source, self._plain_box(image, place, source[2], source[3]))
            else:
                self.draw(image, place)
                if image.texture and not (image.fleeting or image.source):
                    page.ask_for(image.texture)
        if scaled:
            renderer.scale = 1, 1

    @_guarded
    def darken(  # type: ignore[override]
        self, shade: Color, pool: SoftwareImage, pools: Sequence[tuple[Vec, float]]
    ) -> None:
        zoom = self._zoom
        radius = pool.width * zoom.factor / 2
        circles = [(zoom.place(centre), radius * scale) for centre, scale in pools]
        self._targets.darken(shade, self._texture(pool), circles)

    @_guarded
    def finish(self, bloom: float, vignette: float) -> None:
        if bloom:
            self._targets.bloom(bloom)
        if vignette:
            texture = self._texture(dark_corners())
            texture.alpha = round(255 * vignette)
            texture.draw()

    @_guarded
    def fill(self, color: Color | Rgba, area: RectLike | None = None) -> None:
        self._renderer.draw_color = color
        self._renderer.fill_rect(self._area(area) if area else self.scene.get_rect())

    @_guarded
    def tint(self, color: Color | Rgba) -> None:
        self._renderer.draw_blend_mode = MULTIPLY
        self.fill(color)
        self._renderer.draw_blend_mode = REPLACE

    @_guarded
    def shear(self, slope: float) -> None:
        picture = self.snapshot()
        assert isinstance(picture, SoftwareImage)
        width, height = self.scene.width, self.scene.height
        drop = slope * width / 2
        corners = (0, -drop), (width, drop), (width, height + drop), (0, height - drop)
        self._texture(picture).draw_quad(*corners)

    @_guarded
    def rect(self, color: Color | Rgba, area: RectLike, width: int = 0, radius: int = 0) -> None:
        self._renderer.draw_color = color
        sizes = self._length(width), self._length(radius)
        shapes.rectangle(self._renderer, self.textures, self._area(area), *sizes)

    @_guarded
    def circle(self, color: Color | Rgba, center: Vec, radius: float, width: int = 0) -> None:
        self._renderer.draw_color = color
        (x, y), reach = self._point(center), round(radius * self._scale)
        area = round(x) - reach, round(y) - reach, 2 * reach, 2 * reach
        shapes.rectangle(self._renderer, self.textures, area, self._length(width), reach)

    @_guarded
    def polygon(self, color: Color | Rgba, corners: Sequence[Vec], width: int = 0) -> None:
        if width:
            self.line(color, [*corners, corners[0]], width)
        else:
            self._renderer.draw_color = color
            shapes.convex_polygon(self._renderer, [self._point(each) for each in corners])

    @_guarded
    def line(self, color: Color | Rgba, points: Sequence[Vec], width: int = 1) -> None:
        self._renderer.draw_color = color
        shapes.line(self._renderer, [self._point(each) for each in points], width * self._scale)

    @contextmanager
    def clipped(self, area: RectLike) -> Iterator[None]:
        # Rounded outward, so that no gap shows between it and a drawing that abuts it.
        left, top = map(floor, self._point(area[:2]))
        right, bottom = map(ceil, self._point((area[0] + area[2], area[1] + area[3])))
        targets, inner = self._targets, Rect(left, top, right - left, bottom - top)
        outer = targets.clip
        targets.clip_to(outer.intersection(inner) if outer else inner)
        try:
            yield
        finally:
            targets.clip_to(outer)

    @contextmanager
    def zoomed(self, zoom: Zoom) -> Iterator[None]:
        outer = self._zoom
        self._look_through(zoom)
        try:
            yield
        finally:
            self._look_through(outer)

    def snapshot(self, area: RectLike | None = None) -> Image:
        area = area or (0, 0, *self.size)
        copy = Snapshot(area[2:], self.read)
        with self.zoomed(Zoom()):
            self._copy(self._area(area), copy)
        return copy

    def read(self, target: Texture) -> pygame.Surface:
        """A target's pixels, which stalls the GPU. They are black if it has failed."""
        pixels = blank((target.width, target.height), opaque=True)
        # A lost Direct3D 9 device may have no target at all, and SDL would read it regardless.
        if not self.failure:
            self._read_into(pixels, target)
        return pixels

    @_guarded
    def _read_into(self, pixels: pygame.Surface, target: Texture) -> None:
        self._targets.read_into(pixels, target)

    @_guarded
    def _copy(self, area: Rect, image: SoftwareImage) -> None:
        if all(area.size):
            self._targets.copy(area.topleft, self.textures.target_for(image, area.size))

    def _plain_box(self, image: SoftwareImage, corner: Vec, across: int, down: int) -> Box:
        """The pixels that an image covers as it is. Its texture has so many, across and down."""
        (width, height), scale = image.size, self._scale
        x, y = corner[0] * scale - self._left, corner[1] * scale - self._top
        if not image.baked and 0 <= across - width * scale < 1:
            # It was made for this window, and stays sharp only on whole pixels.
            return round(x), round(y), across, down
        return x, y, width * scale, height * scale

    def _draw_transformed(
        self,
        image: SoftwareImage,
        place: Vec,
        origin: IntVec,
        transform: Transform,
        alpha: int,
        blend: BlendMode,
    ) -> None:
        angle, grown, mirrored, flash, tint = transform
        texture, box = self._texture(image), self._box(image, place, origin, mirrored, grown)
        turn, pivot = 0.0, None
        if angle:
            # SDL mirrors first and turns clockwise.
            x, y = self._point(place)
            turn, pivot = angle if mirrored else -angle, (round(x - box[0]), round(y - box[1]))
        if dressed := tint or alpha != 255 or blend != "over":
            _dress(texture, tint or WHITE, alpha, BLENDS[blend])
        texture.draw(image.source, box, turn, pivot, mirrored)
        if dressed:
            _dress(texture)
        if flash:
            self._glow(image, _dimmed(flash, alpha), box, mirrored, turn, pivot)

    def _glow(
        self,
        image: SoftwareImage,
        color: Color,
        box: Box,
        mirrored: bool,
        turn: float = 0,
        pivot: IntVec | None = None,
    ) -> None:
        """Adds a colour in the image's shape. With no alpha, a texture hides nothing."""
        texture = self._texture(image.silhouette)
        texture.color, texture.alpha = color, 0
        texture.draw(None, box, turn, pivot, mirrored)

    def _texture(self, image: SoftwareImage) -> Texture:
        image.last_drawn = self.textures.frame
        return image.texture or self.textures.upload(image)

    def _look_through(self, zoom: Zoom) -> None:
        self._zoom, self._scale = zoom, zoom.factor * self.textures.density
        self._left, self._top = zoom.left * self._scale, zoom.top * self._scale

    def _point(self, point: Vec) -> Vec:
        return point[0] * self._scale - self._left, point[1] * self._scale - self._top

    def _area(self, area: RectLike) -> Rect:
        x, y, width, height = area
        left, top = map(round, self._point((x, y)))
        right, bottom = map(round, self._point((x + width, y + height)))
        return Rect(left, top, right - left, bottom - top)

    def _length(self, length: int) -> int:
        return length and max(1, round(length * self._scale))


def _dress(texture: Texture, tint: Color = WHITE, alpha: int = 255, blend: int = OVER) -> None:
    texture.color = tint if alpha == 255 else _dimmed(tint, alpha)
    texture.alpha, texture.blend_mode = alpha, blend


def _dimmed(color: Color, level: float) -> Color:
    red, green, blue = color
    return int(red * level / 255), int(green * level / 255), int(blue * level / 255)
