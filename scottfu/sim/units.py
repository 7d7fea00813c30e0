"""Positions are whole numbers of subunits, so that motion is exact."""

from functools import lru_cache

from scottfu.content.rules import SCREEN_WIDTH

SUBUNITS = 100


@lru_cache(maxsize=4096)
def fixed(units: float) -> int:
    return round(units * SUBUNITS)


def view_left(focus: float, level_length: int) -> float:
    """The screen's left edge when it is centred on `focus` and held inside the level, in units."""
    return max(0, min(level_length - SCREEN_WIDTH, focus - SCREEN_WIDTH / 2))


def clamp(value: int, least: int, most: int) -> int:
    # Far quicker than max and min, and every system calls it on every tick.
    value = most if value > most else value
    return least if value < least else value


def approach(value: int, target: int, step: int) -> int:
    return clamp(target, value - step, value + step)


def share(value: int, percent: int) -> int:
    """Rounds toward zero, so that left and right behave alike."""
    return abs(value) * percent // 100 * (1 if value > 0 else -1)
