"""Chooses the quality that suits a machine, by timing its GPU."""

from time import perf_counter

import pygame
from pygame._sdl2.video import Renderer

from scottfu.gfx.geometry import CANVAS_SIZE, HEIGHT, WIDTH, IntVec, fitted
from scottfu.platform.desktop import sdl
from scottfu.platform.desktop.gpu.blends import OVER
from scottfu.platform.desktop.gpu.textures import new_target
from scottfu.platform.desktop.software.pixels import blank
from scottfu.storage.settings import Quality

LARGEST_PICTURE: dict[Quality, IntVec] = {"high": (3840, 2160), "medium": (1920, 1080)}

_EMULATORS = ("llvmpipe", "softpipe", "swiftshader", "software", "gdi generic", "basic render")
_LAYERS: dict[Quality, int] = {"high": 8, "medium": 6}
"""About how many times a frame fills each pixel."""
_BUDGET_SECONDS = 0.012
_FEW, _MANY = 2, 18
_TRIES = 3


def is_emulated(window: pygame.Window) -> bool:
    """Whether the window's renderer is known by its name to draw with the processor."""
    name = sdl.renderer_name(window).lower()
    return any(emulator in name for emulator in _EMULATORS)


def suited_quality(pixels_a_second: float, screen: IntVec) -> Quality:
    """The best that holds 60 frames a second when it fills that screen."""
    for quality, largest in LARGEST_PICTURE.items():
        width, height = min(largest, fitted(CANVAS_SIZE, screen))
        if width * height * _LAYERS[quality] <= pixels_a_second * _BUDGET_SECONDS:
            return quality
    return "low"


def fill_rate(renderer: Renderer) -> float:
    """Blended pixels a second. It is a difference, which leaves out the wait for a reading."""
    layer, target = new_target(renderer, CANVAS_SIZE), new_target(renderer, CANVAS_SIZE)
    renderer.target, layer.blend_mode, pixel = target, OVER, blank((1, 1))

    def seconds(layers: int) -> float:
        start = perf_counter()
        for _ in range(layers):
            layer.draw()
        renderer.to_surface(pixel, (0, 0, 1, 1))
        return perf_counter() - start

    few, many = (min(seconds(layers) for _ in range(_TRIES)) for layers in (_FEW, _MANY))
    renderer.target = None
    return (_MANY - _FEW) * WIDTH * HEIGHT / max(many - few, 1e-6)
