"""What lies between the stages: the sky, the river, woods and blocks of flats."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tools.art.comics.panels.workroom import draw_duck
from tools.art.ink.color import INK, Tone, linear, mix
from tools.art.ink.geometry import Point, Points, ellipse, path, rectangle, union
from tools.art.ink.palette import GOLD, IVORY, NIGHT
from tools.art.ink.pen import Pen
from tools.art.scenery import skies
from tools.art.scenery.easel import Easel

HORIZON = 168
MOON = (730, 62)
RIVER = (
    "M806,166 C770,200 850,230 830,280 C820,330 850,360 850,410 C850,470 770,520 740,590"
    " C720,650 620,680 560,730 L540,800 1300,800 1300,650 C1180,610 1050,640 1020,570"
    " C990,500 1040,440 1000,370 C970,310 900,290 890,250 C880,210 820,200 830,166Z"
)
LEAVES = Tone("#2c7868", "#1c4058", "#58b080")
WHALE = Tone("#78a8e8", "#4468b8", "#c0e0ff")
WALLS = ("#44387c", "#383470", "#543878", "#304078")
WOODS_END = 250
"""West of here the blocks give way to trees."""


def draw_sky(pen: Pen) -> None:
    dusk = ((0, "#100e34"), (0.6, "#30206c"), (1, "#a04888"))
    pen.wash(linear((0, 0), (0, HORIZON), *dusk), blend="SrcOver")
    easel = Easel(pen.canvas, "map")
    for x in (0, 640):
        with easel.at((x, 0)):
            skies.stars(easel, 120, 60)
    pen.glow(MOON, 170, "#b0c0ff", 0.6)
    pen.shape(ellipse(*MOON, 34), IVORY, 9, 1.6)
    for crater in ((MOON[0] + 10, MOON[1] - 12, 6), (MOON[0] - 2, MOON[1] + 8, 8)):
        pen.fill(ellipse(*crater), IVORY.shadow, 0.6)
    hills = "M-10,170 L-10,140 Q90,104 200,146 Q330,116 470,150 Q620,126 790,164 Q1000,120 1290,146"
    pen.shape(f"{hills} L1290,170Z", Tone.flat("#38246c"), 0, 1.2)


def draw_ground(pen: Pen) -> None:
    ground = linear((0, HORIZON), (0, 720), (0, "#3c2c74"), (1, "#201c48"))
    pen.fill(rectangle(0, HORIZON, 1280, 560), ground)
    for width, color in ((16, INK), (11, "#7c6ca8"), (4, INK)):
        with pen.inside(rectangle(0, HORIZON, 1280, 560)):
            pen.stroke(RIVER, width, color)
    pen.fill(
        RIVER, linear((0, HORIZON), (0, 720), (0, "#5878d0"), (0.4, "#2058a0"), (1, "#143870"))
    )
    chance = Random(3)
    with pen.inside(RIVER):
        for _ in range(170):
            x, y = chance.uniform(560, 1280), chance.uniform(HORIZON, 720)
            size = y / 50
            ripple = f"M{x - size},{y} Q{x - size / 2},{y + 4} {x},{y - 2} Q{x + size / 2},{y + 4}"
            pen.brush(f"{ripple} {x + size},{y}", 2.2, "#90d0ff", 0.55)


def draw_bay(pen: Pen) -> None:
    """A whale, and the debugging duck."""
    with pen.at((870, 566)):
        pen.brush("M-56,2 Q0,12 70,2", 5, "#90d0ff", 0.7)
        pen.shape("M34,0 Q52,-6 54,-22 L42,-34 56,-31 66,-40 64,-22 Q62,0 52,2Z", WHALE, 3, 1.3)
        pen.shape("M-44,2 Q-48,-34 -8,-34 Q24,-32 40,2Z", WHALE, 7, 1.3)
        pen.fill(ellipse(-26, -15, 2.6), INK)
        pen.brush("M-43,-7 Q-32,-2 -22,-7", 2)
        for side in (-1, 1):
            pen.brush(f"M-12,-37 Q-12,-64 {16 * side - 12},-52", 4, IVORY.base)
    with pen.at((1010, 636), scale=0.36):
        draw_duck(pen)


def draw_blocks(pen: Pen, roads: Sequence[Points], sites: Sequence[Point]) -> None:
    """Wherever they would hide no road, landmark or water. Farther ones are smaller."""
    chance, water, taken = Random(5), path(RIVER), np.concatenate(roads)
    y = HORIZON + 8.0
    while y < 760:
        size = 0.5 + (y - HORIZON) / 620
        for column in np.arange(chance.uniform(-30, 0), 1300, 44 * size):
            x, foot = column + chance.uniform(-5, 5), y + chance.uniform(-5, 5)
            wet = any(water.contains(x + reach * size, foot) for reach in (-30, 0, 34))
            on_road = np.linalg.norm(taken - (x, foot - 12 * size), axis=1).min() < 16 + 22 * size
            crowding = any(abs(x - at) < 100 and -70 < foot - down < 50 for at, down in sites)
            if wet or on_road or crowding or chance.random() < 0.1:
                continue
            with pen.at((x, foot), scale=size):
                if chance.random() < (0.85 if x < WOODS_END else 0.14):
                    tree(pen, LEAVES.toward(NIGHT, chance.uniform(0.15, 0.5)))
                else:
                    _block(pen, chance)
        y += 30 * size


def tree(pen: Pen, leaves: Tone = LEAVES) -> None:
    pen.stroke([(0, 0), (0, -12)], 5)
    crown = union(ellipse(0, -28, 13), ellipse(-10, -17, 11), ellipse(10, -17, 11))
    pen.shape(crown, leaves, 5, 1)


def _block(pen: Pen, chance: Random) -> None:
    wall, height = chance.choice(WALLS), chance.choice((16, 24, 24, 32, 48))
    cuboid(pen, -16, 26, height, Tone(wall, mix(wall, INK, 0.45), mix(wall, "#c0a8ff", 0.25)), 8)
    for y in range(4 - height, -4, 8):
        for x in (-12, -5, 2):
            if chance.random() < 0.35:
                pen.fill(rectangle(x, y, 4, 4), GOLD.base, chance.uniform(0.3, 0.85))


def cuboid(
    pen: Pen, left: float, width: float, height: float, tone: Tone, depth: float, ink: float = 0.8
) -> None:
    """Standing on y = 0, and seen from above and to the right."""
    right, top, rise = left + width, -height, depth * 0.7
    faces = (
        ([(right, 0), (right + depth, -rise), (right + depth, top - rise), (right, top)], 1),
        ([(left, top), (left + depth, top - rise), (right + depth, top - rise), (right, top)], 2),
        ([(left, 0), (left, top), (right, top), (right, 0)], 0),
    )
    for face, shade in faces:
        pen.shape(face, Tone.flat(tone[shade]), 0, ink)
