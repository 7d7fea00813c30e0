"""Low cloud, rain, splashes, and ground wet enough to mirror what stands on it."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from scottfu.content.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, shifted, union
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds, Picture
from tools.art.scenery import foliage, ground, water
from tools.art.scenery.easel import SCALE, SCREEN_HEIGHT, Easel, Wash
from tools.art.scenery.workshop import (
    RISE,
    Draw,
    Props,
    Workshop,
    animate,
    layer,
    moved,
    paint,
    spots_of,
)
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

RAIN = "#c8e0ff"
LEAN = 0.25
"""How far the wind carries a drop to the left for each unit that it falls."""
FAR_RAIN_FOOT = 330
"""Distant rain always reaches this low, where the frontage hides it."""
PERIOD = 2880
"""The ground and its frontage repeat together, so reflections can be painted into the ground."""
GROUND = Bounds(0, FRONTAGE, PERIOD, SCREEN_HEIGHT)


class Shower(NamedTuple):
    width: int
    height: int
    ticks: int
    """That a drop takes to fall the height of one tile."""
    drops: int
    length: float
    thickness: float
    alpha: float


FAR = Shower(480, 240, 30, 56, 17, 0.9, 0.36)
NEAR = Shower(510, 405, 27, 52, 36, 1.5, 0.5)


class Wet(NamedTuple):
    surface: Draw
    """Covers `GROUND`."""
    sky: Color
    """What puddles mirror. It is lighter than the ground, so that none looks like a pit."""
    puddles: int
    lamps: Sequence[tuple[float, Color]]
    """Lights too high to be mirrored whole, each of which lays a streak."""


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
    return _rain(workshop, "far_rain", FAR, 0.6, FAR_RAIN_FOOT)


def near_rain(workshop: Workshop) -> list[Layer]:
    workshop.loop("splash", _splashes())
    random = Random("splashes")
    spots = [("splash", index * 42, random.uniform(412, 516)) for index in range(29)]
    return [
        layer("splashes", spots, period=29 * 42),
        _rain(workshop, "rain", NEAR, 1, SCREEN_HEIGHT),
    ]


def frontage(workshop: Workshop, props: Props, wash: Wash, wet: Wet) -> list[Layer]:
    """The ground, and the `props` that stand along its far edge."""
    bounds = Bounds(-246, -150, 246, FRONTAGE + 12)
    mirrored: list[tuple[Picture, int]] = []
    for name, (draw, places) in props.items():
        picture = workshop.piece(name, draw, bounds, wash)
        mirrored += [(water.reflection(picture, FRONTAGE + 2, 150, 1, 0.7), x) for x in places]
    return [
        workshop.strip("ground", lambda easel: _wet_ground(easel, wet, mirrored), GROUND, 1),
        layer("frontage", spots_of(props), period=PERIOD),
    ]


def _wet_ground(easel: Easel, wet: Wet, mirrored: Sequence[tuple[Picture, int]]) -> None:
    def reflect(strength: float) -> None:
        for picture, place in mirrored:
            picture.paste(easel, (place, 0), 1 / SCALE, strength)
        for x, color in wet.lamps:
            easel.glow((x, 450), 190, color, 0.3, flatten=0.34, blend="SrcOver")
            streak(easel, x, (FRONTAGE + 14, SCREEN_HEIGHT), 34, color, strength)

    wet.surface(easel)
    pools = []
    for index in range(wet.puddles):
        x, y = (index + easel.between(0, 0.7)) * PERIOD / wet.puddles, 418.0 + index * 41 % 96
        for _ in range(6):
            radius = easel.between(24, 62)
            pools.append(
                ellipse(x + easel.between(-64, 64), y + easel.between(-8, 8), radius, radius / 8)
            )
    puddles = union(*pools)
    with easel.wrapped(PERIOD):
        reflect(0.38)
        with easel.outside(puddles):
            easel.fill(shifted(puddles, (0, -1.6)), NIGHT, 0.4)
            easel.fill(shifted(puddles, (0, 1.2)), RAIN, 0.22)
        easel.fill(puddles, wet.sky, 0.6)
        with easel.inside(puddles):
            reflect(0.7)
            for x, y in ground.scatter(easel, GROUND, 900):
                half = easel.between(10, 36)
                easel.brush([(x - half, y), (x + half, y)], 1.8, mix(wet.sky, RAIN, 0.3), 0.4)
        for x, y in ground.scatter(easel, GROUND._replace(top=404), 260):
            half = easel.between(6, 30)
            easel.brush([(x - half, y), (x + half, y)], easel.between(0.8, 2), RAIN, 0.15)
    easel.wash(linear((0, FRONTAGE), (0, FRONTAGE + 14), (0, NIGHT, 0.6), (1, NIGHT, 0)))
    ground.vignette(easel)


def streak(
    easel: Easel, x: float, span: tuple[float, float], reach: float, color: Color, alpha: float
) -> None:
    """A light drawn out down wet ground, between the two heights of `span`."""
    for y in np.arange(*span, 2.6):
        swell = math.sin(math.pi * (y - span[0]) / (span[1] - span[0]))
        middle, half = x + easel.between(-0.3, 0.3) * reach, reach * easel.between(0.3, 1)
        easel.brush([(middle - half, y), (middle + half, y)], 2.2, color, alpha * swell)


def _rain(workshop: Workshop, name: str, shower: Shower, parallax: float, foot: float) -> Layer:
    """One picture, tiled both ways: its loop carries it down and the layer's drift across."""
    width, height = shower.width, shower.height

    def draw(easel: Easel) -> None:
        with easel.wrapped(width):
            for x, y in ground.scatter(easel, Bounds(0, 0, width, height), shower.drops):
                fall = shower.length * easel.between(0.6, 1.3)
                drop = [(x, y), (x - fall * LEAN, y + fall)]
                alpha = shower.alpha * easel.between(0.5, 1)
                easel.brush(drop, shower.thickness, RAIN, alpha, ends=(0, 0.7))

    tile = paint(draw, Bounds(0, 0, width, height + 48), name)
    speed = height / shower.ticks
    falling = [moved(tile, (0, tick * speed)) for tick in range(shower.ticks)]
    workshop.loop(name, Reel(falling, shower.ticks))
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
