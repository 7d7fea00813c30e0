"""Small things that keep a setting moving."""

import math

from tools.art.ink.color import Color
from tools.art.ink.geometry import ellipse
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds, Picture
from tools.art.scenery.easel import Easel
from tools.art.scenery.foliage import leaf
from tools.art.scenery.painting import PLAIN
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

    return Reel(animate(draw, Bounds(-42, -39, 42, 42), 60, density=PLAIN), ticks=180)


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


def duck(body: Color, head: Color, size: float, water: Color) -> Reel:
    """Paddles to the left with its waterline on the origin. Give its layer a `drift`."""
    hull = "M-11,0 Q-15,-9 -4,-9 Q6,-10 15,-13 Q15,-2 9,0Z"

    def draw(easel: Easel, progress: float) -> None:
        bob = math.sin(progress * math.tau)
        with easel.at((0, 0), scale=size):
            with easel.at((0, 0), stretch=(1, -0.55)):
                easel.fill(hull, NIGHT, 0.4)
                easel.fill(ellipse(-8, -14, 4), NIGHT, 0.3)
            with easel.at((0, bob * 0.5), bob * 3):
                easel.block("M-11,-17 L-19,-14 -11,-13Z", "#ff9c40", 0.6)
                easel.block(hull, body, 0.7)
                easel.block("M-10,-8 Q-15,-20 -8,-20 Q-2,-20 -5,-8Z", head, 0.7)
                easel.brush("M-3,-6 Q4,-1 10,-8", 1.3, NIGHT, 0.5)
                easel.fill(ellipse(-9, -16.5, 0.9), NIGHT)
            for ring in (progress / 2, progress / 2 + 0.5):
                wake = [(-15 + ring * 26, 0.8 + ring * 4), (12 + ring * 26, 0.8 + ring * 4)]
                easel.brush(wake, 1.4, water, 1 - ring)

    return Reel(animate(draw, Bounds(-24 * size, -24 * size, 42 * size, 12 * size), 10), ticks=70)


def firefly(color: Color, ticks: int) -> Reel:
    """Wanders round the origin, glowing and fading. Register it with `Workshop.glow`."""

    def draw(easel: Easel, progress: float) -> None:
        easel.glow((0, 0), 4 + 8 * progress, color, 0.9 * progress)
        easel.fill(ellipse(0, 0, 1.5), "#fcffd0", 0.15 + progress)

    lights = animate(draw, Bounds(-12, -12, 12, 12), 8)
    return _wandering(lights, ticks, beats=3)


def butterfly(color: Color, ticks: int) -> Reel:
    def draw(easel: Easel, progress: float) -> None:
        for side in (-1, 1):
            with easel.at((0, 0), 15, stretch=(side * (0.2 + progress), 1)):
                easel.block("M0,0 Q2,-8 6,-5 Q7,-1 3,0 Q6,4 2,4Z", color, 0.6)

    return _wandering(animate(draw, Bounds(-9, -9, 9, 9), 4), ticks, beats=ticks // 16)


def _wandering(poses: list[Picture], ticks: int, beats: int) -> Reel:
    """Flies a figure of eight, going through `poses` and back `beats` times."""
    pictures = []
    for step in range(ticks // 3):
        turn = math.tau * step / (ticks // 3)
        pose = poses[round((len(poses) - 1) * (1 - math.cos(turn * beats)) / 2)]
        place = (34 * math.sin(turn), 12 * math.sin(2 * turn) + 5 * math.cos(5 * turn))
        pictures.append(moved(pose, place))
    return Reel(pictures, ticks)
