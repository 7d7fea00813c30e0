"""A framed backdrop with a sky and a floor, for showing characters in menus."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, INK, NIGHT, PLUM, WHITE, Color
from scottfu.gfx.geometry import Rect
from scottfu.ui import plates

_OVERSAMPLE = 2
_RAYS = 9
_RAY_ALPHA = 20
_DOT_PITCH = 12
_DOT_ROWS = 8
_FLOOR_DEPTH = 70
_SIDE = 26
"""Wide enough for a plate's slant and its rim."""
_STEPS = 5


class Lighting(NamedTuple):
    """A showcase's colour scheme."""

    rim: plates.PlateStyle
    sky: Color
    horizon: Color
    floor: Color


SUNSET = Lighting(plates.DARK, (76, 42, 128), (222, 104, 126), (86, 50, 112))
SPOTLIT = SUNSET._replace(rim=plates.PlateStyle(PLUM, NIGHT, GOLD))
MOONLIT = Lighting(plates.DARK, (30, 32, 88), (62, 104, 164), (44, 50, 104))
UNLIT = Lighting(plates.DARK, (38, 26, 70), (78, 50, 112), (50, 34, 80))


@contextmanager
def showcase(
    canvas: Canvas, area: Rect, horizon: int, lighting: Lighting = SUNSET
) -> Iterator[None]:
    """Whatever is drawn inside the block stays within the plate's slanted rim.

    The floor starts `horizon` pixels below the top, and darkens so that words can go on it.
    """
    plates.draw_plate(canvas, area, lighting.rim)
    canvas.draw(_setting(area.size, horizon, lighting), area.topleft)
    sides = [Rect(x, area.top, _SIDE, area.height) for x in (area.left, area.right - _SIDE)]
    before = [canvas.snapshot(side) for side in sides]
    with canvas.clipped(area.inflate(0, -2 * plates.RIM)):
        yield
    # A clip cannot slant. So the sides are put back in steps, which the rim then hides.
    for side, picture, steps in zip(sides, before, _steps_outside(area), strict=True):
        for step in steps:
            with canvas.clipped(step):
                canvas.draw(picture, side.topleft)
    canvas.draw(_rim(area.size, lighting.rim), area.topleft)


def _steps_outside(area: Rect) -> tuple[list[Rect], list[Rect]]:
    """What lies outside the middle of the rim, on the left and on the right."""
    (top_left, _), _, _, (foot_left, _) = plates.outline(area.size, plates.RIM / 2)
    left, right = [], []
    for step in range(_STEPS):
        top, foot = (area.top + area.height * each // _STEPS for each in (step, step + 1))
        inset = round(top_left + (foot_left - top_left) * (step + 0.5) / _STEPS)
        left.append(Rect(area.left, top, inset, foot - top))
        right.append(Rect(area.right - inset, area.bottom + area.top - foot, inset, foot - top))
    return left, right


@lru_cache(maxsize=6)
def _rim(size: tuple[int, int], style: plates.PlateStyle) -> Image:
    rim = new_layer((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    plates.draw_rim(rim, size, style, _OVERSAMPLE)
    rim.polygon((*(style.edge or INK), 0), plates.outline(size, plates.RIM, _OVERSAMPLE))
    return rim.resized(size)


@lru_cache(maxsize=6)
def _setting(size: tuple[int, int], horizon: int, lighting: Lighting) -> Image:
    width, height, ground = (each * _OVERSAMPLE for each in (*size, horizon))
    setting = new_layer((width, height))
    setting.fill(NIGHT)
    setting.gradient(lighting.sky, lighting.horizon, (0, 0, width, ground))
    setting.draw(_rays_and_dots(width, ground))
    setting.gradient(lighting.floor, NIGHT, (0, ground, width, _FLOOR_DEPTH * _OVERSAMPLE))
    setting.fill(INK, (0, ground, width, 2 * _OVERSAMPLE))
    face = new_layer(size)
    face.draw(setting.resized(size))
    face.draw(_face_mask(size), blend="mask")
    return face


def _rays_and_dots(width: int, height: int) -> Image:
    layer, reach = new_layer((width, height)), width + height
    step = pi / (2 * _RAYS - 1)
    for ray in range(_RAYS):
        turns = (2 * ray * step, (2 * ray + 1) * step)
        tips = [(width / 2 + reach * cos(turn), height - reach * sin(turn)) for turn in turns]
        layer.polygon((*WHITE, _RAY_ALPHA), [(width / 2, height), *tips])
    pitch = _DOT_PITCH * _OVERSAMPLE
    for row in range(_DOT_ROWS):
        radius = pitch * 0.3 * (1 - row / _DOT_ROWS)
        for x in range(row % 2 * pitch // 2, width + pitch, pitch):
            layer.circle((*INK, 70), (x, (row + 1) * pitch * 0.6), radius)
    return layer


def _face_mask(size: tuple[int, int]) -> Image:
    mask = new_layer((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    mask.fill((*WHITE, 0))
    mask.polygon(WHITE, plates.outline(size, plates.RIM, _OVERSAMPLE))
    return mask.resized(size)
