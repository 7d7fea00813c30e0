"""Rounded rectangles, polygons and lines for SDL's renderer, in the target's own pixels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

import pygame
from pygame._sdl2.video import Renderer

from scottfu.gfx.geometry import RectLike, Vec
from scottfu.platform.desktop.gpu.textures import TextureCache
from scottfu.platform.desktop.software.images import SurfaceImage
from scottfu.platform.desktop.software.pixels import blank, stretched

_OVERSAMPLE = 4


def rectangle(
    renderer: Renderer, textures: TextureCache, area: RectLike, width: int, radius: int
) -> None:
    """In the renderer's colour. Its corners are quarters of a disc, and the rest is plain bars."""
    left, top, across, down = area
    half = min(across, down) // 2
    radius, width = min(radius, half), width if width < half else 0
    corner = max(radius, width)
    if corner > 0:
        image = _corners(corner, radius, width)
        texture = image.texture or textures.upload(image)
        texture.color = renderer.draw_color
        for x, y in product((0, 1), repeat=2):
            place = left + x * (across - corner), top + y * (down - corner)
            texture.draw((x * corner, y * corner, corner, corner), (*place, corner, corner))
    rim, long, tall = width or corner, across - 2 * corner, down - 2 * corner
    bars = [(left + corner, y, long, rim) for y in (top, top + down - rim)]
    if width:
        bars += [(x, top + corner, width, tall) for x in (left, left + across - width)]
    else:
        bars.append((left, top + corner, across, tall))
    for bar in bars:
        if min(bar[2:]) > 0:
            renderer.fill_rect(bar)


def convex_polygon(renderer: Renderer, corners: Sequence[Vec]) -> None:
    for second, third in pairwise(corners[1:]):
        renderer.fill_triangle(corners[0], second, third)


def line(renderer: Renderer, points: Sequence[Vec], width: float) -> None:
    for start, end in pairwise(map(pygame.Vector2, points)):
        if start != end:
            aside = (end - start).normalize().rotate(90) * width / 2
            renderer.fill_quad(start + aside, end + aside, end - aside, start - aside)


@lru_cache(maxsize=64)
def _corners(corner: int, radius: int, width: int) -> SurfaceImage:
    large = blank((2 * corner * _OVERSAMPLE,) * 2)
    large.fill((255, 255, 255, 0))
    pygame.draw.rect(large, "white", large.get_rect(), width * _OVERSAMPLE, radius * _OVERSAMPLE)
    return SurfaceImage(stretched(large, (2 * corner, 2 * corner)))
