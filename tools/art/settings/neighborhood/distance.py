"""Everything beyond the gardens: the sky, the city, Dr. X's tower and the far roofs."""

import math
from functools import partial
from random import Random

import numpy as np

from scottfu.content.scenery import Layer
from tools.art.ink.color import INK, linear, radial
from tools.art.ink.geometry import ellipse
from tools.art.ink.picture import Bounds
from tools.art.scenery import landmarks, skies, wildlife
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.foliage import clump
from tools.art.scenery.workshop import Spot, Workshop, animate, layer
from tools.art.sheet import Reel

SUN = (590, 218)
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
    workshop.loop("twinkle", Reel(animate(skies.twinkle, Bounds(-6, -6, 6, 6), 16), ticks=200))
    workshop.piece("tower", _tower, Bounds(-60, 60, 60, CITY_FOOT))
    workshop.glow("tower_pulse", Reel(animate(_pulse, Bounds(-51, -63, 51, 51), 16), ticks=128))
    workshop.loop("bird", wildlife.flying_bird("#3a1f52"))
    city = partial(skies.skyline, width=STRIP, horizon=HORIZON, foot=CITY_FOOT + 3, color="#c9607e")
    for variant in range(4):
        workshop.piece(f"city_{variant}", city, Bounds(-6, 180, STRIP + 36, CITY_FOOT + 3))
    for variant in range(5):
        workshop.piece(f"roofs_{variant}", _roofs, Bounds(-45, 210, STRIP + 45, ROOFS_FOOT))
    order = (0, 1, 2, 3, 4, 1, 3, 0, 2, 4, 3, 1, 0, 4, 2)
    return [
        layer("sky", [("sky", 0)], 0),
        _clouds(workshop, "high_cloud", HIGH_CLOUDS, spacing=410, parallax=0.03, drift=-0.07),
        _clouds(workshop, "low_cloud", LOW_CLOUDS, spacing=250, parallax=0.015, drift=-0.035),
        layer("city", [(f"city_{n}", n * STRIP) for n in range(4)], 0.07, period=4 * STRIP),
        layer("tower", [("tower", 396)], 0.026, anchor="end"),
        layer("birds", _flocks(), 0.15, period=2300, drift=-0.5),
        layer(
            "far roofs",
            [(f"roofs_{variant}", index * STRIP) for index, variant in enumerate(order)],
            0.3,
            period=len(order) * STRIP,
        ),
    ]


def _clouds(
    workshop: Workshop,
    name: str,
    clouds: tuple[tuple[int, int, str, str], ...],
    *,
    spacing: float,
    parallax: float,
    drift: float,
) -> Layer:
    spots: list[Spot] = []
    for index, (y, reach, body, underside) in enumerate(clouds):
        draw = partial(skies.cloud, reach=reach, body=body, underside=underside)
        workshop.piece(f"{name}_{index}", draw, Bounds(-reach * 1.3, -48, reach * 1.3, 24))
        spots.append((f"{name}_{index}", 330 + index * spacing, y))
    return layer(name, spots, parallax, period=spacing * len(clouds), drift=drift)


def _flocks() -> list[Spot]:
    random = Random("flocks")
    return [
        ("bird", x + rank * 19 + random.uniform(-5, 5), y + rank * (7 if rank % 2 else -4))
        for x, y, count in ((900, 112, 5), (1900, 140, 3))
        for rank in range(count)
    ]


def _sky(easel: Easel) -> None:
    dusk = ((0, "#231d58"), (0.3, "#5a3384"), (0.56, "#c24f86"), (0.78, "#ff8c62"), (1, "#ffd27e"))
    easel.wash(linear((0, 0), (0, 300), *dusk), blend="SrcOver")
    skies.stars(easel, 110, 90)
    easel.glow(SUN, 340, "#ffb060", 0.7, flatten=0.6)
    easel.fill(ellipse(*SUN, 44), "#fff0b4")
    easel.glow(SUN, 100, "#fff0b4", 0.7)
    easel.wash(radial((480, 320), 640, (0.55, INK, 0), (1, INK, 0.5)))
    easel.wash(linear((0, 0), (0, 100), (0, INK, 0.4), (1, INK, 0)))
    for place in ((120, 96), (356, 62), (610, 70), (684, 24), (850, 92)):
        easel.attach("twinkle", place)


def _tower(easel: Easel) -> None:
    with easel.at((0, HORIZON + 3)):
        easel.fill(landmarks.TOWER, landmarks.TOWER_WALL)
        easel.fill("M4,-116 L11,-116 17,-54 36,0 44,24 17,24 7,-54Z", "#381c52")
        easel.brush("M-35,0 L-16,-54 -10,-116", 1.6, landmarks.TOWER_RIM)
        easel.brush("M35,0 L16,-54 10,-116", 1.6, landmarks.TOWER_RIM)
        for window in landmarks.TOWER_WINDOWS:
            easel.fill(window, "#9dff8a", 0.7)
        easel.attach("tower_pulse", landmarks.TOWER_SIGN)


def _pulse(easel: Easel, progress: float) -> None:
    swell = math.sin(progress * math.pi) ** 2
    easel.glow((0, 0), 34 + 16 * swell, "#70ff70", 0.4 + 0.35 * swell)
    landmarks.tower_sign(easel, "#c4ff8a")
    easel.glow((0, -56), 6, "#ff5060", 1 - swell)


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
            for left in easel.random.sample((-19, -4, 11), 2):
                easel.box(left, 12, 7, 9, "#f8b87c", edge=0)
    for x in range(0, STRIP + 1, 21):
        easel.fill(clump(easel, x, 338 + easel.between(-8, 6), easel.between(18, 28)), "#432c5e")
