"""Small things that keep a setting moving."""

import math

from tools.art.ink.color import Color
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery.easel import Easel
from tools.art.scenery.foliage import leaf
from tools.art.scenery.workshop import animate, moved
from tools.art.sheet import Reel


def moths() -> Reel:
    def draw(easel: Easel, progress: float) -> None:
        for _ in range(6):
            turn = math.tau * (progress * easel.random.choice((-2, -1, 1, 2)) + easel.between(0, 1))
            x = math.cos(turn) * easel.between(20, 36)
            y = math.sin(turn) * easel.between(8, 20) + math.sin(turn * 3) * 5
            easel.fill(
                ellipse(x, y + easel.between(-8, 12), 1.4, 1 + math.sin(turn * 9) * 0.4), "#fff4c8"
            )

    return Reel(animate(draw, Bounds(-42, -39, 42, 42), 60), ticks=180)


def falling_leaf(color: Color, drop: float, ticks: int) -> Reel:
    """Rocks down from the origin, blown to the left, then lies still and shrinks away."""

    def rocking(easel: Easel, progress: float) -> None:
        leaf(easel, (0, 0), 9, 50 * math.sin(progress * math.tau), color)

    def shrinking(easel: Easel, progress: float) -> None:
        leaf(easel, (0, 0), 9 * (1 - progress), 0, color)

    bounds = Bounds(-6, -6, 6, 6)
    poses, sizes = animate(rocking, bounds, 16), animate(shrinking, bounds, 8)
    steps, swings, wind = ticks // 2 - 3 * len(sizes), 4, -110
    pictures = sizes[::-1]
    for step in range(steps):
        fallen = step / steps
        swing = fallen * swings % 1
        x = wind * fallen - 16 * math.sin(swing * math.tau)
        y = drop * fallen - 5 * math.sin(swing * math.tau) ** 2
        pictures.append(moved(poses[int(swing * len(poses))], (x, y)))
    pictures += [moved(size, (wind, drop)) for size in sizes[:1] * len(sizes) + sizes]
    return Reel(pictures, ticks)


def flying_bird(color: Color) -> Reel:
    def draw(easel: Easel, progress: float) -> None:
        beat = math.sin(progress * math.tau)
        easel.fill(ellipse(0, -beat, 3, 1.4), color)
        for side in (-1, 1):
            wing = f"M0,{-beat:.2f} Q{side * 4},{beat * 2 - 4:.2f} {side * 9},{beat * 5 - 1:.2f}"
            easel.brush(wing, 1.9, color, ends=(1, 0))

    return Reel(animate(draw, Bounds(-12, -9, 12, 9), 8), ticks=36)


def perched_bird(color: Color) -> Reel:
    """Sits for a while, then dips twice."""

    def draw(easel: Easel, progress: float) -> None:
        with easel.at((0, 0), progress * 50):
            easel.fill("M-7,4 L-3,-4 Q-2,-10 2,-10 L6,-8 3,-6 Q4,0 -1,0Z", color)

    still, dipping, dipped = animate(draw, Bounds(-12, -12, 12, 9), 3)
    return Reel([still] * 24 + [dipping, dipped, dipping, still] * 2, ticks=190)


def sitting_cat(color: Color, size: float, eyes: Color | None = None) -> Reel:
    """Sits on the origin with its tail hanging over the edge."""

    def draw(easel: Easel, progress: float) -> None:
        sway, lag = (math.sin((progress - late) * math.tau) for late in (0, 0.2))
        with easel.at((0, 0), scale=size):
            tail = f"M3,-2 C{8 + sway * 2:.2f},2 {4 + sway * 5:.2f},10 {5 + lag * 7:.2f},16"
            easel.stroke(tail, 2.6, color, closed=False)
            easel.fill(
                "M-7,0 Q-9,-8 -4,-13 Q-6,-15 -5,-18 L-5,-23 -1.5,-20 2.5,-20 6,-23 6,-18 "
                "Q7,-15 5,-13 Q9,-8 7,0Z",
                color,
            )
            if eyes:
                for x in (-2, 3):
                    easel.fill(ellipse(x, -16.5, 1.3, 0.2 if progress > 0.93 else 1), eyes)

    reach = 24 * size
    return Reel(animate(draw, Bounds(-reach, -reach, reach, reach), 20), ticks=130)
