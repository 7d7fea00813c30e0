"""Offscreen layers, which record what is drawn on them so that they are sharp at any size."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from operator import methodcaller

import pygame

from scottfu.gfx.canvas import BlendMode, Image, OffscreenLayer, Transform, Zoom
from scottfu.gfx.colors import Color, Rgba
from scottfu.gfx.geometry import Anchor, IntVec, RectLike, Vec
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.platform.desktop.software.images import SoftwareImage
from scottfu.platform.desktop.software.pixels import blank, scaled_size, stretched

_Command = Callable[[SoftwareCanvas], object]
_Scope = Callable[[SoftwareCanvas], AbstractContextManager[None]]

_SOFT_DENSITY = 0.25


class Recording(SoftwareImage):
    """Drawing commands, which are played on a Surface when pixels are wanted."""

    def __init__(
        self, size: IntVec, commands: list[_Command], *, opaque: bool, soft: bool = False
    ) -> None:
        self.size = size
        self._commands = commands
        self._opaque = opaque
        self._soft = soft
        self._corner: IntVec = (0, 0)

    def pixels(self, size: IntVec) -> pygame.Surface:
        if self._soft and size[0] > self.width:
            return stretched(self.surface, size)
        if self.ready and size == self.size:
            return self.ready
        return self._played_on(blank(size, opaque=self._opaque))

    def sharpest(self, density: float) -> pygame.Surface:
        return self.pixels(scaled_size(self.size, _SOFT_DENSITY if self._soft else density))

    def cropped(self, area: RectLike) -> Image:
        part = Recording(area[2:], self._commands.copy(), opaque=self._opaque, soft=self._soft)
        part._corner = self._corner[0] + area[0], self._corner[1] + area[1]
        return part

    def _played_on(self, surface: pygame.Surface) -> pygame.Surface:
        # The larger of the two, so that a size which was rounded up leaves no edge bare.
        density = max(a / max(1, b) for a, b in zip(surface.get_size(), self.size, strict=True))
        # A soft layer is redrawn on every frame. Any other's parts are not wanted again.
        canvas = SoftwareCanvas(surface, Zoom(density, *self._corner), caching=self._soft)
        for command in self._commands:
            command(canvas)
        return surface


class RecordingLayer(Recording, OffscreenLayer):
    """A Recording that is still being made."""

    def __init__(self, size: IntVec, *, opaque: bool, soft: bool) -> None:
        super().__init__(size, [], opaque=opaque, soft=soft)
        self._scopes: tuple[_Scope, ...] = ()
        self._frozen: Recording | None = None
        self._spare: pygame.Surface | None = None

    @property
    def surface(self) -> pygame.Surface:
        if not self.ready and self._spare:
            self._spare.fill(0)
            self.ready = self._played_on(self._spare)
        return super().surface

    def frozen(self) -> SoftwareImage:
        if not self._frozen:
            commands = self._commands.copy()
            self._frozen = Recording(self.size, commands, opaque=self._opaque, soft=self._soft)
            self._frozen.fleeting = self._spare is not None
        return self._frozen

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
        self._record("draw", image.frozen(), place, origin, transform, alpha=alpha, blend=blend)

    def darken(
        self,
        shade: Color,
        pool: SoftwareImage,  # type: ignore[override]
        pools: Sequence[tuple[Vec, float]],
    ) -> None:
        self._record("darken", shade, pool.frozen(), tuple(pools))

    def fill(self, color: Color | Rgba, area: RectLike | None = None) -> None:
        if area is None and not self._scopes:
            self._commands.clear()
        self._record("fill", color, area)

    def tint(self, color: Color | Rgba) -> None:
        self._record("tint", color)

    def shear(self, slope: float) -> None:
        self._record("shear", slope)

    def gradient(self, top: Color, foot: Color, area: RectLike, blend: BlendMode = "over") -> None:
        self._record("gradient", top, foot, area, blend)

    def rect(self, color: Color | Rgba, area: RectLike, width: int = 0, radius: int = 0) -> None:
        self._record("rect", color, area, width, radius)

    def circle(self, color: Color | Rgba, center: Vec, radius: float, width: int = 0) -> None:
        self._record("circle", color, center, radius, width)

    def polygon(self, color: Color | Rgba, corners: Sequence[Vec], width: int = 0) -> None:
        self._record("polygon", color, tuple(corners), width)

    def line(self, color: Color | Rgba, points: Sequence[Vec], width: int = 1) -> None:
        self._record("line", color, tuple(points), width)

    def clipped(self, area: RectLike) -> AbstractContextManager[None]:
        return self._within(methodcaller("clipped", area))

    def zoomed(self, zoom: Zoom) -> AbstractContextManager[None]:
        return self._within(methodcaller("zoomed", zoom))

    def snapshot(self, area: RectLike | None = None) -> Image:
        return self.cropped(area or (0, 0, *self.size))

    @contextmanager
    def _within(self, scope: _Scope) -> Iterator[None]:
        outer, self._scopes = self._scopes, (*self._scopes, scope)
        try:
            yield
        finally:
            self._scopes = outer

    def _record(self, method: str, *arguments: object, **options: object) -> None:
        command: _Command = methodcaller(method, *arguments, **options)
        self._commands.append(partial(_scoped, self._scopes, command) if self._scopes else command)
        self._spare = self.ready or self._spare
        self.ready = self.texture = self._frozen = None
        vars(self).pop("silhouette", None)


def _scoped(scopes: Sequence[_Scope], command: _Command, canvas: SoftwareCanvas) -> None:
    with ExitStack() as entered:
        for scope in scopes:
            entered.enter_context(scope(canvas))
        command(canvas)
