"""A health bar: a slanted pip for each point or, for a boss, a band for each of his phases."""

from functools import lru_cache
from itertools import cycle, pairwise
from typing import NamedTuple

from scottfu.gfx.backend import new_layer
from scottfu.gfx.canvas import Canvas, Image
from scottfu.gfx.colors import GOLD, GREEN, INK, JADE, ORANGE, PINK, PLUM, RED, WHITE, Color, mixed
from scottfu.gfx.geometry import IntVec
from scottfu.view.hud.state import FighterStatus

LOW_HEALTH = 2

_MOST_PIPS = 24
_SLANT = 0.25
_WIDE_GAP, _NARROW_GAP = 3.5, 2
_NARROW_PITCH = 14
_PHASE_COLORS = (PINK, GOLD, GREEN)
"""From the last phase back."""
_BORROWED, _HATCHING = JADE, (0, 74, 58)
_SHADOW = (150, 30, 90)
_HATCH_PITCH = 6
_GLOSS, _SHADE = 0.2, 0.72
"""The shares of its height at which the highlight ends, and the shadow begins."""

_STEP_TICKS = 4
_FILLING_STEPS = 10
_TRAIL_TICKS = 24
_PULSE_TICKS = 18


class _Look(NamedTuple):
    """All that a picture of the bar depends on."""

    size: IntVec
    """A negative width runs from right to left."""
    edges: tuple[int, ...]
    """The health at the ends of each pip or band."""
    colors: tuple[Color, ...]
    lit: float
    borrowed: int
    trail: int
    """Up to here, health that has just been lost is white."""


class HealthBar:
    """It moves in a few steps, because each look of it is an image that has to be made."""

    def __init__(self, size: IntVec, color: Color, status: FighterStatus, health: int) -> None:
        """`health` is what it starts from."""
        full = status.full_health
        self._size = size
        self._edges = tuple(range(full + 1) if full <= _MOST_PIPS else (0, full))
        self._colors: tuple[Color, ...] = (color,)
        if status.phases:
            self._edges, self._colors = (0, *sorted(status.phases), full), _PHASE_COLORS
        self._step = -(-full // _FILLING_STEPS)
        self._shown = self._owned = self._trail = health
        self._trail_left = self._tick = 0
        self.is_moving = True

    def update(self, status: FighterStatus, *, warns: bool) -> Image:
        """If it `warns`, it pulses red when health is low."""
        health, owned = status.health, status.health + status.debt
        self._tick += 1
        if health < self._shown or self._tick % _STEP_TICKS == 0:
            self._shown = min(health, self._shown + self._step)
        if owned < self._owned:
            self._trail, self._trail_left = max(self._trail, self._owned), _TRAIL_TICKS
        elif self._trail_left:
            self._trail_left -= 1
        else:
            self._trail = 0
        self._owned, colors = owned, self._colors
        if warns and health <= LOW_HEALTH and health < status.full_health:
            colors = (ORANGE if self._tick // _PULSE_TICKS % 2 else RED,)
        borrowed = owned if status.debt else 0
        self.is_moving = bool(self._trail) or self._shown < health or colors is not self._colors
        lit = self._shown + status.repaid
        return _picture(_Look(self._size, self._edges, colors, lit, borrowed, self._trail))


@lru_cache(maxsize=96)
def _picture(look: _Look) -> Image:
    width, height = look.size
    bar = new_layer((abs(width) + round(height * _SLANT), height))
    bar.fill((*INK, 0))
    scale, start = width / look.edges[-1], max(0, -width)
    gap = _NARROW_GAP if abs(width) / len(look.edges) < _NARROW_PITCH else _WIDE_GAP
    for (low, high), color in zip(pairwise(look.edges), cycle(look.colors)):
        left, right = sorted((start + low * scale, start + high * scale))
        left, right = left + gap / 2, right - gap / 2
        spans = ((high, PLUM), (look.trail, WHITE), (look.borrowed, _BORROWED), (look.lit, color))
        for layer, (until, paint) in enumerate(spans):
            # What a later span covers wholly need not be drawn.
            if until > low and all(later < min(until, high) for later, _ in spans[layer + 1 :]):
                end = max(left, min(right, start + until * scale))
                _draw_span(bar, (left, end) if width > 0 else (end, right), paint)
    return bar.resized(bar.size)


def _draw_span(bar: Canvas, ends: tuple[float, float], color: Color) -> None:
    _draw_slab(bar, ends, color)
    if color == _BORROWED:
        for x in range(round(ends[0]) + 2, round(ends[1]) - 2, _HATCH_PITCH):
            _draw_slab(bar, (x, x + 2), _HATCHING)
    elif color not in (PLUM, WHITE):
        _draw_slab(bar, ends, mixed(color, WHITE, 0.5), foot=_GLOSS)
        _draw_slab(bar, ends, mixed(color, _SHADOW, 0.25), top=_SHADE)


def _draw_slab(
    bar: Canvas, ends: tuple[float, float], color: Color, top: float = 0, foot: float = 1
) -> None:
    (left, right), height = ends, bar.size[1]
    corners = ((left, top), (right, top), (right, foot), (left, foot))
    bar.polygon(color, [(x + (1 - y) * height * _SLANT, y * height) for x, y in corners])
