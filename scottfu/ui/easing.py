"""Easing functions. Each takes progress, clamps it to 0..1, and returns 0 to 1."""


def clamped(progress: float) -> float:
    return max(0.0, min(1.0, progress))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamped(progress)) ** 3


def overshoot(progress: float) -> float:
    """Goes a little past 1 and settles back."""
    left = clamped(progress) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2
