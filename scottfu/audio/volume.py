"""Volumes as SDL's mixer takes them: in whole steps."""

STEPS = 128


def in_steps(level: float) -> float:
    """Rounded down, but never to silence, which is where pygame's own rounding would take it."""
    return max(1, int(level * STEPS)) / STEPS if level > 0 else 0
