"""Small things that fly. Each clip of a bit turns clockwise from pointing right, a whole turn."""

from collections.abc import Callable
from functools import partial

from tools.art.ink.color import WHITE, Color, Tone, linear
from tools.art.ink.geometry import ellipse, points
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.props.effects.materials import TIN, WOOD
from tools.art.props.effects.timing import around, keyed, slowing
from tools.art.sheet import Reel

_DENSITY = 2
_STREAK_TURNS, _CHIP_TURNS = 24, 8
_SPLASH_TICKS = 16
_WATER = "#cfe6ff"
_CHIPS: dict[str, tuple[Tone, list[tuple[float, float]]]] = {
    "wood": (WOOD, [(-8, -1.6), (7, -2.6), (4, 0), (9, 1.6), (-6, 2.4)]),
    "metal": (TIN, [(-5, -3), (3, -4), (6, 1), (0, 4), (-2, 0.6)]),
    "shard": (Tone("#f0e4d4", "#b08c94", WHITE), [(-6, 3), (-1, -5), (6, 2)]),
    "grit": (Tone("#8c84a4", "#544c74", "#c0b8d4"), [(-3, -2), (1, -3), (3.6, 0), (1, 3), (-3, 2)]),
}
_SPEED_LINES = ((-44, 0.55, 3), (-25, 0.85, 5), (-4, 1, 7), (16, 0.72, 4), (36, 0.9, 4))
"""Each one's height, share of the whole length, and width."""
_STREAK_LENGTH = 210


def _ember(length: float, glow: Color, core: Color, pen: Pen) -> None:
    pen.fill(ellipse(-length * 0.3, 0, length * 0.6, 3), glow, 0.7, blur=1.8)
    pen.fill(points([(2, 0), (0, 1.5), (-length, 0), (0, -1.5)]), core)


def _drop(pen: Pen) -> None:
    pen.fill(points([(2, 0), (0.6, 1.5), (-7, 0), (0.6, -1.5)]), _WATER, 0.85)


def _chip(material: str, pen: Pen) -> None:
    tone, outline = _CHIPS[material]
    pen.shape(points(outline), tone, 1.6, 0.7)


def _splash(size: float, tick: int, pen: Pen) -> None:
    """A ring that spreads on the water, and a crown that falls back into it."""
    life = tick / _SPLASH_TICKS
    spread, fade = slowing(life + 0.15), keyed(life, {0: 0.85, 0.4: 0.6, 1: 0})
    pen.stroke(ellipse(0, 1, size * spread, size * spread * 0.15), 1.3, _WATER, fade * 0.7)
    for way in (-1, -0.62, -0.25, 0.3, 0.68, 0.95):
        high = size * (0.95 - 0.5 * abs(way))
        arc = [
            (way * size * (0.3 + 0.7 * time), -high * 2.6 * time * (1 - time))
            for time in (life, life + 0.11, life + 0.22)
        ]
        if life < 0.75:
            pen.brush(arc, 1.6 + size / 36, _WATER, fade, ends=(0, 0.7))


def _streak(pen: Pen) -> None:
    """The wake of a body at the origin that travels right."""
    wake = linear((0, 0), (-_STREAK_LENGTH, 0), (0, "#8cd8ff"), (1, "#3c78ff", 0))
    pen.fill(ellipse(-_STREAK_LENGTH * 0.42, 0, _STREAK_LENGTH * 0.5, 38), wake, 0.4, blur=7)
    for y, share, width in _SPEED_LINES:
        end = -_STREAK_LENGTH * share
        line = linear((0, 0), (end, 0), (0, WHITE), (1, "#8cd8ff", 0.1))
        pen.brush([(0, y), (end, y * 0.8)], width, line, 0.75)


def _turning(draw: Callable[[Pen], None], count: int) -> Reel:
    def turned(step: int, pen: Pen) -> None:
        with pen.at((0, 0), 360 * step / count):
            draw(pen)

    return Reel([render(partial(turned, n), around(32), density=_DENSITY) for n in range(count)])


def _splashing(size: float) -> Reel:
    room = Bounds(-size - 4, -size, size + 4, size / 4 + 4)
    ticks = range(0, _SPLASH_TICKS, 2)
    pictures = [render(partial(_splash, size, tick), room, density=_DENSITY) for tick in ticks]
    return Reel(pictures, _SPLASH_TICKS)


def clips() -> dict[str, Reel | Picture]:
    return {
        "ember": _turning(partial(_ember, 26, "#ff9430", "#fff4c0"), _STREAK_TURNS),
        "cinder": _turning(partial(_ember, 7, "#ff5420", "#ffc060"), _STREAK_TURNS),
        "drop": _turning(_drop, _STREAK_TURNS),
        **{name: _turning(partial(_chip, name), _CHIP_TURNS) for name in _CHIPS},
        "splash_step": _splashing(28),
        "splash_jump": _splashing(52),
        "splash_land": _splashing(104),
        "streak": render(_streak, Bounds(-_STREAK_LENGTH - 6, -60, 24, 60), density=1),
    }
