"""Chooses the quality that suits a machine, by timing its GPU."""

from collections.abc import Iterator
from math import inf
from random import Random
from time import perf_counter

import pygame
from pygame._sdl2.video import Renderer, Texture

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
_LONGEST_SECONDS = 0.15
"""Of timing. An idle GPU needs some of it to raise its clock."""
_NOISE_SIZE = (256, 256)


def is_emulated(window: pygame.Window) -> bool:
    """Whether the window's renderer is known by its name to draw with the processor."""
    name = sdl.renderer_name(window).lower()
    return any(emulator in name for emulator in _EMULATORS)


def rate(renderer: Renderer, screen: IntVec) -> Quality:
    """Times the renderer until it has earned the best quality, or the time is up."""
    rates = fill_rates(renderer)
    quality, until = suited_quality(next(rates), screen), perf_counter() + _LONGEST_SECONDS
    while quality != "high" and perf_counter() < until:
        quality = suited_quality(next(rates), screen)
    renderer.target = None
    return quality


def suited_quality(pixels_a_second: float, screen: IntVec) -> Quality:
    """The best that holds 60 frames a second when it fills that screen."""
    for quality, largest in LARGEST_PICTURE.items():
        width, height = min(largest, fitted(CANVAS_SIZE, screen))
        if width * height * _LAYERS[quality] <= pixels_a_second * _BUDGET_SECONDS:
            return quality
    return "low"


def fill_rates(renderer: Renderer) -> Iterator[float]:
    """Ever better estimates of blended pixels a second. It leaves a target of its own set."""
    # Noise, because a GPU skips what is clear or hidden, and compresses what is plain.
    noise = Random(0).randbytes(4 * _NOISE_SIZE[0] * _NOISE_SIZE[1])
    layer = Texture.from_surface(renderer, pygame.image.frombytes(noise, _NOISE_SIZE, "BGRA"))
    renderer.target, layer.blend_mode = new_target(renderer, CANVAS_SIZE), OVER
    pixel = blank((1, 1))

    def seconds(layers: int) -> float:
        start = perf_counter()
        for _ in range(layers):
            layer.draw()
        renderer.to_surface(pixel, (0, 0, 1, 1))
        return perf_counter() - start

    # The first draw compiles a shader.
    seconds(1)
    few, many = seconds(_FEW), inf
    while True:
        many, few = min(many, seconds(_MANY)), min(few, seconds(_FEW))
        # The difference leaves out the wait for a reading.
        yield (_MANY - _FEW) * WIDTH * HEIGHT / max(many - few, 1e-6)
