"""The textures that are drawn on: the scene, its clip, copies of it, and its finishing passes."""

from collections.abc import Callable, Iterable
from math import ceil

import pygame
from pygame._sdl2.video import Renderer, Texture

from scottfu.gfx.colors import Color
from scottfu.gfx.geometry import IntVec, Rect, Vec
from scottfu.platform.desktop import sdl
from scottfu.platform.desktop.gpu.blends import ADD, OVER, REPLACE
from scottfu.platform.desktop.gpu.finishing import Bloom, LightMap
from scottfu.platform.desktop.gpu.pieces import PiecePage
from scottfu.platform.desktop.gpu.textures import new_target
from scottfu.platform.desktop.software.images import SoftwareImage
from scottfu.platform.desktop.software.pixels import blank, stretched

_CORNER_PIXEL = Rect(0, 0, 1, 1)


class Targets:
    """Each method leaves the scene as the renderer's target, or raises one of `GPU_ERRORS`."""

    scene: Texture
    """`resize` makes it."""

    def __init__(self, window: pygame.Window, renderer: Renderer, *, blooms: bool) -> None:
        self.renderer = renderer
        self.clip: Rect | None = None
        """In the scene's pixels."""
        self._pointer = sdl.renderer_of(window)
        self._bloom = Bloom(renderer) if blooms else None
        self._light_map = LightMap(renderer)
        self.pieces = PiecePage(renderer)

    @property
    def size_in_bytes(self) -> int:
        passes = self._light_map.size_in_bytes + (self._bloom.size_in_bytes if self._bloom else 0)
        return 4 * self.scene.width * self.scene.height + passes + self.pieces.size_in_bytes

    def resize(self, pixels: IntVec) -> None:
        self.scene = self.renderer.target = new_target(self.renderer, pixels)
        self.renderer.draw_color = "black"
        self.renderer.clear()

    def clip_to(self, clip: Rect | None) -> None:
        self.clip = clip
        sdl.set_clip(self._pointer, clip and _scissor(clip, self.scene))

    def darken(self, shade: Color, pool: Texture, circles: Iterable[tuple[Vec, float]]) -> None:
        self._light_map.paint(self._draw_on, shade, pool, circles)
        self._draw_on_the_scene()
        self._light_map.lay_on()

    def bloom(self, strength: float) -> None:
        if self._bloom:
            self._bloom.gather(self._draw_on, self.scene)
            self._draw_on_the_scene()
            self._bloom.lay_on(strength)

    def gather_pieces(self) -> None:
        self.pieces.gather()
        self._draw_on_the_scene()

    def copy(self, corner: IntVec, target: Texture) -> None:
        """Fills a target with the part of the scene that has this top left corner."""
        renderer, scene = self.renderer, self.scene
        renderer.target, renderer.draw_color, scene.blend_mode = target, "black", REPLACE
        # It may reach past the scene, and a new target may hold anything.
        renderer.clear()
        scene.draw(None, (-corner[0], -corner[1], scene.width, scene.height))
        # Solid, whatever the scene's blends have left in its alpha.
        renderer.draw_blend_mode = ADD
        renderer.fill_rect(target.get_rect())
        renderer.draw_blend_mode, target.blend_mode = REPLACE, OVER
        self._draw_on_the_scene()

    def read_into(self, pixels: pygame.Surface, target: Texture) -> None:
        self.renderer.target = target
        self.renderer.to_surface(pixels)
        self._draw_on_the_scene()

    def _draw_on_the_scene(self) -> None:
        self.renderer.target = self.scene
        # A change of target takes the clip away.
        if self.clip:
            self.clip_to(self.clip)

    def _draw_on(self, target: Texture) -> None:
        """A smaller picture of the scene, which has the same part clipped."""
        self.renderer.target = target
        if self.clip:
            share, (left, top, width, height) = target.width / self.scene.width, self.clip
            size = ceil(width * share), ceil(height * share)
            clip = Rect(int(left * share), int(top * share), *size)
            sdl.set_clip(self._pointer, _scissor(clip, target))


class Snapshot(SoftwareImage):
    """A copy of the scene, which lives only on the GPU. It is black once its texture has gone."""

    baked = fleeting = True

    def __init__(self, size: IntVec, read: Callable[[Texture], pygame.Surface]) -> None:
        self.size = size
        self._read = read

    def pixels(self, size: IntVec) -> pygame.Surface:
        if self.texture:
            return stretched(self._read(self.texture), size)
        return blank(size, opaque=True)


def _scissor(clip: Rect, target: Texture) -> Rect:
    """Within the target and never empty, since Metal ignores a clip that leaves nothing."""
    inside = clip.intersection(Rect(0, 0, target.width, target.height))
    return inside if inside.width and inside.height else _CORNER_PIXEL
