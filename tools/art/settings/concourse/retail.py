"""What the Mall's settings share: shop fronts, neon, shoppers and palms."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix
from tools.art.ink.geometry import Point, Region, ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import PLAIN, Bounds
from tools.art.scenery import water
from tools.art.scenery.easel import SCALE, SCREEN_HEIGHT, Easel, darker
from tools.art.scenery.lamplight import FEET, streak
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Draw, Spot, Workshop, layer, paint
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

PINK, AQUA, AMBER, LIME, VIOLET, CORAL = (
    "#ff58b0", "#48f0e0", "#ffc048", "#a0f858", "#b880ff", "#ff7058",
)  # fmt: skip
NEONS = (PINK, AQUA, AMBER, LIME, VIOLET, CORAL)
CREAM = "#f4e4d8"
WIDTH = 360
HALF = WIDTH // 2
FASCIA = 208
WINDOW = Bounds(-158, 268, 158, 376)


class Front(NamedTuple):
    """One unit in a row, `WIDTH` across."""

    draw: Draw
    light: Color
    """What it lays on the floor."""


def tubing(easel: Easel, line: Region, color: Color, *, closed: bool = True) -> None:
    """A neon tube. Draw it lit."""
    for width, tint, alpha in ((8, 0, 0.14), (4, 0, 0.5), (1.6, 0.6, 1)):
        easel.stroke(line, width, mix(color, WHITE, tint), alpha, closed=closed)


def passer_by(easel: Easel, place: Point, size: float, color: Color) -> None:
    """A silhouette `size` tall, mid-stride, and as often as not with a bag or a balloon."""
    stride, girth = easel.between(2, 9), easel.between(6, 10)
    with easel.at(place, stretch=(easel.random.choice((-1, 1)) * size / 60, size / 60)):
        for way in (-1, 1):
            easel.line((0, -24), (way * stride, -2), 5, color)
        easel.fill(rounded(-girth, -47, 2 * girth, 27, 6), color)
        easel.fill(ellipse(1, -54, 6), color)
        carried, paint_ = easel.random.random(), easel.random.choice(NEONS)
        if carried < 0.45:
            easel.fill(rectangle(girth, -25, 10, 12), darker(paint_, 0.25))
        elif carried < 0.6:
            easel.line((girth, -34), (girth + 8, -68), 0.8, color)
            easel.fill(ellipse(girth + 9, -75, 6.5, 8), paint_)


def palm(easel: Easel, foot: Point, height: float, leaf: Color, rim: Color) -> None:
    x, y = foot
    crown = (x + easel.between(-14, 14), y - height)
    trunk = f"M{x},{y} Q{x - 12},{y - height / 2} {crown[0]:.0f},{crown[1]}"
    easel.brush(trunk, 11, "#6c4858", ends=(1, 0.6))
    for turn in np.linspace(-205, 25, 9):
        reach = height * easel.between(0.26, 0.34)
        with easel.at(crown, turn, stretch=(reach / 60, reach / 60 * (1 if turn > -90 else -1))):
            frond = "M0,0 Q30,-22 62,12 L50,4 48,12 39,0 35,9 27,-3 21,6 14,-3Z"
            easel.fill(frond, easel.varied(leaf, 0.25))
            easel.brush("M2,-1 Q30,-20 60,10", 1.5, rim, 0.8)
    with easel.lit():
        for share in np.linspace(0.1, 0.9, int(height) // 12):
            along = (1 - share) ** 2 * x + 2 * share * (1 - share) * (x - 12) + share**2 * crown[0]
            easel.fill(ellipse(along + easel.between(-4, 4), y - height * share, 1.3), "#ffe8a8")


def shop(name: str, tubes: Color, wall: Color, wares: Draw, emblem: Draw) -> Front:
    """`wares` fills `WINDOW`, and `emblem` stands on the fascia about its own origin, in neon."""

    def draw(easel: Easel) -> None:
        easel.box(-HALF, FASCIA, WIDTH, FRONTAGE + 1 - FASCIA, wall, 0)
        for x in (-HALF, HALF - 16):
            easel.box(x, FASCIA, 16, FRONTAGE + 1 - FASCIA, mix(wall, CREAM, 0.45))
            easel.box(x - 1, FRONTAGE - 16, 18, 17, darker(wall, 0.4))
        easel.box(-HALF, FASCIA - 8, WIDTH, 10, CREAM)
        easel.block(rounded(-156, FASCIA + 8, 312, 44, 10), darker(wall, 0.72))
        easel.shine((0, FASCIA + 34), 340, tubes, strength=0.65)
        left, top, right, foot = WINDOW
        glass = rectangle(left, top, right - left, foot - top)
        with easel.lit():
            neon(easel, fitted(name, (0, FASCIA + 30), 31, 286), tubes)
            with easel.at((-104, FASCIA - 40)):
                emblem(easel)
            with easel.inside(glass):
                inside = (0, mix(tubes, NIGHT, 0.42)), (1, mix(tubes, NIGHT, 0.84))
                easel.fill(glass, linear((0, top), (0, foot), *inside))
                wares(easel)
                easel.fill(glass, linear((0, top), (0, foot), (0, NIGHT, 0.1), (1, NIGHT, 0.55)))
                for x in range(-120, 150, 80):
                    easel.glow((x, top), 34, mix(tubes, WHITE, 0.7), 0.6)
                for x in (-110, 40):
                    easel.fill(
                        [(x, top), (x + 30, top), (x - 14, foot), (x - 44, foot)], WHITE, 0.06
                    )
            easel.stroke(glass, 3, darker(wall, 0.7))

    return Front(draw, tubes)


def shelf(easel: Easel, y: float, left: float = -158, right: float = 158) -> None:
    easel.box(left, y, right - left, 3, "#c8b8c8", 0.6)


def row(workshop: Workshop, fronts: Mapping[str, Front], top: float, gloss: float) -> Layer:
    """The fronts side by side, over and over, each mirrored in the floor."""
    spots: list[Spot] = []
    for index, (name, front) in enumerate(fronts.items()):
        mirrored(workshop, name, front, Bounds(-HALF, top, HALF, FRONTAGE + 9), gloss)
        spots.append((name, (index + 0.5) * WIDTH))
    return layer("fronts", spots, period=len(fronts) * WIDTH)


def mirrored(workshop: Workshop, name: str, front: Front, bounds: Bounds, gloss: float) -> None:
    """Adds a piece with its reflection and its light on the floor."""
    painting = workshop.piece(name, partial(_with_reflection, front.draw, name), bounds)
    image = water.reflection(painting, FRONTAGE + 2, 120, gloss, 0.62, ripple=0)
    seen = image.under(workshop.mood, 1)

    def draw(easel: Easel) -> None:
        seen.paste(easel, scale=1 / SCALE)
        easel.glow((0, FEET - 20), HALF, front.light, 0.26, flatten=0.36, blend="SrcOver")
        streak(easel, 0, (FRONTAGE + 10, SCREEN_HEIGHT + 24), 46, front.light, 0.4, ripple=0)

    floor = Bounds(bounds.left, FRONTAGE, bounds.right, SCREEN_HEIGHT)
    workshop.glow(f"{name}_mirrored", Reel([paint(draw, floor, name, density=PLAIN / 2)]))


def _with_reflection(draw: Draw, name: str, easel: Easel) -> None:
    draw(easel)
    easel.attach(f"{name}_mirrored", (0, 0))
