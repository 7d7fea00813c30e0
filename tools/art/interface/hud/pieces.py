"""What the HUD's drawings share: their density, their lean and their sheen."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from tools.art.ink.color import Shader, Tone, linear
from tools.art.ink.geometry import Points, points
from tools.art.ink.pen import Pen
from tools.art.ink.picture import Bounds, Picture, render
from tools.art.sheet import Reel

DENSITY = 2
SLANT = 0.25


def piece(draw: Callable[[Pen], object], bounds: Bounds, **marks: tuple[int, int]) -> Picture:
    return replace(render(draw, bounds, density=DENSITY), marks=marks)


def series(
    draw: Callable[[Pen, float], object], bounds: Bounds, values: Iterable[float], ticks: int = 0
) -> Reel:
    """A drawing for each value."""
    return Reel([piece(partial(_with, draw, value), bounds) for value in values], ticks)


def shares(steps: int) -> list[float]:
    """From 0 to 1. The game picks a drawing by how full a gauge is, and so redraws nothing."""
    return [step / steps for step in range(steps + 1)]


def slab(one_end: float, other_end: float, top: float, foot: float, level: float) -> Points:
    """A leaning bar, whose ends are measured at the height `level`."""
    corners = ((one_end, top), (other_end, top), (other_end, foot), (one_end, foot))
    return points([(x + (level - y) * SLANT, y) for x, y in corners])


def sheen(tone: Tone, top: float, foot: float) -> Shader:
    return linear((0, top), (0, foot), (0, tone.light), (0.45, tone.base), (1, tone.shadow))


def _with(draw: Callable[[Pen, float], object], value: float, pen: Pen) -> None:
    draw(pen, value)
