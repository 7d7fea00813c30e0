"""Turning a drawing that changes over time into a reel."""

from collections.abc import Callable

import numpy as np

from tools.art.ink.pen import Pen
from tools.art.ink.picture import FINE, Bounds, render
from tools.art.sheet import Reel

Keys = dict[float, float]
"""A value at each of a few ticks."""
Motion = Callable[[Pen, float], None]
"""Draws an effect as it looks on a given tick."""
Cycle = Callable[[Pen, float], None]
"""Draws a loop at a phase from 0 to 1."""


def keyed(tick: float, keys: Keys) -> float:
    """A value that runs straight from key to key, and holds beyond the first and last."""
    return float(np.interp(tick, list(keys), list(keys.values())))


def slowing(progress: float) -> float:
    """From 0 to 1, as something thrown loses its speed."""
    return 1 - (1 - min(1, max(0, progress))) ** 3


def film(motion: Motion, bounds: Bounds, ticks: int, hold: int = 1, density: float = FINE) -> Reel:
    """One drawing for every `hold` ticks."""
    moments = (_on(motion, tick) for tick in range(0, ticks, hold))
    return Reel([render(each, bounds, density=density) for each in moments], ticks)


def film_cycle(cycle: Cycle, bounds: Bounds, ticks: int, hold: int, density: float = FINE) -> Reel:
    """One turn of the loop, lasting `ticks`."""
    return film(lambda pen, tick: cycle(pen, tick / ticks), bounds, ticks, hold, density)


def around(radius: float) -> Bounds:
    return Bounds(-radius, -radius, radius, radius)


def _on(motion: Motion, tick: int) -> Callable[[Pen], None]:
    return lambda pen: motion(pen, tick)
