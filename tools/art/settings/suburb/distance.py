"""A gold and blue sky over sunlit hills, with wind turbines, a water tower and a banner plane."""

import math
from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, foliage, skies
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted
from tools.art.scenery.sunlight import Sunburst
from tools.art.scenery.workshop import Workshop, animate, layer
from tools.art.settings.suburb.light import FAR, SUN
from tools.art.sheet import Reel

HILLS_WIDTH = 1320
VILLAGE_WIDTH = 1500
TURBINES: tuple[float, ...] = (180, 250, 330, 1010, 1085)
CLOUDS = (
    (128, 130, "#ffb868", "#684868"),
    (62, 84, "#e89868", "#283860"),
    (176, 96, "#ffd078", "#b06858"),
    (96, 150, "#f8a860", "#403c68"),
)


SKY = backdrop.Sky(
    "#0c2050",
    ((0.2, "#184878"), (0.42, "#607090"), (0.62, "#e09058"), (0.85, "#ff8828")),
    276,
    partial(SUN.burst, Sunburst("#ff9420", 520, "#ffe8a0", "#fff0b0", 150)),
)


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("blades", Reel(animate(_blades, Bounds(-27, -27, 27, 27), 16), ticks=80))
    workshop.loop("plane", Reel(animate(_plane, Bounds(-30, -21, 216, 21), 8), ticks=40))
    return [
        backdrop.sky(workshop, SKY),
        SUN.disc(workshop),
        backdrop.clouds(
            workshop, "cloud", CLOUDS, spacing=340, parallax=0.02, drift=-0.05, shape=skies.cumulus
        ),
        backdrop.tower(workshop, (470, 236), 264, 0.8, FAR),
        layer("plane", [("plane", 620, 88)], 0.06, period=1900, drift=-0.3),
        workshop.strip("hills", _hills, Bounds(0, 150, HILLS_WIDTH, 321), 0.1),
        backdrop.birds(workshop, "#6a4c50"),
        workshop.strip("village", _village, Bounds(0, 135, VILLAGE_WIDTH, 390), 0.3),
    ]


def _ridge(x: float, width: float, y: float, swell: float, humps: int) -> float:
    turn = math.tau * x / width
    return y + swell * (math.sin(turn * humps + y) + 0.5 * math.sin(turn * (humps * 2 + 1)))


def _hill(
    easel: Easel, width: float, y: float, swell: float, humps: int, colors: tuple[Color, Color]
) -> None:
    crest = [(x, _ridge(x, width, y, swell, humps)) for x in np.arange(-12, width + 13, 6)]
    slope = linear((0, y - swell), (0, y + 50), (0, colors[0]), (1, colors[1]))
    easel.fill([*crest, (width + 12, 400), (-12, 400)], slope)
    easel.stroke(crest, 1.2, "#ffe8a8", 0.8, closed=False)


def _hills(easel: Easel) -> None:
    _hill(easel, HILLS_WIDTH, 232, 9, 3, ("#c87c60", "#f0a050"))
    for x in TURBINES:
        foot = _ridge(x, HILLS_WIDTH, 252, 11, 2) + 3
        easel.brush([(x, foot), (x, foot - 54)], 3, "#fff0d0", ends=(1, 0.5))
        easel.attach("blades", (x, foot - 54))
    _hill(easel, HILLS_WIDTH, 252, 11, 2, ("#8c8440", "#c89c40"))
    with easel.wrapped(HILLS_WIDTH):
        for _ in range(34):
            x = easel.between(0, HILLS_WIDTH)
            y = _ridge(x, HILLS_WIDTH, 252, 11, 2) + easel.between(2, 30)
            with easel.at((x, 0)):
                foliage.treeline(easel, easel.between(10, 50), y, 4.5, "#606838", "#e8b848")


def _village(easel: Easel) -> None:
    with easel.at((700, 0)):
        _water_tower(easel)
    _hill(easel, VILLAGE_WIDTH, 292, 6, 3, ("#8c9850", "#687c48"))
    with easel.wrapped(VILLAGE_WIDTH):
        foliage.treeline(easel, VILLAGE_WIDTH, 288, 13, "#486440", "#f0c048")
        for x in np.arange(30, VILLAGE_WIDTH, 75):
            with easel.at((x + easel.between(-16, 16), easel.between(288, 304))):
                _cottage(easel)
        foliage.treeline(easel, VILLAGE_WIDTH, 326, 17, "#38604c", "#b4b458")
        foliage.treeline(easel, VILLAGE_WIDTH, 356, 20, "#486844", "#8c9c4c")
    easel.wash(linear((0, 280), (0, 345), (0, "#143850", 0), (1, "#143850", 0.8)))


def _cottage(easel: Easel) -> None:
    tiles = easel.random.choice(("#bc7454", "#a06860", "#8c7c74"))
    easel.box(-22, 0, 30, 30, "#c8a080", edge=0)
    easel.fill("M8,30 L8,0 17,-14 26,0 26,30Z", "#ffe0a0")
    easel.box(-10, -20, 5, 8, tiles, edge=0)
    easel.fill("M-26,2 L-16,-15 17,-15 7,2Z", tiles)
    easel.stroke("M-16,-15 L17,-15 28,2", 1.3, mix(tiles, "#ffe0a0", 0.5), closed=False)
    for x in (-17, -5, 14):
        easel.box(x, 6, 5, 7, "#8c6c64", edge=0)


def _water_tower(easel: Easel) -> None:
    steel = "#94847c"
    for side in (-1, 1):
        easel.line((side * 24, 206), (side * 36, 300), 3, steel)
        for top in (212, 244):
            easel.line((side * (top - 20) / 8, top), (-side * (top + 12) / 8, top + 32), 1, steel)
    easel.line((0, 210), (0, 300), 5, steel)
    tank = "M-38,168 L38,168 38,202 Q0,226 -38,202Z"
    easel.fill(tank, linear((-38, 0), (38, 0), (0, "#8ca4a0"), (0.6, "#c8d0b0"), (1, "#fff0c0")))
    easel.fill("M-42,169 L0,148 42,169Z", "#bc7454")
    easel.fill(rectangle(-42, 201, 84, 2), steel)
    easel.fill(fitted("CLOUD\nSTORAGE", (0, 185), 13, 66), "#4c6878")


def _blades(easel: Easel, progress: float) -> None:
    for blade in range(3):
        with easel.at((0, 0), (blade + progress) * 120):
            easel.fill("M-1,1 L-2,-7 0,-25 1.5,1Z", "#fff6dc")


def _plane(easel: Easel, progress: float) -> None:
    outlined = partial(easel.block, edge=0.6)
    outlined("M-20,-3 Q-6,-7 14,-2 L18,-10 22,-10 22,2 Q-6,7 -20,3Z", "#d8604c")
    for y in (-9, 3):
        outlined(ellipse(-7, y, 9, 1.6), "#ffe0a0")
    for x in (-11, -3):
        easel.line((x, -8), (x, 2), 0.7)
    outlined(ellipse(-10, 8, 2), "#6a4c50")
    easel.fill(ellipse(-22, 0, 1, 3 + 5 * abs(math.sin(progress * math.tau))), "#6a4c50", 0.7)
    easel.stroke("M48,-9 L22,0 48,9", 0.6, "#6a4c50", closed=False)
    hem = [(x, (x - 48) / 70 * math.sin(x / 14 - progress * math.tau)) for x in range(48, 210, 4)]
    outlined([*((x, y - 10) for x, y in hem), *((x, y + 10) for x, y in hem[::-1])], "#fff4d8")
    easel.fill(fitted("IT WORKS ON MY MACHINE", (128, 0), 13, 148), "#c04848")
