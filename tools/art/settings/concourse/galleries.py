"""The far galleries and their crowds, the glass lifts, the palms, and what floats among them."""

import math
from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle, rounded
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import ground
from tools.art.scenery.easel import Easel
from tools.art.scenery.signs import fitted, raised
from tools.art.scenery.workshop import Workshop, layer, moved, paint
from tools.art.settings.concourse.retail import (
    AMBER,
    AQUA,
    CREAM,
    NEONS,
    PINK,
    VIOLET,
    palm,
    passer_by,
    tubing,
)
from tools.art.settings.concourse.roof import TOP
from tools.art.settings.neighborhood.plan import FRONTAGE
from tools.art.sheet import Reel

SPAN = 840
STOREYS = (186, 282, 378)
"""The height of each one's floor."""
NAMES = (
    "CACHE", "Bits", "SALE", "RAM", "Sockets", "GIFs", "Strings", "TABS", "Shell", "KEYS",
    "Tuples", "NULL", "Hooks", "PATCH", "Tiles", "OPEN", "Lint", "CHIPS",
)  # fmt: skip
CROWD, DEEP = "#141c40", "#102440"
_LIFT_TRAVEL = 420


def layers(workshop: Workshop) -> list[Layer]:
    workshop.loop("lift_car", _riding_lift())
    workshop.piece("lift", _shaft, Bounds(-48, TOP, 48, FRONTAGE))
    workshop.piece("palms", _palms, Bounds(-150, -30, 150, FRONTAGE))
    workshop.piece("blimp", _blimp, Bounds(-108, -42, 108, 54))
    workshop.piece("crowd", _crowd, Bounds(0, 318, 600, FRONTAGE))
    for name, (words, color) in _BANNERS.items():
        workshop.piece(name, partial(_banner, words, color), Bounds(-42, TOP - 66, 42, 96))
    banners = zip(_BANNERS, (250, 760, 1250), (66, 66, 66), strict=True)
    return [
        workshop.strip("galleries", _galleries, Bounds(0, 78, SPAN, FRONTAGE), 0.3),
        layer("blimp", [("blimp", 560, 72)], 0.36, period=1900, drift=-0.22),
        layer("crowd", [("crowd", 0)], 0.42, period=600, drift=0.18),
        layer("lifts", [("lift", 640), ("palms", 150), ("palms", 1080)], 0.55, period=1380),
        layer("banners", banners, 0.72, period=1680),
    ]


def _galleries(easel: Easel) -> None:
    ground.band(easel, 96, FRONTAGE, "#1c5068", "#0c2840")
    names = iter(NAMES)
    with easel.wrapped(SPAN):
        easel.box(-3, 88, SPAN + 6, 10, "#784870", 0)
        for floor in STOREYS:
            for left in range(0, SPAN, 140):
                _unit(easel, left + 10, floor, next(names))
            with easel.lit():
                for x in np.arange(0, SPAN, 42):
                    passer_by(
                        easel, (x + easel.between(0, 36), floor), easel.between(24, 32), CROWD
                    )
                easel.fill(rectangle(0, floor - 16, SPAN, 16), AQUA, 0.08)
                easel.line((0, floor - 16), (SPAN, floor - 16), 1.2, "#6890a8")
                easel.box(-3, floor, SPAN + 6, 13, "#284860", 0)
                easel.line((0, floor + 12), (SPAN, floor + 12), 1.6, "#d89878")
        with easel.lit():
            for way, top in ((1, STOREYS[0]), (-1, STOREYS[1])):
                _escalator(easel, (420 - way * 90, top), (420 + way * 90, top + 96))


def _unit(easel: Easel, left: float, floor: float, name: str) -> None:
    color = easel.random.choice(NEONS)
    with easel.lit():
        shades = (0, mix(color, DEEP, 0.52)), (1, mix(color, DEEP, 0.84))
        easel.box(left, floor - 54, 120, 54, linear((0, floor - 54), (0, floor), *shades), 0)
        for y in (floor - 34, floor - 18):
            for x in np.arange(left + 8, left + 110, 9):
                tall = easel.between(4, 11)
                easel.fill(rectangle(x, y - tall, 6, tall), easel.random.choice(NEONS), 0.25)
        easel.box(left + 46, floor - 54, 28, 54, mix(color, DEEP, 0.9), 0)
        easel.fill(fitted(name, (left + 60, floor - 66), 15, 100), mix(color, DEEP, 0.3))


def _escalator(easel: Easel, top: tuple[float, float], foot: tuple[float, float]) -> None:
    for share in (0.2, 0.45, 0.8):
        x, y = np.add(top, np.subtract(foot, top) * share)
        passer_by(easel, (x, y), 29, CROWD)
    easel.line(top, foot, 17, "#183850")
    for drop, color in ((-9, AQUA), (8, PINK)):
        easel.line((top[0], top[1] + drop), (foot[0], foot[1] + drop), 1.8, color)


def _crowd(easel: Easel) -> None:
    for x in range(20, 580, 38):
        passer_by(easel, (x + easel.between(-12, 12), FRONTAGE), easel.between(36, 48), CROWD)


def _shaft(easel: Easel) -> None:
    easel.fill(rectangle(-30, TOP, 60, FRONTAGE - TOP), AQUA, 0.14)
    for y in range(TOP + 20, FRONTAGE, 96):
        easel.box(-36, y, 72, 6, CREAM)
    for x in (-33, 33):
        easel.box(x - 3, TOP, 6, FRONTAGE - TOP, "#7890b0")
        with easel.lit():
            for y in range(TOP + 6, FRONTAGE, 16):
                easel.fill(ellipse(x, y, 1.8), "#ffe0a0")
    easel.attach("lift_car", (0, 300))


def _riding_lift() -> Reel:
    def draw(easel: Easel) -> None:
        for cap in ("M-26,-30 Q0,-66 26,-30Z", "M-26,26 Q0,60 26,26Z"):
            easel.block(cap, "#d8a860")
        with easel.lit():
            easel.block(
                rounded(-26, -32, 52, 60, 5), linear((0, -32), (0, 28), (0, CREAM), (1, AMBER))
            )
            for x in (-10, 11):
                passer_by(easel, (x, 27), easel.between(38, 46), CROWD)

    car = paint(draw, Bounds(-39, -60, 39, 57), "car")
    heights = (min(1, max(0, 0.5 - 0.62 * math.cos(step / 240 * math.tau))) for step in range(240))
    return Reel([moved(car, (0, -_LIFT_TRAVEL * each)) for each in heights], ticks=720)


def _palms(easel: Easel) -> None:
    for x, height in ((-44, 250), (30, 330)):
        palm(easel, (x, FRONTAGE), height, "#1c8c78", "#ffb898")


def _blimp(easel: Easel) -> None:
    for way in (-1, 1):
        easel.block(f"M70,0 L96,{way * 34} 104,{way * 28} 96,0Z", VIOLET)
    easel.block(rounded(-24, 28, 44, 16, 6), CREAM)
    easel.block(ellipse(0, 0, 96, 35), linear((0, -35), (0, 35), (0, "#ffb0c8"), (1, "#b04890")))
    with easel.lit():
        easel.fill(fitted("FLOATING POINT\nnow 0.30000004 off", (-4, 0), 17, 140), "#fff4d8")


_BANNERS = {
    "banner_buy": ("BUY\nONE\nGET\nZERO\nBASED", PINK),
    "banner_open": ("OPEN\nSOURCE\nTILL\nLATE", AMBER),
    "banner_add": ("ADD\nTO\nCART", VIOLET),
}


def _banner(words: str, color: Color, easel: Easel) -> None:
    for x in (-28, 28):
        easel.line((x, TOP - 66), (x, -70), 1, CREAM)
    cloth = "M-34,-70 L34,-70 34,88 0,70 -34,88Z"
    easel.block(cloth, linear((0, -70), (0, 88), (0, mix(color, NIGHT, 0.5)), (1, color)))
    easel.spill((0, 20), 90, color, 0.7, flatten=1.6)
    raised(easel, fitted(words, (0, 4), 21, 56), CREAM)
    with easel.lit():
        tubing(easel, [(-36, -70), (36, -70)], color, closed=False)
