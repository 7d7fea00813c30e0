"""The moon, two ranks of city blocks, and the railway viaduct with its trains."""

from functools import partial

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Color, linear, mix
from tools.art.ink.geometry import ellipse, rectangle
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import Easel
from tools.art.scenery.masonry import bricks
from tools.art.scenery.signs import fitted, neon
from tools.art.scenery.workshop import Spot, Workshop, layer
from tools.art.settings.high_street.light import AMBER, CYAN, FAR, PINK

MOON = (250, 84)
CITY_WIDTH = 1260
DECK = 186
"""The height of the rails."""
ARCH = 180
VIADUCT_PARALLAX = 0.55
CARRIAGE = 150
CLOUDS = (
    (58, 170, "#143478", "#3c74bc"),
    (104, 120, "#1c4c98", "#68acd8"),
    (80, 140, "#183c84", "#5090cc"),
)


def _moon(easel: Easel) -> None:
    skies.stars(easel, 130, 110)
    easel.glow((700, 230), 460, "#58d8d0", 0.5, flatten=0.35)
    easel.glow((630, 100), 190, "#40b8b0", 0.5, flatten=0.6)
    easel.glow(MOON, 110, "#a8d8ff", 0.4)
    with easel.lit(), easel.outside(ellipse(MOON[0] - 10, MOON[1] - 6, 21)):
        easel.fill(ellipse(*MOON, 23), "#f0f8ff")
    for place in ((110, 70), (430, 52), (640, 84), (860, 60)):
        easel.attach("twinkle", place)


SKY = backdrop.Sky("#100c40", ((0.35, "#1c2878"), (0.7, "#2068a8"), (1, "#60d8d0")), 240, _moon)


def layers(workshop: Workshop) -> list[Layer]:
    far = partial(_blocks, wall="#2860ac", highest=126, foot=270)
    return [
        backdrop.sky(workshop, SKY),
        backdrop.clouds(workshop, "cloud", CLOUDS, spacing=430, parallax=0.02, drift=-0.06),
        backdrop.tower(workshop, (610, 226), 252, 1.05, FAR),
        workshop.strip("far city", far, Bounds(0, 96, CITY_WIDTH, 270), 0.1),
        workshop.strip("near city", _near_city, Bounds(0, 84, CITY_WIDTH, 420), 0.28),
        _trains(workshop),
        workshop.strip("viaduct", _viaduct, Bounds(0, DECK - 12, 3 * ARCH, 420), VIADUCT_PARALLAX),
    ]


def _blocks(easel: Easel, wall: Color, highest: float, foot: float) -> None:
    easel.box(-3, 226, CITY_WIDTH + 6, foot - 220, wall, edge=0)
    with easel.wrapped(CITY_WIDTH):
        for x in range(0, CITY_WIDTH, 45):
            width = easel.between(30, 52)
            top = 200 - (200 - highest) * easel.between(0, 1) ** 2
            face = mix(wall, "#0c1c50", easel.between(0, 0.22))
            easel.box(x, top, width, foot - top + 3, face, edge=0)
            easel.line((x + width, top), (x + width, 226), 1, "#78d0e8", 0.5)
            if easel.random.random() < 0.4:
                easel.box(x + width / 4, top - 7, width / 2, 8, face, edge=0)
                easel.line((x + width / 2, top), (x + width / 2, top - 20), 1, face)
                easel.fill(ellipse(x + width / 2, top - 20, 1.2), "#ff6070")
            lamp = easel.random.choice(("#ffd890", "#ffd890", "#a0e8ff"))
            for y in np.arange(top + 6, foot - 40, 8):
                for left in np.arange(x + 4, x + width - 6, 7):
                    if easel.random.random() < 0.3:
                        easel.fill(rectangle(left, y, 3.4, 3.4), lamp, easel.between(0.3, 0.85))


def _near_city(easel: Easel) -> None:
    _blocks(easel, "#1a3c84", 140, 420)
    for x, top, word, color in ((250, 112, "SUDO COLA", PINK), (900, 104, "HOTEL LOCALHOST", CYAN)):
        easel.box(x - 52, top + 24, 104, 120, "#163274", edge=0)
        for left in range(x - 46, x + 46, 12):
            easel.line((left, top + 4), (left, top + 24), 0.8, "#163274")
            for y in range(top + 32, top + 130, 11):
                easel.fill(
                    rectangle(left, y, 6, 5), "#ffd890", easel.random.choice((0.06, 0.06, 0.6))
                )
        with easel.lit():
            neon(easel, fitted(word, (x, top + 8), 17, 124), color)


def _viaduct(easel: Easel) -> None:
    width = 3 * ARCH
    bricks(easel, rectangle(-12, DECK, width + 24, 240), "#243868")
    for x in range(ARCH // 2, width, ARCH):
        opening = (
            f"M{x - 62},424 L{x - 62},280 C{x - 62},200 {x + 62},200 {x + 62},280 L{x + 62},424Z"
        )
        easel.stroke(opening, 14, "#34508c")
        easel.fill(opening, NIGHT, blend="DstOut")
    easel.box(-3, DECK, width + 6, 7, "#3c5c9c")
    easel.line((0, DECK), (width, DECK), 1.2, "#78c8e8")
    easel.wash(linear((0, 220), (0, 390), (0, "#0c1840", 0), (1, "#0c1840", 0.6)))


def _trains(workshop: Workshop) -> Layer:
    bounds = Bounds(-3, DECK - 42, CARRIAGE + 3, DECK + 3)
    workshop.piece("carriage", partial(_carriage, nose=0), bounds)
    workshop.piece("engine", partial(_carriage, nose=26), bounds)
    spots: list[Spot] = [("carriage" if n else "engine", 900 + n * CARRIAGE) for n in range(5)]
    return layer("trains", spots, VIADUCT_PARALLAX, period=2900, drift=-2.6)


def _carriage(easel: Easel, nose: float) -> None:
    with easel.at((0, DECK)):
        easel.box(nose, -26, CARRIAGE - nose + 2, 20, NIGHT, edge=0)
        for x in (24, 38, 112, 126):
            easel.fill(ellipse(x, -4, 4.5), NIGHT)
        body = f"M2,-6 Q2,-34 {nose + 8},-36 L142,-36 Q147,-35 147,-30 L147,-6Z"
        easel.block(body, linear((0, -36), (0, -6), (0, "#7ca4d8"), (1, "#38548c")), 0.8)
        with easel.lit():
            easel.line((4, -12), (146, -12), 2.4, PINK, 0.8)
            if nose:
                easel.box(18, -29, 60, 12, NIGHT, edge=0)
                easel.fill(fitted("RELEASE TRAIN", (48, -23), 9, 56), AMBER)
                easel.glow((7, -15), 9, "#fff4c8", 1)
            for x in range(84 if nose else 12, 138, 21):
                easel.box(x, -29, 16, 12, "#e8c078", 0.6)
                if easel.random.random() < 0.5:
                    easel.fill(ellipse(x + 8, -23, 2.6), "#302850")
                    easel.fill(ellipse(x + 8, -19.5, 4.5, 2.5), "#302850")
