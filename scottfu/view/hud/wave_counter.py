"""The wave counter: a light for each enemy of a wave, who must all be down at once."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import CREAM, GOLD, INK, NIGHT, ORANGE, PAPER, PINK, PLUM
from scottfu.gfx.fonts import Style
from scottfu.gfx.geometry import Rect
from scottfu.gfx.sheets import Drawing
from scottfu.ui.text import write
from scottfu.view.hud.bars import condition_color
from scottfu.view.hud.state import WaveMember

_SIZE = 44
_WIDEST_ROW = 360
_OVERSAMPLE = 3
_STEPS = 24
_CAPTION = Style(18, PAPER, ink=3)
_URGENT = (Style(26, CREAM, ink=4, fade_to=GOLD), Style(26, CREAM, ink=4, fade_to=ORANGE))
_PULSE_TICKS = 14
_MOST_SECONDS = 99
_ARROW = ((28, -30), (64, 0), (28, 30))

_Look = tuple[str, int, str, int]
"""A light's state, the steps left of its count, its label, and the way that its arrow points."""


def draw_wave_counter(
    canvas: Canvas, wave: Sequence[WaveMember], badge: Drawing | None, x: int, y: int, tick: int
) -> None:
    """The `badge`, which tells whether the build is clean, goes at the end of the row."""
    if not wave:
        return
    row, down = _row(tuple(map(_look_of, wave)))
    left = x - (row.width + (_SIZE if badge else 0) + 1) // 2
    canvas.draw(row, (left, y - _SIZE // 2))
    if badge:
        badge.draw(canvas, left + row.width + _SIZE // 2 + 2, y)
    if down == len(wave) - 1:
        write(canvas, "ONE MORE!", _URGENT[tick // _PULSE_TICKS % 2], (x, y + 40), "center")
    else:
        write(canvas, f"{down} OF {len(wave)} DOWN", _CAPTION, (x, y + 36), "center")


def _look_of(member: WaveMember) -> _Look:
    """One who lies off screen shows his seconds, and an arrow to where he is."""
    label = str(min(_MOST_SECONDS, member.seconds)) if member.side else "Z"
    return member.state, round(member.left * _STEPS), label, member.side


@lru_cache(maxsize=1)
def _row(lights: tuple[_Look, ...]) -> tuple[Image, int]:
    """The row of lights as one image, and how many of the enemies are down."""
    pitch = min(_SIZE, _WIDEST_ROW // len(lights))
    row = new_layer((_SIZE + pitch * (len(lights) - 1), _SIZE))
    row.draw_all((_light(*light), (index * pitch, 0)) for index, light in enumerate(lights))
    return row, sum(light[0] == "down" for light in lights)


@lru_cache(maxsize=96)
def _light(state: str, steps_left: int, label: str, way: int) -> Image:
    side = _SIZE * _OVERSAMPLE
    middle = side // 2
    big = new_layer((side, side))
    big.fill((*INK, 0))
    big.circle(INK, (middle, middle), middle - 3)
    big.circle(PINK if state == "up" else PLUM, (middle, middle), middle - 12)
    if state == "down":
        turns = [tau * step / _STEPS / 2 for step in range(2 * steps_left + 1)]
        arc = [(middle + (middle - 12) * sin(t), middle - (middle - 12) * cos(t)) for t in turns]
        if steps_left:
            big.polygon(condition_color(steps_left / _STEPS), [(middle, middle), *arc])
        big.circle(NIGHT, (middle, middle), middle - 30)
        write(big, label, Style(58, PAPER, ink=0), (middle - 2 - 6 * way, middle), "center")
        if way:
            arrow = [(middle + way * across, middle + down) for across, down in _ARROW]
            big.polygon(PAPER, arrow)
            big.polygon(INK, arrow, 7)
    else:
        figure = PAPER if state == "up" else NIGHT
        big.circle(figure, (middle, middle - 16), 18)
        shoulders = Rect(middle - 28, middle + 6, 56, 30)
        with big.clipped(shoulders):
            big.rect(figure, shoulders.with_height(60), radius=22)
    return big.resized((_SIZE, _SIZE))
