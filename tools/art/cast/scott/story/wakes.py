"""Scott's own smears: a cyan wake with a white edge."""

import numpy as np

from tools.art.cast.scott.attacks import WAKE
from tools.art.ink.color import WHITE, Color
from tools.art.ink.pen import Pen
from tools.art.rig.pose import Drawing, Pair
from tools.art.rig.smears import crescent, speed_lines, streak

LEVEL = 0.24
"""How flat a circle round him looks from the side."""


def arc(
    centre: Pair, radius: float, sweep: Pair, width: float, alpha: float = 0.8, color: Color = WAKE
) -> tuple[Drawing, ...]:
    start, end = sweep
    edge = (start + (end - start) * 0.2, end)
    return (
        crescent(centre, radius, sweep, width, color, alpha),
        crescent(centre, radius, edge, width * 0.36, alpha=min(1, alpha * 1.25)),
    )


def whirl(
    centre: Pair,
    radius: float,
    sweep: Pair,
    alpha: float = 0.8,
    height: float = 34,
    color: Color = WAKE,
) -> tuple[Drawing, ...]:
    """A level swing. From 180 to 0 it passes on the viewer's side, and from 360 to 180 behind."""
    along = np.linspace(0, 1, 40)
    angles = np.radians(sweep[0] + (sweep[1] - sweep[0]) * along)
    path = np.column_stack((np.cos(angles), np.sin(angles) * LEVEL)) * radius + centre
    # It swells toward the head and then rounds off, like a comet.
    swell = along**1.3 * np.sqrt(1 - along**14)
    up = np.outer(swell, (0, -height / 2))

    def draw(pen: Pen) -> None:
        pen.fill(np.concatenate((path + up, (path - up)[::-1])), color, alpha)
        pen.fill(np.concatenate((path - up * 0.3, (path - up)[::-1])), WHITE, alpha)

    return (draw,)


def dart(
    tail: Pair, head: Pair, width: float, alpha: float = 0.9, color: Color = WAKE
) -> tuple[Drawing, ...]:
    """A straight blow, with a line either side of it."""
    (x0, y0), (x1, y1) = tail, head
    lines = (
        [(x0 + (x1 - x0) * 0.35, y0 + (y1 - y0) * 0.35 + side * 0.52), (x1 - 6, y1 + side * 0.62)]
        for side in (-width, width)
    )
    return streak(tail, head, width, color, alpha), speed_lines(*lines, alpha=alpha)
