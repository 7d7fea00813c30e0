"""Everything beyond the gardens: the sky, the city, Dr. X's tower and the far roofs."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import INK, linear, radial
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.foliage import clump
from tools.art.scenery.painting import PLAIN
from tools.art.scenery.sunlight import Sun
from tools.art.scenery.workshop import Workshop, layer

SUN = Sun((590, 218), 44, "#ffb878", 0.3)
HORIZON = 273
CITY_FOOT = 300
ROOFS_FOOT = 351
STRIP = 420
"""The width of one stretch of skyline or of far roofs."""

# Height on the screen, reach, body and underside. Lower clouds catch more of the sun.
HIGH_CLOUDS = (
    (96, 150, "#40226a", "#e66a8e"),
    (68, 190, "#4a2a74", "#b8528e"),
    (112, 110, "#4c2470", "#f07a8c"),
    (78, 130, "#33205e", "#a04c8e"),
)
LOW_CLOUDS = (
    (138, 120, "#82357c", "#ffa07a"),
    (208, 70, "#f88468", "#ffe0a0"),
    (172, 90, "#b84678", "#ffc88a"),
    (146, 100, "#8c3f86", "#ff8c7a"),
    (192, 60, "#e0646e", "#ffd494"),
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.piece("sky", _sky, Bounds(0, 0, SCREEN_WIDTH, HORIZON + 3))
    backdrop.add_twinkle(workshop)
    city = partial(skies.skyline, width=STRIP, horizon=HORIZON, foot=CITY_FOOT + 3, color="#c9607e")
    for variant in range(4):
        workshop.piece(f"city_{variant}", city, Bounds(-6, 180, STRIP + 36, CITY_FOOT + 3))
    for variant in range(4):
        workshop.piece(
            f"roofs_{variant}", _roofs, Bounds(-45, 210, STRIP + 45, ROOFS_FOOT), density=PLAIN
        )
    order = (0, 1, 2, 3, 1, 0, 2, 1, 3, 0, 3, 2, 0, 1, 2)
    return [
        layer("sky", [("sky", 0)], 0),
        SUN.disc(workshop),
        backdrop.clouds(
            workshop, "high_cloud", HIGH_CLOUDS, spacing=410, parallax=0.03, drift=-0.07
        ),
        backdrop.clouds(
            workshop, "low_cloud", LOW_CLOUDS, spacing=250, parallax=0.015, drift=-0.035
        ),
        layer("city", [(f"city_{n}", n * STRIP) for n in range(4)], 0.07, period=4 * STRIP),
        backdrop.tower(workshop, (396, HORIZON + 3), CITY_FOOT),
        backdrop.birds(workshop, "#3a1f52"),
        layer(
            "far roofs",
            [(f"roofs_{variant}", index * STRIP) for index, variant in enumerate(order)],
            0.3,
            period=len(order) * STRIP,
        ),
    ]


def _sky(easel: Easel) -> None:
    dusk = ((0, "#231d58"), (0.3, "#5a3384"), (0.56, "#c24f86"), (0.78, "#ff8c62"), (1, "#ffd27e"))
    easel.wash(linear((0, 0), (0, 300), *dusk), blend="SrcOver")
    skies.stars(easel, 110, 90)
    easel.glow(SUN.place, 340, "#ffb060", 0.7, flatten=0.6)
    easel.glow(SUN.place, 100, "#fff0b4", 0.7)
    easel.wash(radial((480, 320), 640, (0.55, INK, 0), (1, INK, 0.5)))
    easel.wash(linear((0, 0), (0, 100), (0, INK, 0.4), (1, INK, 0)))
    for place in ((120, 96), (610, 70), (850, 92)):
        easel.attach("twinkle", place)


def _roofs(easel: Easel) -> None:
    haze, wall = "#96467a", "#6a3670"
    easel.box(-3, CITY_FOOT - 6, STRIP + 6, 60, haze, edge=0)
    for x in range(0, STRIP + 1, 21):
        y, radius = 286 + easel.between(-10, 8), easel.between(16, 26)
        easel.fill(clump(easel, x, y, radius, lobe=6), haze)
    for x in np.linspace(50, STRIP - 50, 5):
        with easel.at((x + easel.between(-10, 10), easel.between(282, 298))):
            if easel.random.random() < 0.2:
                easel.fill(
                    "M0,-42 L7,-22 4,-22 12,-4 8,-4 18,16 18,60 -18,60 -18,16 -8,-4 -12,-4 "
                    "-4,-22 -7,-22Z",
                    wall,
                )
                continue
            ridge = easel.random.choice((0, 12, 18))
            peak = -22 + ridge / 2
            eaves = [(-32, 8), (-ridge, peak), (ridge, peak), (32, 8)]
            easel.fill([*eaves, (27, 8), (27, 70), (-27, 70), (-27, 8)], wall)
            easel.fill(eaves, "#5c2f68")
            easel.box(9, peak - 6, 6, 16, "#5c2f68", edge=0)
            easel.stroke(eaves[1:], 1, "#ff9a80", 0.9, closed=False)
            with easel.lit():
                for left in easel.random.sample((-19, -4, 11), 2):
                    easel.box(left, 12, 7, 9, "#e89858", edge=0)
    for x in range(0, STRIP + 1, 21):
        easel.fill(clump(easel, x, 338 + easel.between(-8, 6), easel.between(18, 28)), "#432c5e")
