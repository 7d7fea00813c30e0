"""Ground wet enough to mirror what stands along its far edge."""

from collections.abc import Sequence
from typing import NamedTuple

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import Path, ellipse, shifted, union
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds, Picture
from tools.art.scenery import ground, water
from tools.art.scenery.easel import SCALE, SCREEN_HEIGHT, Easel, Wash
from tools.art.scenery.lamplight import pool, streak
from tools.art.scenery.workshop import Draw, Props, Workshop, layer, spots_of
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.settings.roadworks.weather import RAIN

PERIOD = 2880
"""The ground and its frontage repeat together, so reflections can be painted into the ground."""
GROUND = Bounds(0, FRONTAGE, PERIOD, SCREEN_HEIGHT)


class Wet(NamedTuple):
    surface: Draw
    """Covers `GROUND`."""
    sky: Color
    """What puddles mirror. It is lighter than the ground, so that none looks like a pit."""
    puddles: int
    lamps: Sequence[tuple[float, Color]]
    """Lights too high to be mirrored whole, each of which lays a streak."""


def frontage(workshop: Workshop, props: Props, wash: Wash, wet: Wet) -> list[Layer]:
    """The ground, and the `props` that stand along its far edge."""
    bounds = Bounds(-246, -150, 246, FRONTAGE + 12)
    mirrored: list[tuple[Picture, int]] = []
    for name, (draw, places) in props.items():
        painting = workshop.piece(name, draw, bounds, wash)
        reflection = water.reflection(painting, FRONTAGE + 2, 150, 1, 0.7).under(workshop.mood, 1)
        mirrored += [(reflection, x) for x in places]
    return [
        workshop.strip("ground", lambda easel: _ground(easel, wet, mirrored), GROUND, 1),
        layer("frontage", spots_of(props), period=PERIOD),
    ]


def _ground(easel: Easel, wet: Wet, mirrored: Sequence[tuple[Picture, int]]) -> None:
    def reflect(strength: float) -> None:
        for picture, place in mirrored:
            picture.paste(easel, (place, 0), 1 / SCALE, strength)

    wet.surface(easel)
    puddles = _puddles(easel, wet.puddles)
    with easel.wrapped(PERIOD):
        with easel.outside(puddles):
            easel.fill(shifted(puddles, (0, -1.6)), NIGHT, 0.4)
            easel.fill(shifted(puddles, (0, 1.2)), RAIN, 0.3)
        easel.fill(puddles, wet.sky, 0.6)
        with easel.inside(puddles):
            for x, y in ground.scatter(easel, GROUND, 900):
                half = easel.between(10, 36)
                easel.brush([(x - half, y), (x + half, y)], 1.8, mix(wet.sky, RAIN, 0.4), 0.4)
        for x, y in ground.scatter(easel, GROUND._replace(top=404), 420):
            half = easel.between(6, 30)
            easel.brush([(x - half, y), (x + half, y)], easel.between(0.8, 2), RAIN, 0.2)
        with easel.lit():
            reflect(0.4)
            with easel.inside(puddles):
                reflect(0.5)
        for x, color in wet.lamps:
            pool(easel, x, color)
            with easel.lit():
                streak(easel, x, (FRONTAGE + 10, SCREEN_HEIGHT + 20), 36, color, 0.66)
    easel.wash(linear((0, FRONTAGE), (0, FRONTAGE + 14), (0, NIGHT, 0.6), (1, NIGHT, 0)))
    ground.vignette(easel)


def _puddles(easel: Easel, count: int) -> Path:
    pools = []
    for index in range(count):
        x, y = (index + easel.between(0, 0.7)) * PERIOD / count, 418.0 + index * 41 % 96
        for _ in range(6):
            radius = easel.between(24, 62)
            pools.append(
                ellipse(x + easel.between(-64, 64), y + easel.between(-8, 8), radius, radius / 8)
            )
    return union(*pools)
