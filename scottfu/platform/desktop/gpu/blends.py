"""SDL's blend modes for premultiplied textures."""

import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer

from scottfu.gfx.canvas import BlendMode

GPU_ERRORS = pygame.error, sdl2.error

_ZERO, _ONE, _SOURCE, _LESS_SOURCE, _LESS_SOURCE_ALPHA = 1, 2, 3, 4, 6
_ADD, _TAKE_AWAY = 1, 3


def _mode(source: int, destination: int, operation: int = _ADD) -> int:
    # OpenGL wants one operation for colour and alpha. Nothing reads a target's alpha.
    factors = source, destination, operation
    return Renderer.compose_custom_blend_mode(factors, factors)


REPLACE = pygame.BLENDMODE_NONE
OVER = _mode(_ONE, _LESS_SOURCE_ALPHA)
ADD = _mode(_ONE, _ONE)
SUBTRACT = _mode(_ONE, _ONE, _TAKE_AWAY)
MULTIPLY = _mode(_ZERO, _SOURCE)
SCREEN = _mode(_ONE, _LESS_SOURCE)

BLENDS: dict[BlendMode, int] = {"over": OVER, "add": ADD, "multiply": MULTIPLY, "mask": MULTIPLY}
