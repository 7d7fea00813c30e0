"""The heights of Story's floors, in world units, and where the layers are when seen from them."""

SKY_CLIMB = 0.06
STREET, CLOUD_BASE, IN_THE_CLOUD, TOP = 300, 790, 1200, 1710
UNITS = 1.5
"""Of a drawing, to one of the world's."""
_SHOWN_BELOW = 28


def seen_from(floor: int, parallax: float, y: float) -> int:
    """Where to draw something so that it is at `y` on the screen in a fight on that floor."""
    sunk = (floor - _SHOWN_BELOW) * UNITS * (SKY_CLIMB + (1 - SKY_CLIMB) * parallax)
    return 3 * round((y - sunk) / 3)
