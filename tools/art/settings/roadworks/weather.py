"""Low cloud, rain and splashes."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, mix
from tools.art.ink.geometry import ellipse, union
from tools.art.ink.picture import Bounds
from tools.art.scenery import foliage, ground
from tools.art.scenery.easel import SCREEN_HEIGHT, Easel
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.workshop import (
    RISE,
    Workshop,
    animate,
    layer,
    moved,
    paint,
)
from tools.art.sheet import Reel

RAIN = "#c8e0ff"
LEAN = 0.25
"""How far the wind carries a drop to the left for each unit that it falls."""
FAR_RAIN_FOOT = 330
"""Distant rain always reaches this low, where the frontage hides it."""


class Shower(NamedTuple):
    width: int
    height: int
    ticks: int
    """That a drop takes to fall the height of one tile."""
    drops: int
    length: float
    thickness: float
    alpha: float


FAR = Shower(600, 480, 60, 96, 17, 0.9, 0.26)
NEAR = Shower(810, 405, 27, 62, 36, 1.4, 0.45)


def raincloud(easel: Easel, reach: float, body: Color, underside: Color) -> None:
    """Rolls of cloud hanging down to the origin, lit from below by the city."""
    for lift, spread, glow in ((8, 0.95, 1), (26, 0.8, 0.65), (44, 0.55, 0.4)):
        rolls = [
            foliage.clump(
                easel,
                along * reach,
                easel.between(-5, 5) - lift,
                reach * easel.between(0.16, 0.24) * (1.1 - abs(along) * 0.5),
                0.36,
                30,
            )
            for along in np.linspace(-spread, spread, 10)
        ]
        bank = union(*rolls)
        easel.fill(bank, mix(body, underside, glow * 0.22))
        easel.rim_light(bank, mix(body, underside, glow * 0.5), (3, -8))
        easel.rim_light(bank, mix(body, underside, glow), (1, -2.5))


def far_rain(workshop: Workshop) -> Layer:
    return rain(workshop, "far_rain", FAR, 0.6, FAR_RAIN_FOOT)


def near_rain(workshop: Workshop) -> list[Layer]:
    workshop.loop("splash", _splashes(), bright=True)
    random = Random("splashes")
    spots = [("splash", index * 102, random.uniform(412, 516)) for index in range(13)]
    return [
        layer("splashes", spots, period=13 * 102),
        rain(workshop, "rain", NEAR, 1, SCREEN_HEIGHT),
    ]


def rain(workshop: Workshop, name: str, shower: Shower, parallax: float, foot: float) -> Layer:
    """One picture, tiled both ways: its loop carries it down and the layer's drift across."""
    width, height = shower.width, shower.height

    def draw(easel: Easel) -> None:
        with easel.wrapped(width):
            for x, y in ground.scatter(easel, Bounds(0, 0, width, height), shower.drops):
                fall = shower.length * easel.between(0.6, 1.3)
                drop = [(x, y), (x - fall * LEAN, y + fall)]
                alpha = shower.alpha * easel.between(0.5, 1)
                easel.brush(drop, shower.thickness, RAIN, alpha, ends=(0, 0.7))

    tile = paint(draw, Bounds(0, 0, width, height + 48), name, density=PLAIN)
    speed = height / shower.ticks
    falling = [moved(tile, (0, tick * speed)) for tick in range(shower.ticks)]
    workshop.loop(name, Reel(falling, shower.ticks), bright=True)
    rows = [(name, 0, float(y)) for y in np.arange(-RISE - height, foot, height)]
    sheet = layer(name, rows, parallax, period=width, drift=-speed * LEAN)
    return replace(sheet, placements=tuple(replace(row, phase=0) for row in sheet.placements))


def _splashes() -> Reel:
    """Lands somewhere new each time, near the origin."""

    def draw(easel: Easel, age: float) -> None:
        radius = 3 + 12 * age
        easel.stroke(ellipse(0, 0, radius, radius * 0.24), 0.9, RAIN, 0.6 * (1 - age))
        if age < 0.3:
            with easel.at((0, 0), scale=0.8 + age * 3):
                for spray in ("M-1,0 Q-3,-4 -6,-4", "M0,0 L1,-7", "M2,0 Q4,-3 7,-3"):
                    easel.brush(spray, 1.3, RAIN, 0.6)
        elif age < 0.7:
            for side in (-1, 0.2, 1):
                place = (side * 16 * age, -(14 - 5 * abs(side)) * math.sin(age * 4))
                easel.fill(ellipse(*place, 0.9), RAIN, 0.75)

    ages, random = animate(draw, Bounds(-18, -18, 18, 6), 7), Random("splash")
    places = [(random.uniform(-50, 50), random.uniform(-18, 18)) for _ in range(7)]
    pictures = [moved(age, place) for place in places for age in ages]
    return Reel(pictures, len(pictures) * 3)
