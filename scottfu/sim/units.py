"""Positions are whole numbers of subunits, so that motion is exact."""

from functools import lru_cache

SUBUNITS = 100


@lru_cache(maxsize=4096)
def fixed(units: float) -> int:
    return round(units * SUBUNITS)


def clamp(value: int, least: int, most: int) -> int:
    """If the limits cross, `least` wins."""
    # Far quicker than max and min, and every system calls it on every tick.
    value = most if value > most else value
    return least if value < least else value


def approach(value: int, target: int, step: int) -> int:
    return clamp(target, value - step, value + step)


def share(value: int, percent: int) -> int:
    """Rounds toward zero, so that left and right behave alike."""
    return abs(value) * percent // 100 * (1 if value > 0 else -1)
