"""Timing for loops. A phase runs from 0 to 1 over one cycle."""

import math


def phases(drawings: int) -> list[float]:
    return [drawing / drawings for drawing in range(drawings)]


def wave(phase: float, lag: float = 0) -> float:
    """From -1 to 1. A part that follows another has the greater `lag`."""
    return math.sin(math.tau * (phase - lag))
