"""The sun coming up over a sea of cloud, with the city's tallest towers standing in it."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import WHITE, Color, linear, mix, radial
from tools.art.ink.geometry import ellipse, rectangle, rotated, shifted, union, vector
from tools.art.ink.picture import Bounds
from tools.art.scenery import backdrop, skies
from tools.art.scenery.easel import SCREEN_WIDTH, Easel
from tools.art.scenery.workshop import RISE, Workshop, layer
from tools.art.settings.summit.light import FOOT, GOLD, HORIZON, SUN, SUNLIGHT


class Bank(NamedTuple):
    """One swell of the sea of cloud."""

    crest: float
    puff: float
    rim: Color
    body: Color
    trough: Color
    parallax: float


_BANKS = (
    Bank(HORIZON + 5, 8, "#ffe0a0", "#f08860", "#b84c6c", 0.02),
    Bank(HORIZON + 24, 14, "#ffb870", "#b04c70", "#702c68", 0.05),
    Bank(HORIZON + 54, 22, "#e88068", "#6c3074", "#40205c", 0.11),
    Bank(HORIZON + 100, 32, "#b05878", "#48286c", "#281c50", 0.22),
)
_SKY = ((0, "#141450"), (0.25, "#2c2474"), (0.5, "#702c84"), (0.72, "#c8446c"), (0.9, "#f88850"))
_SKY_FOOT = HORIZON + 30
_BANK_WIDTH = 1200
_WIND = -0.9
"""How far a bank drifts in a tick, for each unit of its parallax."""


def _sunrise(easel: Easel) -> None:
    easel.wash(linear((0, 0), (0, _SKY_FOOT), *_SKY), blend="SrcOver")
    with easel.at((0, -RISE)):
        skies.stars(easel, RISE + 110, 150)
    easel.glow(SUN, 620, "#ff6830", 0.75, flatten=0.4)
    rays = radial(SUN, 640, (0, SUNLIGHT, 0.42), (0.4, GOLD, 0.1), (1, GOLD, 0))
    for angle in range(-86, 90, 17):
        spread = easel.between(2, 5)
        edges = [vector(*SUN) + rotated((0, -700), angle + side * spread) for side in (-1, 1)]
        easel.fill([SUN, *edges], rays, blur=3)
    easel.glow(SUN, 240, "#ffc050", 0.95)
    easel.fill(ellipse(*SUN, 74), "#fff0b0", 0.8, blur=14)
    disc = linear((0, SUN[1] - 64), (0, HORIZON), (0, WHITE), (1, "#fff8d0"))
    easel.fill(ellipse(*SUN, 64), disc)
    for left, right, height, color in ((520, 1040, 44, "#a04070"), (-80, 230, 36, "#b84c68")):
        _mountains(easel, left, right, height, color)
    # The night's moon, on its way out.
    with easel.outside(ellipse(103, 107, 15)):
        easel.fill(ellipse(109, 111, 16), "#fff0e8", 0.8)
    for place in ((48, 74), (214, 58), (880, 84)):
        easel.attach("twinkle", place)


def _mountains(easel: Easel, left: float, right: float, height: float, color: Color) -> None:
    ridge = [
        (x, HORIZON + 4 - height * math.sin(share * math.pi) * easel.between(0.5, 0.8 + step % 2))
        for step, share in enumerate(np.linspace(0, 1, 14))
        for x in [left + (right - left) * share]
    ]
    mist = linear((0, HORIZON - height), (0, HORIZON), (0, mix(color, "#40246c", 0.6)), (1, color))
    easel.fill(ridge, mist)
    easel.rim_light(ridge, GOLD, (1.6 if left > SUN[0] else -1.6, 0.8))


def billow(easel: Easel, x: float, y: float, bank: Bank) -> None:
    """A heap of puffs, bright along its top and sinking into the colour of the trough."""
    size = bank.puff
    puffs = [
        ellipse(x + along * size, y + abs(along) ** 1.5 * size * 0.24, radius * 1.25, radius)
        for along in np.linspace(-2.1, 2.1, 7)
        for radius in [size * easel.between(0.42, 0.85) * (1 - abs(along) * 0.17)]
    ]
    heap = union(ellipse(x, y + size * 0.8, size * 3.1, size * 0.6), *puffs)
    top, foot = (0, y - size * 0.7), (0, y + size * 1.3)
    easel.fill(heap, linear(top, foot, (0, bank.body), (1, bank.trough)))
    for depth, alpha in ((0.3, 0.3), (0.1, 1)):
        with easel.outside(shifted(heap, (size * 0.05, size * depth))):
            easel.fill(heap, linear(top, foot, (0.2, bank.rim, alpha), (0.9, bank.rim, 0)))


def _bank(easel: Easel, bank: Bank, foot: float) -> None:
    floor = bank.crest + bank.puff * 0.8
    easel.fill(rectangle(-9, floor, _BANK_WIDTH + 18, foot - floor + 3), bank.trough)
    with easel.wrapped(_BANK_WIDTH):
        for row in (0, 0.9):
            places = list(np.arange(0, _BANK_WIDTH, bank.puff * 3.9))
            easel.random.shuffle(places)
            for x in places:
                y = bank.crest + bank.puff * (row + easel.between(-0.35, 0.35))
                billow(easel, x + bank.puff * (row * 2 + easel.between(-0.7, 0.7)), y, bank)


def _spires(easel: Easel, foot: float, size: float, color: Color) -> None:
    for x, width, height in ((-30, 20, 46), (26, 24, 34), (0, 26, 78), (52, 14, 20)):
        with easel.at((x * size, foot), stretch=(size, size)):
            half = width / 2
            tower = union(
                rectangle(-half, -height, width, height + 40),
                rectangle(-half * 0.6, -height - 7, width * 0.6, 8),
                [(-2, -height - 6), (0, -height * 1.35 - 6), (2, -height - 6)],
            )
            easel.fill(tower, linear((0, -height), (0, 10), (0, color), (1, "#78346c")))
            easel.rim_light(tower, SUNLIGHT, (1.2, 0.4))
            for y in range(5 - height, 0, 6):
                for across in np.arange(3 - half, half - 3, 4.5):
                    easel.fill(rectangle(across, y, 2, 3), SUNLIGHT, easel.between(0, 0.9) ** 2)


def _sun(easel: Easel) -> None:
    """Its glare lies over the clouds, so that those beneath it burn and the rest stay dark."""
    easel.fill(ellipse(*SUN, 24), WHITE, 0.6, blur=5)
    easel.shine(SUN, 900, GOLD, _Glare())


class _Glare(NamedTuple):
    reach: float = 300

    @property
    def bounds(self) -> Bounds:
        return Bounds(-self.reach, -66, self.reach, 126)

    def draw(self, easel: Easel) -> None:
        horizon = HORIZON - SUN[1]
        easel.glow((0, horizon + 4), self.reach, GOLD, 0.8, flatten=0.3)
        easel.fill(ellipse(0, 0, 58, 44), "#fff8d8", 0.9, blur=9)
        easel.glow((0, horizon), self.reach * 0.6, "#fff0b8", 1, flatten=0.3)
        easel.glow((0, horizon - 3), self.reach, WHITE, 0.9, flatten=0.012)


def layers(workshop: Workshop) -> list[Layer]:
    high = [(92, 150, "#40287c", "#e86880"), (168, 190, "#88347c", "#ffa060")]
    low = [(218, 120, "#d05868", "#ffd890"), (140, 110, "#642c80", "#ff8870")]
    backdrop.add_twinkle(workshop)
    workshop.piece("sky", _sunrise, Bounds(0, -RISE, SCREEN_WIDTH, _SKY_FOOT))
    back = [
        layer("sky", [("sky", 0)], 0),
        backdrop.clouds(workshop, "cirrus", high + low, spacing=390, parallax=0.02, drift=-0.05),
    ]
    cities = {1: ((130, 720), 0.55, "#80346c"), 2: ((40, 620, 1010), 0.95, "#38205c")}
    for index, bank in enumerate(_BANKS):
        nearer = _BANKS[index + 1] if index + 1 < len(_BANKS) else None
        foot = nearer.crest + nearer.puff + 3 if nearer else FOOT
        bounds = Bounds(0, bank.crest - bank.puff * 1.5, _BANK_WIDTH, foot)
        draw, drift = partial(_bank, bank=bank, foot=foot), _WIND * bank.parallax
        back.append(workshop.strip(f"bank_{index}", draw, bounds, bank.parallax, drift=drift))
        if nearer and index in cities:
            places, size, color = cities[index]
            name = f"spires_{index}"
            draw = partial(_spires, foot=nearer.crest, size=size, color=color)
            workshop.piece(name, draw, Bounds(-60, 240, 70, nearer.crest + nearer.puff))
            back.append(layer(name, [(name, x) for x in places], nearer.parallax, period=1500))
    workshop.piece("sun", _sun, Bounds(SUN[0] - 48, SUN[1] - 48, SUN[0] + 48, SUN[1] + 48))
    return [*back, layer("sun", [("sun", 0)], 0), backdrop.birds(workshop, "#301c50")]
